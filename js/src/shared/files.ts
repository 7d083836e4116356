/** Ways out of the browser: a file, or paper. */

import { type ComponentChild, render } from "preact";

export const blobUrl = (content: BlobPart, type: string) =>
  URL.createObjectURL(new Blob([content], { type }));

export function download(name: string, content: BlobPart, type = "application/octet-stream") {
  const href = blobUrl(content, type);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Prints a whole HTML document, with `body` drawn into it if given, and not the page around. */
export function print(html: string, body?: ComponentChild) {
  document.querySelector("iframe.boxgames-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "boxgames-print";
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.srcdoc = html;
  frame.onload = () => {
    const page = frame.contentWindow;
    if (page && body) render(body, page.document.body);
    page?.print();
  };
  document.body.append(frame);
}
