/** What the set-up screen and Python say to each other. */

/** Everything chosen so far. It is sent whole, so a game can be started before Python is there. */
export interface Choices {
  game: string;
  /** With "", Python picks one to suit the names. */
  mode: string;
  /** The names, as typed or pasted. */
  text: string;
  /** The saved class, or the pupils of a file, that the text was filled from. */
  class: string;
  imported: object[];
  /** The name to keep the class under, if she typed one. */
  name: string;
  away: string[];
  moved: Record<string, number>;
  /** How many teams of pupils, or 0 for about four pupils a team. */
  teams: number;
  seed: number;
  /** "" for the teacher, "pupil:NAME" or "bot:LEVEL". */
  leader: string;
  bots: string[];
  /** Which standard deck, when there is no `deck`. */
  level: string;
  deck: Deck | null;
  options: Record<string, boolean | number | string | null>;
  /** The one-link page's address, for links made in a notebook. */
  address: string;
}

export interface Chosen {
  choices: Choices;
  choose(changes: Partial<Choices>): void;
}

export const LEVELS = ["easy", "medium", "hard"];

export interface Person {
  name: string;
  short: string;
  bot: string | null;
  pupil: boolean;
}

export interface Skipped {
  line: number;
  text: string;
  reason: string;
}

/** The doubts about a list, and the lines that were left out of it. */
export interface Reading {
  notes: string[];
  skipped: Skipped[];
  /** A workbook's sheets, if it has several, and the one that was read. */
  sheets: string[];
  sheet: string;
}

/** The game that the choices would start. */
export interface Plan extends Reading {
  mode: string;
  teams: boolean;
  /** The numbers of teams to choose from. */
  counts: number[];
  sides: { name: string; members: Person[] }[];
  away: Person[];
  /** The pupils who could lead, or null in a game with no leader to choose. */
  leaders: string[] | null;
  leader: string;
  pupils: number;
  most_bots: number;
  /** The saved class that these names are, the name they are kept under, and what is new. */
  class: string;
  name: string;
  unsaved: string;
  problem: string;
}

export interface SavedClass {
  id: string;
  name: string;
  text: string;
}

export interface SavedGame {
  id: string;
  title: string;
  who: string;
  /** Seconds since 1970. */
  played: number;
  finished: boolean;
}

export interface Stored {
  last: Partial<Choices>;
  classes: SavedClass[];
  /** The last played first. */
  games: SavedGame[];
  damaged: { id: string; why: string }[];
  troubles: string[];
}

export interface Root {
  forms: string[];
  meaning: string;
  examples: string[];
  /** A look-alike's id, "own" for none of them, or "". */
  chosen: string;
}

export interface Deck {
  name: string;
  roots: Root[];
  packages: { name: string; emoji: string }[];
  categories: string[];
}

export interface RootPreview {
  meaning: string;
  morpheme: string | null;
  settled: boolean;
  choices: { id: string; meaning: string; origin: string }[];
}

export interface Preview {
  roots: (RootPreview | null)[];
  playable: number;
  on_lesson: number | null;
  advice: string;
  notes: string[];
}

export interface Upload {
  file: { name: string; base64: string };
  sheet?: string;
}

/** What fills the box of names. */
type Filled = Pick<Choices, "text" | "imported">;

type Nothing = Record<string, never>;
type Download = { name: string; text: string };

declare module "../shared/session" {
  interface Requests {
    "setup.open": [Nothing, Stored];
    "setup.plan": [Choices, Plan];
    "setup.start": [Choices, true];
    "classes.read": [Upload, Reading & Filled];
    "classes.add": [Choices & { line: string }, Filled];
    "classes.save": [Choices, SavedClass];
    "classes.delete": [{ class: string }, string[]];
    "decks.list": [
      Nothing,
      { lessons: { grades: string; deck: Deck }[]; saved: Deck[]; troubles: string[] },
    ];
    "decks.read": [Upload | { text: string }, Reading & { deck: Deck }];
    "decks.add": [Skipped, Deck];
    "decks.preview": [{ deck: Deck }, Preview];
    "decks.save": [{ deck: Deck; replaces: string }, { deck: Deck; trouble: string }];
    "decks.delete": [{ name: string }, true];
    "decks.file": [{ deck: Deck }, Download];
    "decks.link": [{ deck: Deck; address: string }, string];
    "saves.resume": [{ match: string }, null];
    "saves.open": [Upload, null];
    "saves.delete": [{ match: string }, true];
    "saves.backup": [Nothing, Download & { notes: string[] }];
    "saves.restore": [Upload, { notes: string[] }];
    "replay.demo": [{ game: string }, unknown];
  }
}
