/** The end of a game: who won, how it went, and what was learnt. Only winners are named. */

import { useState } from "preact/hooks";
import { Button } from "../shared/button";
import { Mark } from "../shared/mark";
import { useSession } from "../shared/session";
import { useTable } from "../shared/table";
import { PartChip, WordSum } from "../shared/word-sum";
import type { Outcome } from "../wire";
import { Chart } from "./chart";
import { byLength } from "./frame";

const WORDS_A_PAGE = 6;
const ROOTS_A_PAGE = 12;

export function Recap(props: { outcome: Outcome; lookBack(): void }) {
  const { winners, text, words, roots } = props.outcome;
  const { table, sideOf } = useTable();
  const session = useSession();
  const [turned, turn] = useState(0);
  const pages = Math.ceil(Math.max(words.length / WORDS_A_PAGE, roots.length / ROOTS_A_PAGE));
  const page = <T,>(items: T[], size: number) => {
    const first = ((turned % pages) % Math.ceil(items.length / size)) * size;
    return items.slice(first, first + size);
  };
  const teacher = table.viewer.role === "teacher";
  return (
    <div class="table-board recap">
      <div class="recap-winners" style={byLength(text)}>
        <span aria-hidden="true">
          {winners.length > 0 && "🏆"}
          {winners.map((name) => (
            <Mark key={name} side={sideOf(name)} />
          ))}
        </span>
        <h2>{text}</h2>
      </div>
      <div class="recap-body">
        <div class="recap-charts">
          {table.charts.map((chart) => (
            <Chart key={chart.title} chart={chart} />
          ))}
        </div>
        {words.length > 0 && (
          <div class="panel stack">
            <h3>Words made: {words.length}</h3>
            {page(words, WORDS_A_PAGE).map((word, i) => (
              <WordSum key={i} {...word} />
            ))}
          </div>
        )}
        {roots.length > 0 && (
          <div class="panel stack recap-roots">
            <h3>Roots met: {roots.length}</h3>
            <div class="row">
              {page(roots, ROOTS_A_PAGE).map((part, i) => (
                <PartChip key={i} part={part} />
              ))}
            </div>
          </div>
        )}
      </div>
      <div class="row">
        {teacher && (
          <Button
            kind="primary big"
            onClick={() => session.ask("rematch", { revision: table.revision })}
          >
            Rematch
          </Button>
        )}
        {teacher && session.view?.home && (
          <Button onClick={() => session.ask("home", {})}>New game</Button>
        )}
        <Button data-focus onClick={props.lookBack}>
          See the board
        </Button>
        {pages > 1 && (
          <Button onClick={() => turn(turned + 1)}>
            More words ({(turned % pages) + 1} of {pages})
          </Button>
        )}
      </div>
    </div>
  );
}
