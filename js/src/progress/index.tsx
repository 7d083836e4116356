import type { Extra } from "../shared";

export const extras: Extra[] = [];

/** A class's record. `useDeck` takes a review deck back to the set-up screen. */
export const Progress = (_: { close(): void; useDeck(deck: object): void }) => null;
