/** The box of names: typed, pasted, dropped as a file, or filled from a saved class. */

import { useState } from "preact/hooks";
import { Button, Dialog, useSession } from "../shared";
import { drops, useLimit, useUpload } from "./answers";
import { bind, choicesOf, counted, FileButton, Notes } from "./parts";
import type { Choices, Plan, Reading, SavedClass } from "./wire";

interface Props {
  choices: Choices;
  choose(changes: Partial<Choices>): void;
  /** Like `choose`, for a different group of people. */
  regroup(changes: Partial<Choices>): void;
  plan?: Plan;
  classes: SavedClass[];
  saved(): void;
}

export function Names({ choices, choose, regroup, plan, classes, saved }: Props) {
  const { ask } = useSession();
  const fits = useLimit();
  const [file, setFile] = useState<Reading>();
  const [checking, setChecking] = useState(false);
  const take = useUpload(async (upload) => {
    const read = await ask("classes.read", upload);
    setFile(read);
    if (read) regroup({ text: read.text, imported: read.pupils });
  });
  const readings = [choices.imported.length ? file : undefined, plan];
  const notes = readings.flatMap((reading) => reading?.notes ?? []);
  const skipped = readings.flatMap((reading) => reading?.skipped ?? []);
  const doubts = [
    skipped.length && `${counted(skipped.length, "line")} skipped`,
    notes.length && counted(notes.length, "note"),
  ].filter(Boolean);

  function pick(id: string) {
    regroup({ class: id, text: classes.find((found) => found.id === id)?.text ?? "" });
  }

  function type(text: string) {
    const before = new Set(choices.text.split("\n"));
    const samePeople = text.split("\n").some((line) => line && before.has(line));
    if (fits(text)) (samePeople ? choose : regroup)({ text });
  }

  async function save() {
    const kept = await ask("classes.save", choices);
    if (!kept) return;
    choose({ class: kept.id, text: kept.text, name: "", imported: [] });
    saved();
  }

  return (
    <div class="setup-names" {...drops(take)}>
      <h2>Who is playing?</h2>
      {classes.length > 0 && (
        <select aria-label="Saved class" {...bind(plan?.class ?? "", pick)}>
          <option value="">New names</option>
          {choicesOf(classes.map(({ id, name }) => [id, name]))}
        </select>
      )}
      <textarea
        aria-label="Names"
        placeholder={"Type or paste names, one to a line, or drop a class list here."}
        spellcheck={false}
        data-focus
        {...bind(choices.text, type)}
      />
      {doubts.length > 0 && (
        <Button kind="setup-bad" onClick={() => setChecking(true)}>
          {doubts.join(", ")}
        </Button>
      )}
      {plan?.pupils ? (
        <div class="setup-line">
          <input
            aria-label="Name of the class"
            placeholder={
              plan.name ? (plan.unsaved ? plan.name : "Rename the class") : "Name to save as"
            }
            {...bind(choices.name, (name) => choose({ name }))}
          />
          {plan.unsaved && <Button onClick={save}>Save</Button>}
        </div>
      ) : (
        <FileButton take={take}>Open a class list</FileButton>
      )}
      {plan?.class && plan.unsaved && <small>{plan.unsaved}</small>}
      {checking && (
        <Dialog title="How the names were read" close={() => setChecking(false)}>
          <Notes notes={notes} skipped={skipped} />
          <p>To put anything right, change it in the box of names.</p>
        </Dialog>
      )}
    </div>
  );
}
