import type { Part } from "../wire";

/** One part of a word, over its meaning. Colour and shape both show its kind. */
export const PartChip = ({ part }: { part: Part }) => (
  <span class="part" data-kind={part.kind}>
    <b>{part.text}</b> <i>{part.meaning}</i>
  </span>
);

/** trans (across) + port (carry) = transport */
export function WordSum({ parts, word }: { parts: Part[]; word?: string }) {
  return (
    <span class="sum">
      {parts.map((part, i) => [i > 0 && " + ", <PartChip key={i} part={part} />])}
      {word && <b>{parts.length ? ` = ${word}` : word}</b>}
    </span>
  );
}
