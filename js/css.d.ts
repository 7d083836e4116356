/** The build turns a style sheet, with its `@import`s, into minified text for a shadow root. */
declare module "*.css" {
  const text: string;
  export default text;
}
