/** The exit check, a question at a time. Answers may be changed until the teacher ends it. */

import { useState } from "preact/hooks";
import { Button, ReadAloud, useSession } from "../shared";
import { Card } from "./line";
import type { Sheet } from "./wire";

export function ExitCheck({ sheet: { id, questions, answers } }: { sheet: Sheet }) {
  const { ask } = useSession();
  const [at, go] = useState(answers.includes(null) ? answers.indexOf(null) : questions.length);
  const question = questions[at];
  if (!question) {
    return (
      <Card title="All done">
        <p>Your answers are saved. Thank you!</p>
        <Button onClick={() => go(0)}>Look at them again</Button>
      </Card>
    );
  }
  return (
    <Card title={`Question ${at + 1} of ${questions.length}`}>
      <p class="room-question">
        {question.text} <ReadAloud text={`${question.text} ${question.choices.join(". ")}`} />
      </p>
      <div class="stack room-choices">
        {question.choices.map((text, choice) => (
          <Button
            key={`${at}.${text}`}
            aria-pressed={answers[at] === choice}
            data-focus={choice === 0 || undefined}
            onClick={() => ask("answer", { check: id, question: at, choice })}
          >
            {text}
          </Button>
        ))}
      </div>
      <div class="title">
        <Button disabled={at === 0} onClick={() => go(at - 1)}>
          Back
        </Button>
        <Button kind="primary" disabled={answers[at] === null} onClick={() => go(at + 1)}>
          {at + 1 < questions.length ? "Next" : "Finish"}
        </Button>
      </div>
    </Card>
  );
}
