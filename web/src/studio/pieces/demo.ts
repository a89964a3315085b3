import type { BoardView } from "../../board";
import { type Kind, type Session, startSession } from "../../engine";
import { button, fill, h, setText } from "../../ui";
import { studioBoard } from "../board/view";
import { inspectLevel, rewriteLevel } from "../engine";
import { problemList } from "../messages";
import { positionIn } from "../position";
import { gathered, nameOf, tokenOf } from "./kinds";

/** The hit comes this long after an answer, so that the eye is on the board by then. */
const PAUSE_MS = 600;

type Hit = "match" | "blast";

/** A small board on which the engine hits a kind, while its questions are answered. */
export class Demo {
  readonly element: HTMLElement;
  readonly #view: BoardView;
  readonly #caption = h("p", { role: "status" });
  readonly #trouble = h("div", { class: "studio-trouble", role: "alert" });
  #kinds: Kind[] = [];
  /** What the last hit left of it, which the next starts from. */
  #token = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(signal: AbortSignal) {
    this.#view = studioBoard({ label: "The piece on trial", maxCell: 44 }, signal);
    this.#view.element.inert = true;
    const hit = (label: string, by: Hit) => {
      const element = button({ label, run: () => this.#hit(by) });
      element.classList.add("small");
      return element;
    };
    this.element = h(
      "div",
      { class: "studio-demo" },
      h("div", { class: "studio-demo-board" }, this.#view.element),
      h(
        "div",
        null,
        h("div", { class: "studio-options" }, hit("Match", "match"), hit("Blast", "blast")),
        this.#caption,
      ),
      this.#trouble,
    );
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Shows `kind`, and soon hits it. Returns whether a level may have it. */
  show(kind: Kind, others: readonly Kind[]): boolean {
    clearTimeout(this.#timer);
    this.#kinds = gathered([kind], [], others);
    this.#token = tokenOf(kind);
    setText(this.#caption, "");
    const stage = this.#stage();
    stage?.session.free();
    const isBlasted = kind.role === "special" || (kind.hit_by?.blast && !kind.hit_by.beside);
    if (stage) this.#timer = setTimeout(() => this.#hit(isBlasted ? "blast" : "match"), PAUSE_MS);
    return stage !== undefined;
  }

  /** Deals a board with the piece on it, and a swap that makes a line beside it, or with it if it has a colour. */
  #stage(): { session: Session; cell: number; swap: string } | undefined {
    const [kind] = this.#kinds;
    if (!kind) return undefined;
    const [columns, rows] = kind.size;
    const side = Math.max(5, columns + 2, rows + 3);
    const empty = `size = "${side}x${side}"\n`;
    const blank = inspectLevel(empty).setup;
    if (!blank) return undefined;
    const { board, covers } = blank;
    const gem = kind.hit_by?.beside[0] ?? (kind.opened_by?.length === 1 ? kind.opened_by : "R");
    const line = (side - 2) * side + 1;
    const cell = kind.colored || kind.matches ? line + 1 : line + 1 - rows * side;
    [board[line], board[line + 1], board[line + 2], board[line + 2 + side]] = [
      gem,
      gem,
      gem === "S" ? "R" : "S",
      gem,
    ];
    const token = kind.colored ? this.#token.replace(/(:.)?$/, `:${gem}`) : this.#token;
    if (kind.role === "cover") covers[cell] = token;
    else
      for (let part = 0; part < columns * rows; part++)
        board[cell + (part % columns) + side * Math.floor(part / columns)] = token;

    const text = rewriteLevel(empty, { ...blank, kinds: this.#kinds });
    const level = rewriteLevel(text, { ...blank, kinds: this.#kinds, board, covers });
    const errors = [text, level].map((each) => inspectLevel(each).errors).find((errors) => errors.length);
    fill(this.#trouble, errors && problemList(errors.map((error) => ({ ...error, line: null }))));
    if (errors) return undefined;
    const session = startSession(level);
    this.#view.show(positionIn(session));
    return { session, cell, swap: `${line + 2}-${line + 2 + side}` };
  }

  #hit(by: Hit): void {
    clearTimeout(this.#timer);
    const [stage, [kind]] = [this.#stage(), this.#kinds];
    if (!stage || !kind) return;
    const { session, cell, swap } = stage;
    const own = () => {
      const { cells, covers = [] } = positionIn(session);
      return [...cells, ...covers].filter((token) => nameOf(token) === kind.name);
    };
    const before = own();
    const outcome = session.play(by === "match" ? swap : `hit:${cell}`);
    const after = own();
    if (outcome.type === "played") this.#view.play(outcome.events, positionIn(session));
    session.free();
    this.#token = after[0] && kind.fuse === null ? after[0] : tokenOf(kind);
    setText(
      this.#caption,
      `${by === "match" ? "A match" : "A blast"} ${effectOf(kind, before, after, outcome.type === "played")}.`,
    );
  }
}

function effectOf(
  kind: Kind,
  before: (string | null)[],
  after: (string | null)[],
  isPlayed: boolean,
): string {
  if (!isPlayed) return "does nothing to it";
  if (after.length === 0) return kind.role === "special" ? "sets it off" : "removes it";
  if (after.length > before.length) return "misses it, and it spreads";
  if (kind.endless) return "never removes it";
  if (after[0] === before[0]) return "does nothing to it";
  return kind.fuse === null
    ? `leaves it with ${/\d+/.exec(after[0] ?? "")?.[0] ?? 1} to go`
    : "lets its fuse burn";
}
