/** What she has chosen. The last visit's choices fill in only while she has touched nothing. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newSeed } from "./teams";
import type { Choices } from "./wire";

const NOBODY = { text: "", class: "", imported: [], name: "", away: [], moved: {}, teams: 0 };
/** These suit one group of people, so the next inherits them only if she chose them today. */
const SEATING = { mode: "", leader: "", bots: [] };

export function useChoices(game: string, last?: Partial<Choices>) {
  const [choices, setChoices] = useState<Choices>(() => ({
    ...NOBODY,
    ...SEATING,
    game,
    seed: newSeed(),
    level: "standard",
    deck: null,
    options: {},
    address: "",
  }));
  const touched = useRef<Partial<Choices> | null>(null);
  const apply = (changes?: Partial<Choices>) => setChoices((now) => ({ ...now, ...changes }));

  useLayoutEffect(() => {
    apply(touched.current ? { address: touched.current.address ?? last?.address ?? "" } : last);
  }, [last]);

  function choose(changes: Partial<Choices>) {
    touched.current = { ...touched.current, ...changes };
    apply(changes);
  }

  function regroup(changes: Partial<Choices>) {
    const { mode, leader, bots } = { ...SEATING, ...touched.current };
    choose({ ...NOBODY, mode, leader, bots, ...changes });
  }

  return { choices, choose, regroup };
}
