import { causeOf } from "../app/words";
import type { Problem } from "../engine";
import { type Action, type Child, h, openDialog } from "../ui";

const TOAST_MS = 5000;

/** The engine's words as a sentence, with what it quotes in backticks set as code. */
export function sentence(text: string): Child {
  const whole = text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
  return whole.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", null, part) : part));
}

export function problemText({ message, help }: Problem): Child {
  return sentence(help ? `${message}; ${help}` : message);
}

export function problemList(problems: readonly Problem[]): HTMLElement {
  const item = (problem: Problem) =>
    h("li", null, problem.line && `Line ${problem.line}: `, problemText(problem));
  return h("ul", { class: "studio-causes" }, problems.map(item));
}

/** What a thrown error has to say. */
export function failureText(error: unknown): Child {
  const hasProblems = error instanceof Error && "problems" in error;
  return hasProblems ? problemList(error.problems as Problem[]) : h("p", null, sentence(causeOf(error)));
}

/** The ways in which the studio speaks. */
export class Voice {
  readonly #toast = h("p", { class: "studio-toast", role: "status" });
  readonly #spoken = h("p", { class: "visually-hidden", role: "status" });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly root: HTMLElement) {
    root.append(this.#toast, this.#spoken);
  }

  /** Shows a few words for a moment. */
  toast(text: string): void {
    this.#toast.textContent = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismissToast(), TOAST_MS);
  }

  dismissToast(): void {
    this.#toast.replaceChildren();
  }

  /** Tells a screen reader what others can see. */
  announce(text: string): void {
    this.#spoken.textContent = text;
  }

  /** Says that something could not be done, why, and what still holds. */
  fail(title: string, error: unknown, comfort?: string): void {
    this.dialog(title, [failureText(error), comfort && h("p", null, comfort)]);
  }

  dialog(title: string, body: Child, actions?: Action[], onClose?: () => void): HTMLDialogElement {
    return openDialog({ title, body, actions, onClose, parent: this.root });
  }
}
