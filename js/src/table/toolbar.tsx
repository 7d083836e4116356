import { useContext } from "preact/hooks";
import { ProjectorContext } from "../projector/feed";
import { Button } from "../shared/button";
import { Dialog } from "../shared/dialog";
import { FullScreen } from "../shared/full-screen";
import { ReadAloud } from "../shared/read-aloud";
import { useSession } from "../shared/session";
import { holds, useTable } from "../shared/table";
import { TABLE } from "../wire";
import { choice, type Open } from "./menu";

function Rules({ close }: { close(): void }) {
  const { table, kit } = useTable();
  return (
    <Dialog title={`How to play ${table.title}`} close={close}>
      <ol class="rules stack">
        {kit.rules.map((rule) => (
          <li key={rule}>
            {rule} <ReadAloud text={rule} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function Toolbar({ open }: { open: Open }) {
  const { table, control } = useTable();
  const { ask } = useSession();
  const openProjector = useContext(ProjectorContext);
  const teacher = table.viewer.role === "teacher";
  const hintable = table.paused ? [] : table.hintable.filter((seat) => holds(table, seat));
  const hint = (seat: string) => ask("hint", { seat });
  const hintLabel = hintable.join() === TABLE ? "What could have been made?" : "Hint";
  return (
    <div class="table-tools">
      {hintable.length > 0 && (
        <Button
          kind="quiet"
          icon="hint"
          label={hintLabel}
          onClick={() =>
            hintable.length > 1
              ? open(choice("A hint for whom?", hintable, hint))
              : hint(hintable[0])
          }
        />
      )}
      {teacher && (
        <Button
          kind="quiet"
          icon="undo"
          label="Undo"
          disabled={!table.controls.includes("undo")}
          onClick={() => control({ type: "undo", revision: table.revision })}
        />
      )}
      <Button kind="quiet" icon="help" label="How to play" onClick={() => open({ Panel: Rules })} />
      {teacher && <Button kind="quiet" icon="screen" label="Projector" onClick={openProjector} />}
      <FullScreen />
      {teacher && <Button kind="quiet" icon="menu" label="Menu" onClick={() => open("menu")} />}
    </div>
  );
}
