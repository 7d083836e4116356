/** The crate of packages, with the tokens and the spots over it. */

import { sideColour } from "../shared";
import type { Play } from "./play";
import { Spots } from "./spots";
import { Tokens } from "./tokens";
import { useStorage } from "./use-storage";
import type { Package } from "./wire";

/** A package's picture or emoji. A word has neither, and is drawn as a wrapped parcel. */
export function Picture({ item }: { item: Package }) {
  const drawing = useStorage().pictures[item.picture];
  if (!drawing && !item.emoji) return <i class="itb-art itb-parcel" />;
  return drawing ? (
    <svg
      class="itb-art"
      viewBox="0 0 32 32"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: drawing }}
    />
  ) : (
    <i class="itb-art" data-emoji={item.emoji} />
  );
}

export function Storage({ play, peeked }: { play: Play; peeked: number | null }) {
  const { table, board, sideOf } = useStorage();
  const { size, storage } = board;
  const lit = (play.pointed ?? play.chosen)?.touches;
  const heat = table.hints.findLast((hint) => hint.heat)?.heat;
  const hottest = Math.max(...(heat ?? [])) || 1;
  const found = board.gains ? board.hunts : [];
  const lines = storage.slice(0, size);
  return (
    <div class={board.gains ? "itb-crate itb-open" : "itb-crate"} style={{ "--n": size }}>
      <div class="itb-letters" aria-hidden="true">
        {lines.map(({ cell }) => (
          <b key={cell}>{cell[0]}</b>
        ))}
      </div>
      <div class="itb-numbers" aria-hidden="true">
        {lines.map(({ cell }, row) => (
          <b key={cell}>{row + 1}</b>
        ))}
      </div>
      <div class="itb-shelf">
        <ul class="itb-cards" aria-label="Storage">
          {storage.map((item, i) => {
            const hunt = found.find(({ secret }) => secret === i);
            const warmth = heat && heat[i] / hottest;
            return (
              <li
                key={item.name}
                class="paper"
                data-lit={lit?.includes(i) || undefined}
                data-secret={!!hunt || peeked === i || undefined}
                data-heat={warmth === undefined ? undefined : Math.round(3 * warmth)}
                style={{
                  "--letters": item.name.length,
                  "--side": hunt && found[1] && sideColour(sideOf(hunt.side)),
                }}
              >
                <Picture item={item} />
                <b dir="auto">{item.label}</b>
                <span class="sr">
                  {item.cell} {warmth !== undefined && `fit ${Math.round(100 * warmth)}%`}
                </span>
              </li>
            );
          })}
        </ul>
        {table.viewer.role !== "watcher" && <Spots key={!play.actor?.hunter} play={play} />}
        <Tokens play={play} />
      </div>
    </div>
  );
}
