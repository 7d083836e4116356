import { useMirrored } from "../projector/context";
import { Dialog } from "../shared/dialog";
import { ReadAloud } from "../shared/read-aloud";
import { useTable } from "../shared/table";

export function Rules({ close }: { close(): void }) {
  const { table, kit } = useTable();
  useMirrored("rules");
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
