/** Styles that let a style sheet shrink a text by its length, which needs no measuring. */

export const letters = (text: string) => ({ "--letters": text.length });

/** For a name that may take several lines, with no word broken. */
export const lettersOver = (lines: number, name: string) => ({
  "--letters": Math.max(name.length / lines, ...name.split(/[ -]/).map((word) => word.length)),
});
