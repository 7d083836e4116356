import { Button } from "../shared/button";
import type { Game } from "../shared/seams";
import { useTable } from "../shared/table";

function Board() {
  const { table, mine, play } = useTable<{ text?: string }>();
  return (
    <div class="plain row">
      {table.board?.text && <p class="paper">{table.board.text}</p>}
      {mine.map((turn) => (
        <div class="row" key={turn.seat}>
          <b>{turn.seat}</b>
          {turn.can.map((type) => (
            <Button key={type} kind="primary big" data-focus onClick={() => play(turn, { type })}>
              {type}
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Serves any game: its board's `text`, and a button for each type of move. */
export const plainGame: Game = { Board };
