import { useTable } from "../shared";
import type { StorageBoard, StorageKit } from "./wire";

/** The table, with this game's board and kit to hand. */
export function useStorage() {
  const context = useTable<StorageBoard>();
  const { table, kit } = context;
  return { ...context, ...(kit.storage as StorageKit), board: table.board };
}
