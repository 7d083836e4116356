import { useDraft } from "./draft";
import { Grid, Supply } from "./layout";
import { Ruling } from "./ruling";
import { Tally } from "./tally";
import { Tray } from "./tray";
import { useBox } from "./use-box";

export function Board() {
  const { table, board } = useBox();
  const draft = useDraft();
  const { step, book, tally } = board;
  return (
    <div class="box" data-step={step} data-revision={table.revision}>
      {tally ? (
        <Tally tally={tally} />
      ) : book && ["mend", "ruling", "ruled"].includes(step) ? (
        <Ruling book={book} />
      ) : (
        <>
          <Supply draft={draft} />
          <Grid draft={draft} />
          <Tray draft={draft} />
        </>
      )}
    </div>
  );
}
