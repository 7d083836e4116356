import { App } from "./app";
import type { Line } from "./shared/session";
import { type StageOptions, stage } from "./shared/stage";

/** Draws whatever `transport` shows inside `element`, and returns the clean-up. */
export function mount(element: Element, transport: Line, options?: StageOptions): () => void {
  return stage(element, <App transport={transport} />, options);
}
