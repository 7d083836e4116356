/** The line to Python, as every screen uses it. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Reply, TableRequests, Transport, View } from "../wire";

/** Each request's body and result. A screen adds its own by augmenting this interface. */
export interface Requests extends TableRequests {}

/** A transport that can tell that Python is gone without being asked anything. */
export interface Line extends Transport {
  /** What happened and how to resume, or "" while Python is there. */
  lost?(): string;
  /** The likely cause of a slow reply. */
  delay?: string;
}

export interface Session {
  view: View | null;
  transport: Line;
  /** Gives the result. A refusal is shown in words, and gives undefined. */
  ask<K extends keyof Requests>(type: K, body: Requests[K][0]): Promise<Requests[K][1] | undefined>;
  /** Gives the reply and shows nothing, for a screen that places the refusal itself. */
  attempt<K extends keyof Requests>(type: K, body: Requests[K][0]): Promise<Reply<Requests[K][1]>>;
  /** The refusal on show, or "". */
  refusal: string;
  refuse(text: string): void;
}

export const SessionContext = createContext<Session>(null as never);
export const useSession = () => useContext(SessionContext);
