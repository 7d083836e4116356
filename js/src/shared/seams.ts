/** What a game or a feature hands to the frame. */

import type { ComponentType } from "preact";
import type { Side, TableView, View } from "../wire";

export interface Game {
  /** Fills the middle of the frame. It reads the game with `useTable`. */
  Board: ComponentType;
  /** A few characters under a side's name in the scores, such as its tokens or wild cards. */
  SideNote?: ComponentType<{ side: Side }>;
  /** Whether every seat would get the same hint, so that one will do for them all. */
  sharesHints?(table: TableView): boolean;
  css?: string;
}

/** What a table can open. */
export interface Overlay {
  /** Drawn until it calls `close`. Usually a `Dialog`. */
  Panel: ComponentType<{ close(): void }>;
  /** Draws the panel in place of the table, where otherwise it goes over it. */
  whole?: boolean;
}

/** An item in a table's menu. */
export interface MenuItem extends Overlay {
  label: string;
  shown(table: TableView, view: View): boolean;
}
