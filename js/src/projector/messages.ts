import type { Kit, TableView } from "../wire";

/** From the teacher's window. The projector's only message is "hello", which asks for a view. */
export type Message =
  | { table: TableView | null; kit: Kit | null }
  /** The page's address dies with the window that made it, so a reloaded one gives another. */
  | { address: string };
