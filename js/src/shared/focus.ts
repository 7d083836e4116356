/** Where the focus goes after a move, so that a game can be played by keys alone. */

import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * When a move takes away the focused control, focus goes to the one marked `data-focus`.
 * Otherwise the next key would go to the notebook.
 */
export function keepFocus(screen: HTMLElement, signal: AbortSignal) {
  let last: Element | null = null;
  const lost = () => last && (!last.isConnected || last.matches(":disabled"));
  const restore = () => {
    if (!lost() && last !== screen) return;
    const scope = screen.querySelector<HTMLElement>("dialog[open]") ?? screen;
    const next = scope.querySelector<HTMLElement>("[data-focus]:not(:disabled)") ?? scope;
    next.focus({ preventScroll: true });
  };
  screen.addEventListener("focusin", (event) => {
    last = event.target as Element;
  });
  screen.addEventListener("focusout", () =>
    setTimeout(() => {
      if (!lost() && !screen.matches(":focus-within")) last = null;
    }),
  );
  const changes = { childList: true, subtree: true, attributeFilter: ["disabled", "data-focus"] };
  const observer = new MutationObserver(restore);
  observer.observe(screen, changes);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** A ref for controls that outlast a step. When `step` changes, they give up the focus likewise. */
export function useReleasedFocus<T extends Element>(step: unknown) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (!ref.current?.matches(":focus-within")) return;
    ref.current.closest<HTMLElement>(".screen")?.focus({ preventScroll: true });
  }, [step]);
  return ref;
}
