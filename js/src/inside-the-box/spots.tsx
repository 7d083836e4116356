/** The spots, as a grid to tap or to walk with the arrow keys. */

// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as this lattice
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not the rows

import { useState } from "preact/hooks";
import type { Play } from "./play";
import { useStorage } from "./use-storage";
import type { Package, Spot } from "./wire";

/** "2 points if it is the ant or the bee", without the articles. */
export function worth({ points, touches }: Spot, storage: Package[]) {
  const names = touches.map((cell) => storage[cell].name).join(" or ");
  return `${points} ${points > 1 ? "points" : "point"} for ${names}`;
}

export function Spots({ play }: { play: Play }) {
  const { table, board, spots } = useStorage();
  const [at, setAt] = useState(spots.length >> 1);
  const width = Math.sqrt(spots.length);
  const rows = Array.from({ length: width }, (_, y) => spots.slice(y * width, (y + 1) * width));

  function walk(event: KeyboardEvent) {
    const x = at % width;
    const to = {
      ArrowLeft: x ? at - 1 : at,
      ArrowRight: x < width - 1 ? at + 1 : at,
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: at - x,
      End: at - x + width - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelectorAll("button")[to]?.focus();
  }

  function cell(spot: Spot, index: number) {
    const holders = board.tokens.filter((token) => token.spot === spot.name);
    const held = holders.length ? `. Tokens: ${holders.map(({ side }) => side).join(", ")}` : "";
    return (
      <button
        key={spot.name}
        type="button"
        role="gridcell"
        tabIndex={index === at ? 0 : -1}
        data-focus={(index === at && play.actor?.hunter && table.mode !== "class") || undefined}
        aria-label={`${spot.name}: ${worth(spot, board.storage)}${held}`}
        aria-selected={spot.name === play.chosen?.name}
        onClick={() => play.tapSpot(spot)}
        onPointerMove={() => spot !== play.pointed && play.point(spot)}
        onPointerLeave={() => play.point(null)}
        onBlur={() => play.point(null)}
        onFocus={({ currentTarget }) => {
          setAt(index);
          if (currentTarget.matches(":focus-visible")) play.point(spot);
        }}
      />
    );
  }

  return (
    <div
      class={width > board.size ? "itb-spots itb-lattice" : "itb-spots"}
      role="grid"
      aria-label="Spots"
      onKeyDown={walk}
    >
      {rows.map((row, y) => (
        <div key={y} role="row">
          {row.map((spot, x) => cell(spot, y * width + x))}
        </div>
      ))}
    </div>
  );
}
