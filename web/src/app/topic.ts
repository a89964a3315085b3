/** Something that happens now and then, and who wants to hear of it. */
export class Topic<Message = void> {
  readonly #listeners = new Set<(message: Message) => void>();

  /** Listens until `signal` aborts. */
  listen(listener: (message: Message) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  tell(message: Message): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
