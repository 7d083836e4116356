/** The scale from minus to plus, with the clues laid beside their steps. */

import { Mark, sideColour } from "../shared";
import type { Play } from "./play";
import { useStorage } from "./use-storage";

const SIGNS = ["−−", "−", "±", "+", "++"];

export function Scale({ play }: { play: Play }) {
  const { board, scale, sideOf } = useStorage();
  const laying = play.actor?.hunt;
  const steps = scale.map((label, step) => {
    const sign = <i aria-hidden="true">{SIGNS[step]}</i>;
    return (
      <li key={label} data-step={step}>
        {laying ? (
          <button
            type="button"
            class="itb-step"
            aria-pressed={play.step === step}
            data-focus={(step === 2 && laying.clues.length > 0) || undefined}
            onClick={() => play.tapStep(step)}
          >
            {sign} {label}
          </button>
        ) : (
          <b class="itb-step">
            {sign} {label}
          </b>
        )}
        <div>
          {board.hunts.map(({ clues, side }) =>
            clues.map(
              (clue, i) =>
                clue.step === step && (
                  <p
                    key={clue.category}
                    class="paper itb-clue"
                    data-newest={i === clues.length - 1 || undefined}
                    style={{ "--side": sideColour(sideOf(side)) }}
                  >
                    {board.hunts[1] && <Owner name={side} />}
                    <b>{clue.category}</b> {clue.comment && <q dir="auto">{clue.comment}</q>}
                  </p>
                ),
            ),
          )}
          {laying && play.step === step && (
            <p class="paper itb-clue itb-trial">
              <b>{laying.category}</b>
            </p>
          )}
        </div>
      </li>
    );
  });
  return (
    <ol class="itb-scale" aria-label="Clues">
      {steps.reverse()}
    </ol>
  );
}

/** A side's mark, which a screen reader hears as its name. */
export function Owner({ name }: { name: string | null }) {
  return (
    <span role="img" aria-label={name ?? ""}>
      <Mark side={useStorage().sideOf(name)} />
    </span>
  );
}
