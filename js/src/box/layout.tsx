/** The cards on the table: the deck, the pile, the drawn card and the grid. */

import { useState } from "preact/hooks";
import { FaceUp } from "./card";
import { type Draft, typesFirst } from "./draft";
import { useBox } from "./use-box";

const COLUMNS = 4;
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

export function Supply({ draft }: { draft: Draft }) {
  const { board, players, play } = useBox();
  const { pile, book } = board;
  const [turn] = draft.fromPile ? [] : players("draw");
  const own = book?.cards[0] ?? draft.own;
  const lifted = own && !board.drawn;
  const Back = turn ? "button" : "div";
  return (
    <div class="box-supply">
      <Back class="box-back" onClick={turn && (() => play(turn, { type: "draw" }))}>
        {turn && <span class="sr">Draw from the </span>}
        <b>BOX</b> <small>deck: {board.deck}</small>
      </Back>
      <figure class="box-pile box-spot" aria-label="Pile">
        {pile.top && !lifted ? (
          <FaceUp
            key={pile.count}
            card={pile.top}
            pick={turn && (() => draft.change({ fromPile: true }))}
          />
        ) : (
          <span class="box-vacant">Pile</span>
        )}
      </figure>
      <p>{board.progress}</p>
      <figure class="box-hand box-spot" aria-label="Drawn card">
        {own ? (
          <FaceUp key={board.draws} card={own} picked />
        ) : (
          <span class="box-vacant">Drawn card</span>
        )}
      </figure>
      <p>Goal: {board.goal}</p>
    </div>
  );
}

export function Grid({ draft }: { draft: Draft }) {
  const { table, board, watching } = useBox();
  const [active, setActive] = useState(0);
  const hinted = table.hints.flatMap((hint) => hint.slots ?? []);
  const picked = board.book?.slots ?? draft.slots;

  function arrow(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step || (event.target as Element).closest("dialog")) return;
    event.preventDefault();
    const cells = (event.currentTarget as Element).querySelectorAll(".box-spot");
    cells[active + step]?.querySelector("button")?.focus();
  }

  function toggle(slot: number, event: MouseEvent) {
    draft.toggle(slot);
    // Someone who picks with the mouse goes straight on to type the word, or to press Enter.
    if ((event as PointerEvent).pointerType !== "mouse") return;
    (event.target as Element)
      .closest(".box")
      ?.querySelector("input")
      ?.focus({ preventScroll: true });
  }

  const cell = (slot: number) => {
    const card = board.grid[slot];
    return (
      <td
        key={slot}
        class="box-spot"
        style={{ "--column": slot % COLUMNS }}
        onFocusIn={() => setActive(slot)}
      >
        {card && (
          <FaceUp
            key={`${board.hand} ${card.id}`}
            card={card}
            pick={draft.turn && ((event) => toggle(slot, event))}
            picked={picked.includes(slot)}
            hinted={hinted.includes(slot)}
            skipped={slot !== active}
            focus={slot === active && !typesFirst(board.always_say)}
          />
        )}
      </td>
    );
  };
  return (
    <table
      class="box-grid"
      role={watching ? "table" : "grid"}
      aria-label="The grid"
      onKeyDown={arrow}
    >
      <tbody>
        {[0, COLUMNS].map((first) => (
          <tr key={first}>{[0, 1, 2, 3].map((column) => cell(first + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
