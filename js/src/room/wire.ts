/** What rooms add to the wire. */

import type { Kit, TableView } from "../wire";

/** A connection's first message. A teacher with no room is at the overview. */
export type Greeting =
  { room: string; ticket: string; token: string } | { room: string; key: string };

export interface Door {
  locked: boolean;
  /** The names that no device has yet. */
  names: string[];
}

export interface You {
  name: string;
  /** The table's name, if the class is split into tables. */
  room: string;
  seats: string[];
  /** The seats that a device with none may take. */
  open: string[];
  check: Sheet | null;
}

export interface Sheet {
  id: string;
  questions: { text: string; choices: string[] }[];
  answers: (number | null)[];
}

export interface Invitation {
  code: string;
  address: string;
  link: string;
  /** A picture's address. */
  qr: string;
  network: boolean;
  /** Whether only this computer can join. */
  local: boolean;
  /** What is open, and to whom. */
  notice: string;
  /** What to do if devices cannot connect. */
  advice: string;
}

export interface Tables {
  list: { title: string; here: number; pupils: number }[];
  /** The teacher's page. The address holds her key, so it is never drawn. */
  page: string;
}

export interface RoomState {
  invitation: Invitation;
  /** Whether it is a room of `boxgames serve`, not of a notebook. */
  served: boolean;
  /** How many tables its teams would make. */
  splits: number;
  /** The tables that a notebook's class has gone to. */
  tables: Tables | null;
  locked: boolean;
  devices: { id: string; name: string; seat: string | null; here: boolean; done: boolean }[];
  seats: string[];
  /** The players with no device. */
  missing: string[];
  /** Who takes the Table's steps: a device, "first", or "" for her alone. Null if the Table leads. */
  steps: string | null;
  /** Whether an exit check is on the devices. Null with no saved class. */
  check: boolean | null;
}

export interface ListedRoom extends RoomState {
  title: string;
  /** The invitation that leads to every table of this one's class. */
  group: Invitation | null;
  table: TableView | null;
}

export interface Sharing {
  room?: RoomState;
  /** Why there can be no room here. */
  obstacle?: string;
}

export interface Change {
  change:
    | "remove"
    | "rename"
    | "reseat"
    | "lock"
    | "steps"
    | "check"
    | "network"
    | "split"
    | "regroup"
    | "close";
  to?: string | boolean;
  device?: string;
}

type Nothing = Record<string, never>;

declare module "../shared/session" {
  interface Requests {
    "room.state": [Nothing, Sharing];
    "room.open": [{ network: boolean }, Sharing];
    "room.change": [Change, Sharing];
    "rooms.list": [Nothing, { rooms: ListedRoom[]; troubles: string[] }];
    "rooms.new": [Nothing, string];
    "rooms.kit": [{ room: string }, Kit];
    "rooms.change": [Change & { room: string }, null];
    "rooms.split": [{ room: string }, null];
    "rooms.close": [{ room: string }, null];
    join: [{ name: string }, null];
    sit: [{ seat: string }, null];
    answer: [{ check: string; question: number; choice: number }, null];
  }
}
