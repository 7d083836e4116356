import type { Extra, Game } from "../shared";
import { plainGame } from "../table/plain-board";

export const game: Game = plainGame;
export const extras: Extra[] = [];
