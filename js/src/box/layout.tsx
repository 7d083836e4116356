/** The cards on the table: the deck, the pile, the drawn card and the grid. */

import { useState } from "preact/hooks";
import { FaceUp } from "./card";
import { type Draft, typesFirst } from "./draft";
import { counted, useBox } from "./use-box";

const COLUMNS = 4;
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

export function Supply({ draft }: { draft: Draft }) {
  const { table, board, players, play } = useBox();
  const { pile, book, hand, round, rounds, points_to_win } = board;
  const [turn] = draft.fromPile ? [] : players("draw");
  const own = book?.cards[0] ?? draft.own;
  const lifted = own && !board.drawn;
  const back = (
    <>
      <b>BOX</b> <small>{counted(board.deck, "card")}</small>
    </>
  );
  return (
    <div class="box-supply">
      <div class="box-deck">
        {turn ? (
          <button type="button" class="box-back" onClick={() => play(turn, { type: "draw" })}>
            <span class="sr">Draw from the deck: </span>
            {back}
          </button>
        ) : (
          <div class="box-back">{back}</div>
        )}
      </div>
      <figure class="box-pile box-spot" aria-label={`Pile: ${counted(pile.count, "card")}`}>
        {pile.top && !lifted ? (
          <FaceUp
            key={pile.count}
            card={pile.top}
            pick={turn && (() => draft.change({ fromPile: true }))}
          />
        ) : (
          "Pile"
        )}
      </figure>
      <div class="box-hand">
        <p>
          {points_to_win && `Hand ${hand} · `}
          {table.sides.length > 1
            ? `Round ${round}${rounds ? ` of ${rounds}` : ""}`
            : counted(board.draws, "draw")}
        </p>
        <figure class="box-spot" aria-label="Drawn card">
          {own ? <FaceUp key={board.draws} card={own} picked /> : "Drawn card"}
        </figure>
        <p>
          Goal: {points_to_win ? `${points_to_win} points` : counted(board.books_to_win, "book")}
        </p>
      </div>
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
            pick={draft.turn && (() => draft.toggle(slot))}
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
