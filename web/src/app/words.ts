/** `1 move`, `1,200 moves`. */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
