import { h } from "./dom";

/** Hands a text to the browser to save as a file. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  // Some browsers ask where to put the file before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
