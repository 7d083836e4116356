import type { Kit, TableView } from "../wire";

export interface Shown {
  table: TableView | null;
  kit: Kit | null;
  /** What the teacher has open that the class should read too. */
  panel: "rules" | "teams" | null;
}

/** What goes between the teacher's window and the projector's. */
export type Message =
  | Shown
  /** The projector asks what to show. */
  | "hello"
  /** Another game in the teacher's window has taken the projector. */
  | "taken"
  /** The page's address dies with the window that made it, so a reloaded one gives another. */
  | { address: string };
