import { useMemo, useState } from "preact/hooks";

/** State that is forgotten when `scope` changes. A late reply can set only its own scope's. */
export function useScoped<T>(scope: unknown, initial: T) {
  const held = useMemo(() => ({ value: initial }), [scope]);
  const [, redraw] = useState({});
  function set(value: T) {
    if (value !== held.value) redraw({});
    held.value = value;
  }
  return [held.value, set] as const;
}
