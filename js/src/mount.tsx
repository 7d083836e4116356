import { App } from "./app";
import { type StageOptions, stage } from "./shared/stage";
import type { Transport } from "./wire";

/** Draws whatever `transport` shows inside `element`, and returns the clean-up. */
export function mount(element: Element, transport: Transport, options?: StageOptions): () => void {
  return stage(element, <App transport={transport} />, options);
}
