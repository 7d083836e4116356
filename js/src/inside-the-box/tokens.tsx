/** Tokens on their spots: placed, proposed by a teammate, pointed at, or chosen. */

import { Mark } from "../shared";
import type { Play } from "./play";
import { useStorage } from "./use-storage";
import type { Spot } from "./wire";

interface PileProps {
  spot: Spot;
  sides: number[];
  kind: string;
  points?: number | null;
}

/** Up to three tokens lie in a row, and more in two rows, so that no name is covered. */
function Pile({ spot: { x, y, name }, sides, kind, points }: PileProps) {
  const rows = sides.length > 3 ? 2 : 1;
  return (
    <div
      class={`itb-pile ${kind}`}
      data-spot={name}
      data-rows={rows}
      style={{ "--x": x, "--y": y, "--odd": y % 2, "--across": Math.ceil(sides.length / rows) }}
    >
      <span>
        {sides.map((side) => (
          <Mark key={side} side={side} />
        ))}
      </span>
      {!!points && <b>{points}</b>}
    </div>
  );
}

export function Tokens({ play: { actor, chosen, pointed, obstacle } }: { play: Play }) {
  const { table, board, spots, sideOf } = useStorage();
  const ghost = (spot: Spot | null, kind: string) =>
    spot &&
    actor?.hunter &&
    !obstacle(spot) && <Pile spot={spot} sides={[actor.side]} kind={kind} points={spot.points} />;
  return (
    <div aria-hidden="true">
      {spots.map((spot) => {
        const here = board.tokens.filter((token) => token.spot === spot.name);
        const proposal = table.proposals?.find(({ move }) => move.spot === spot.name);
        const sides = here.map(({ side }) => sideOf(side)).sort();
        if (!here[0]) {
          const kind = "itb-ghost itb-proposed";
          return proposal && <Pile spot={spot} sides={[sideOf(proposal.seat)]} kind={kind} />;
        }
        const { points } = here[0];
        const miss = points === 0 || (board.shared && !points);
        const kind = points ? "itb-hit" : miss ? "itb-miss" : "";
        return <Pile key={spot.name} spot={spot} sides={sides} kind={kind} points={points} />;
      })}
      {pointed !== chosen && ghost(pointed, "itb-ghost")}
      {ghost(chosen, "itb-chosen")}
    </div>
  );
}
