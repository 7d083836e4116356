/** The games, each as the lid of its box, and the modes of the one chosen. */

import type { ComponentChild } from "preact";
import { Button } from "../shared";
import type { GameEntry, ModeEntry } from "../wire";
import type { Chosen } from "./wire";

const card = (text: string, meaning: string, kind: string, x: number, turn: number) => (
  <g transform={`translate(${x} 14) rotate(${turn} 22 60)`} fill={`var(--${kind}-ink)`}>
    <rect width="44" height="58" rx="5" fill={`var(--${kind})`} stroke="#fff" stroke-width="2" />
    <text x="22" y="29" font-size="10.5">
      {text}
    </text>
    <text x="22" y="42" font-size="8" font-style="italic">
      {meaning}
    </text>
  </g>
);

/** Drawn here, so that they show before Python has loaded. */
const PICTURES: Record<string, () => ComponentChild> = {
  "inside-the-box": () => (
    <>
      <path d="M22 42l28-11 28 11-28 12z" fill="#6b4219" />
      <g transform="rotate(9 50 25)">
        <rect x="36" y="5" width="28" height="40" rx="4" fill="#fffcf3" />
        <text x="50" y="34" font-size="28" fill="#c92f2b">
          ?
        </text>
      </g>
      <path d="M22 42l28 11v30L22 71z" fill="#d99c52" />
      <path d="M78 42L50 53v30l28-12z" fill="#b97a35" />
      <path d="M22 42l28 11-10 11L9 52zM78 42L50 53l10 11 31-12z" fill="#f2c384" />
      <path
        d="M17 12l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM83 20l2 4 4 2-4 2-2 4-2-4-4-2 4-2z"
        fill="#fc3"
      />
    </>
  ),
  box: () => (
    <>
      {card("TRANS", "across", "prefix", 7, -7)}
      {card("PORT", "carry", "root", 46, 7)}
    </>
  ),
};

type GamesProps = Chosen & { games: GameEntry[]; watchDemo(game: string): void };

export function Games({ games, choices, choose, watchDemo }: GamesProps) {
  return (
    <>
      {games.map(({ game, title, blurb }) => (
        <div class="setup-game" data-game={game}>
          <button
            type="button"
            aria-pressed={game === choices.game}
            onClick={() => game !== choices.game && choose({ game, mode: "" })}
          >
            <svg viewBox="0 0 100 86" aria-hidden="true">
              {PICTURES[game]?.()}
            </svg>
            <span>
              <b>{title}</b> {blurb}
            </span>
          </button>
          <Button
            kind="quiet"
            icon="play"
            label={`Watch a demo of ${title}`}
            onClick={() => watchDemo(game)}
          >
            Watch a demo
          </Button>
        </div>
      ))}
    </>
  );
}

const seats = ({ fewest, most, teams }: ModeEntry) =>
  `${fewest < most ? `${fewest}–` : ""}${most} ${teams ? "team" : "player"}${most > 1 ? "s" : ""}`;

export function Modes(props: { modes: ModeEntry[]; shown?: ModeEntry; choose: Chosen["choose"] }) {
  return (
    <fieldset class="setup-modes" aria-label="How to play">
      {props.modes.map((entry) => (
        <Button
          data-mode={entry.mode}
          aria-pressed={entry === props.shown}
          onClick={() => props.choose({ mode: entry.mode })}
        >
          {entry.title} <small>{seats(entry)}</small>
        </Button>
      ))}
      <small>{props.shown?.blurb}</small>
    </fieldset>
  );
}
