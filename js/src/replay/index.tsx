import type { Extra } from "../shared";

export const extras: Extra[] = [];

/** A saved game, played back. */
export const Replay = (_: { match: string; close(): void }) => null;
