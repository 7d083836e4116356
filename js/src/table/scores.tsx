import { gameNamed } from "../games";
import { Mark, sideColour } from "../shared/mark";
import { useTable } from "../shared/table";

/** In seat order, never ranked, so that nobody is seen to be last. */
export function Scores({ acting }: { acting: Set<number> }) {
  const { table } = useTable();
  const { SideNote } = gameNamed(table.game);
  return (
    <ul class={table.sides.length > 5 ? "scores many" : "scores"} aria-label="Scores">
      {table.sides.map((side, i) => (
        <li
          key={side.name}
          class="panel"
          aria-current={acting.has(i)}
          title={side.members.join(", ")}
          style={{ "--side": sideColour(i), "--letters": side.name.length }}
        >
          <Mark side={i} />
          <span>
            <bdi>{side.name}</bdi>{" "}
            {SideNote && (
              <small>
                <SideNote side={side} />
              </small>
            )}
          </span>
          <b key={side.score}>{side.score}</b>
        </li>
      ))}
    </ul>
  );
}
