import { Button } from "./button";

/** Fills the screen or, where that is refused (as inside an iframe), the frame. */
function toggle(root: HTMLElement) {
  if (root.matches(":fullscreen")) return document.exitFullscreen();
  const fillFrame = () => {
    // The top layer escapes the notebook's containment, which would trap a fixed element.
    const full = root.classList.toggle("full");
    root.popover = full ? "manual" : null;
    if (full) root.showPopover?.();
    root.onkeydown = (event) => {
      if (full && event.key === "Escape" && !root.querySelector("dialog")) fillFrame();
    };
  };
  if (root.matches(".full") || !document.fullscreenEnabled) return fillFrame();
  root.onfullscreenchange = () => root.classList.toggle("full", root.matches(":fullscreen"));
  root.requestFullscreen().catch(fillFrame);
}

export const FullScreen = () => (
  <Button
    kind="quiet"
    icon="full"
    label="Full screen"
    onClick={(event) => toggle(event.currentTarget.closest(".root") as HTMLElement)}
  />
);
