/** A card, face up, and what tapping it tells. */

import { useState } from "preact/hooks";
import { Dialog, Icon, PartChip, ReadAloud } from "../shared";
import { counted, letters, useBox } from "./use-box";
import type { Card } from "./wire";

const SPELLINGS_ROOM = 32;
const MEANING_ROOM = 40;

/** TRANS-, PORT or -ION */
export function lettering({ kind, forms }: Card) {
  return `${kind === "suffix" ? "-" : ""}${forms[0].toUpperCase()}${kind === "prefix" ? "-" : ""}`;
}

/** As many of the other spellings as a card has room for, and a count of the rest. */
function otherSpellings({ forms }: Card) {
  const others = forms.slice(1);
  const shown = others.filter((_, i) => others.slice(0, i + 1).join(", ").length <= SPELLINGS_ROOM);
  const rest = others.length - shown.length;
  return `${shown.join(", ")}${rest ? ` +${rest}` : ""}`;
}

/** In a test of recall, only a look-alike keeps its meaning: nothing else tells it apart. */
function useMeaning(card: Card) {
  const { board } = useBox();
  if (!board.meanings && !card.look_alike) return "";
  const { meaning } = card;
  return meaning.length > MEANING_ROOM ? `${meaning.slice(0, MEANING_ROOM - 1)}…` : meaning;
}

export const Chip = ({ card }: { card: Card }) => (
  <PartChip part={{ text: lettering(card), kind: card.kind, meaning: "" }} />
);

interface CardProps {
  card: Card;
  /** What a tap does. Without it, a tap opens the card's details. */
  pick?: (() => void) | undefined;
  picked?: boolean;
  hinted?: boolean;
  /** Leaves the card out of the tab order, in a grid that the arrow keys move through. */
  skipped?: boolean;
  focus?: boolean;
}

export function FaceUp({ card, pick, picked = false, hinted, skipped, focus }: CardProps) {
  const { board, watching } = useBox();
  const [open, setOpen] = useState(false);
  const [name, meaning] = [lettering(card), useMeaning(card)];
  const tabIndex = skipped ? -1 : 0;
  const face = (
    <>
      <span class="box-kind">{card.kind} </span>
      <span class="box-print">
        <b style={letters(name)}>{name} </b>
        <small>{otherSpellings(card)} </small>
        <i style={letters(meaning)}>{meaning} </i>
      </span>
      <span class="box-foot">
        <small>{card.origin} </small>
        {board.points_to_win && (
          <b class="box-coin">
            {card.value}
            <span class="sr"> in points</span>
          </b>
        )}
      </span>
      {hinted && (
        <span class="box-badge" role="img" aria-label="Hint">
          <Icon name="hint" />
        </span>
      )}
    </>
  );
  return (
    <div class="box-card" data-card={card.id} data-kind={card.kind} data-picked={picked}>
      {pick ? (
        <button
          type="button"
          class="box-face"
          aria-pressed={picked}
          tabIndex={tabIndex}
          data-focus={focus || undefined}
          onClick={pick}
        >
          {face}
        </button>
      ) : (
        <div class="box-face">{face}</div>
      )}
      {!watching && (
        <button
          type="button"
          class="box-about"
          aria-label={`About ${name}`}
          tabIndex={tabIndex}
          onClick={() => setOpen(true)}
        />
      )}
      {open && <Details card={card} close={() => setOpen(false)} />}
    </div>
  );
}

function Details({ card, close }: { card: Card; close(): void }) {
  const { board } = useBox();
  const { forms, meaning, kind, origin, cognate, value } = card;
  return (
    <Dialog title={lettering(card)} close={close}>
      <p class="box-means">
        <PartChip part={{ text: forms[0], meaning, kind }} />
        <ReadAloud text={`${forms[0]} means ${meaning}`} />
      </p>
      <p>
        A {kind}
        {origin && ` from ${origin}`}
        {board.points_to_win && `, worth ${counted(value, "point")}`}. In words it is spelt{" "}
        <b>{forms.join(", ")}</b>.
      </p>
      {cognate && (
        <p>
          In Spanish: <b lang="es">{cognate}</b> <ReadAloud text={cognate} lang="es" />{" "}
          <small class="soft">(model-labelled)</small>
        </p>
      )}
    </Dialog>
  );
}
