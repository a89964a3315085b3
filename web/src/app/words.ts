/** `1 move`, `1,200 moves`. */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function plural(noun: string): string {
  return `${noun
    .replace(/([^aeiou])y$/, "$1ie")
    .replace(/lf$/, "lve")
    .replace(/([sxz]|[cs]h)$/, "$1e")}s`;
}
