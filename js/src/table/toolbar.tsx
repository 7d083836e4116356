import { useContext } from "preact/hooks";
import { ProjectorContext } from "../projector/context";
import { Button } from "../shared/button";
import { FullScreen } from "../shared/full-screen";
import { useSession } from "../shared/session";
import { holds, useTable } from "../shared/table";
import { TABLE } from "../wire";
import { choice, type Open } from "./menu";
import { Rules } from "./rules";

export function Toolbar({ open }: { open: Open }) {
  const { table, control } = useTable();
  const { ask } = useSession();
  const projector = useContext(ProjectorContext);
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
      {teacher && <Button kind="quiet" icon="screen" label="Projector" onClick={projector.open} />}
      <FullScreen />
      {teacher && <Button kind="quiet" icon="menu" label="Menu" onClick={() => open("menu")} />}
    </div>
  );
}
