/** The shadow root that everything is drawn in: its theme, its size and its focus. */

import { type ComponentChildren, render } from "preact";
import parts from "./parts.css";
import theme from "./theme.css";

export interface StageOptions {
  /** Takes the height of a notebook cell, where otherwise it fills the window. */
  cell?: boolean;
}

/** Draws `content` in a shadow root inside `element`, and returns its clean-up. */
export function stage(element: Element, content: ComponentChildren, options: StageOptions = {}) {
  const life = new AbortController();
  const host = element.appendChild(document.createElement("div"));
  host.className = "boxgames";
  host.setAttribute("data-lm-suppress-shortcuts", "true");
  const shadow = host.attachShadow({ mode: "open" });
  render(
    <div class={options.cell ? "root cell" : "root"} lang="en" dir="ltr">
      <style>{theme + parts}</style>
      <div class="stage">
        <div class="screen" tabIndex={-1}>
          {content}
        </div>
      </div>
    </div>,
    shadow,
  );
  followTheme(shadow.firstElementChild as HTMLElement, life.signal);
  keepFocus(shadow.querySelector(".screen") as HTMLElement, life.signal);
  return () => {
    life.abort();
    render(null, shadow);
    host.remove();
  };
}

function observe(node: Node, what: MutationObserverInit, then: () => void, signal: AbortSignal) {
  const observer = new MutationObserver(then);
  observer.observe(node, what);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** JupyterLab, VS Code, Colab and marimo each name their theme in their own way. */
function followTheme(root: HTMLElement, signal: AbortSignal) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { body, documentElement: html } = document;
  const update = () => {
    const { jpThemeLight, vscodeThemeKind, theme } = body.dataset;
    const named = vscodeThemeKind ?? theme ?? html.dataset.theme ?? html.getAttribute("theme");
    const dark = named ? /dark|contrast$/.test(named) : system.matches;
    root.classList.toggle("dark", jpThemeLight ? jpThemeLight === "false" : dark);
  };
  for (const node of [body, html]) observe(node, { attributes: true }, update, signal);
  system.addEventListener("change", update, { signal });
  update();
}

/**
 * When a move takes away the focused control, focus goes to the one marked `data-focus`.
 * Otherwise the next key would go to the notebook.
 */
function keepFocus(screen: HTMLElement, signal: AbortSignal) {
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
  observe(screen, changes, restore, signal);
}

/** Sends the focus on, as `keepFocus` does, from controls that stay but have done their part. */
export function releaseFocus(controls: Element) {
  if (!controls.matches(":focus-within")) return;
  controls.closest<HTMLElement>(".screen")?.focus({ preventScroll: true });
}
