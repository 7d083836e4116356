/** Each side has a shape as well as a colour. White text can be read on any of the colours. */

/** Paths on a 24x24 view box: circle, square, triangle, diamond, star, hexagon, heart, ... */
const SHAPES = [
  "M12 2a10 10 0 100 20 10 10 0 000-20z",
  "M3 3h18v18H3z",
  "M12 1l11.5 20H.5z",
  "M12 0l12 12-12 12L0 12z",
  "M12 0l4 7 8 2-5.5 6 1 8-7.5-3.5L4.5 23l1-8L0 9l8-2z",
  "M6 2h12l6 10-6 10H6L0 12z",
  "M12 23L3 13a6 6 0 019-8 6 6 0 019 8z",
  "M7 1h10v6h6v10h-6v6H7v-6H1V7h6z",
  "M.5 3h23L12 23z",
  "M2 22V12a10 10 0 0120 0v10l-5-3-5 3-5-3z",
];

export const sideColour = (side: number) => (side < 0 ? "#5f492b" : `var(--side-${side % 10})`);

/** A side's mark, 1.3em square. It is decoration: put the side's name beside it. */
export const Mark = ({ side }: { side: number }) => (
  <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
    <path d={SHAPES[Math.max(side, 0) % 10]} fill={sideColour(side)} />
  </svg>
);
