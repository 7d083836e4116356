// Lists what is wrong with the layout of the game under `root`. See check_layout in checks.py.
(root) => {
  const SLACK = 1.5;
  const faults = new Set();
  const screen = root.querySelector(".screen");
  const scope = [...root.querySelectorAll("dialog[open]")].at(-1) ?? screen;
  const reflows = root.clientWidth < 700;
  /** Nothing moves meanwhile, and every line of text asks about all its ancestors. */
  function once(measure) {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, measure(element)).get(element);
  }
  const box = once((element) => element.getBoundingClientRect());
  const styleOf = once((element) => {
    const { backgroundColor, display, overflow, position } = getComputedStyle(element);
    return { backgroundColor, display, overflow, position };
  });
  const name = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
  const seen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".sr, [inert], option, textarea");
  const inside = (inner, outer, across) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    (across || (inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK));

  const page = root.matches(".cell") ? [] : [document.documentElement];
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  for (const element of [...page, scope, ...[...scope.querySelectorAll("*")].filter(scrolls)]) {
    if (!seen(element)) continue;
    if (element.scrollWidth > element.clientWidth + SLACK) {
      faults.add(`${name(element)} scrolls sideways`);
    }
    const extra = element.scrollHeight - element.clientHeight;
    if (extra > SLACK && !reflows && !element.closest("dialog, [data-scrolls]")) {
      faults.add(`${name(element)} scrolls by ${extra}px`);
    }
  }

  /** Checks a rectangle against what is drawn around it, what clips it, and the board's room. */
  function contained(rect, parent, what) {
    let loose = false;
    for (let element = parent; element !== scope.parentNode; element = element.parentElement) {
      const style = styleOf(element);
      const drawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" && style.display !== "inline";
      const bounds = style.overflow !== "visible" || element.matches(".table-board, .screen");
      const scrollsDown = element.matches("dialog, [data-scrolls]");
      if ((bounds || (drawn && !loose)) && !inside(rect, box(element), scrollsDown)) {
        faults.add(`${what} is clipped by or spills out of ${name(element)}`);
      }
      if (scrollsDown) return;
      loose ||= /absolute|fixed/.test(style.position);
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = `"${node.data.trim().slice(0, 40)}"`;
    if (text === '""' || !seen(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const layer = node.parentElement.closest(".notices, .cover, .setup-actions, [data-scrolls]");
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      if (width < 1) continue;
      // A font's box is taller than its letters.
      const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      contained(ink, node.parentElement, text);
      lines.push({ ...ink, node, text, layer });
    }
  }
  for (const [i, a] of lines.entries()) {
    for (const b of lines.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && a.layer === b.layer && across > SLACK && down > SLACK) {
        faults.add(`${a.text} overlaps ${b.text}`);
      }
    }
  }

  const CONTROLS = 'button, input, select, textarea, summary, [role="button"], [tabindex="0"]';
  for (const control of [...scope.querySelectorAll(CONTROLS)].filter(seen)) {
    const { width, height } = box(control);
    const label = control.getAttribute("aria-label") ?? control.textContent.trim().slice(0, 40);
    const what = `${name(control)} "${label}"`;
    if (!control.matches(":disabled") && Math.min(width, height) < 23.9) {
      faults.add(`${what} is only ${width.toFixed(1)} by ${height.toFixed(1)}px`);
    }
    contained(box(control), control.parentElement, what);
  }
  return [...faults];
};
