import { causeOf, count } from "../app/words";
import type { BoardView } from "../board";
import {
  findHint,
  findSolution,
  type Level,
  type LevelInfo,
  type Move,
  type Session,
  type Solution,
} from "../engine";
import { h, openDialog } from "../ui";
import type { Message } from "./message";
import { cellsOf, figure, moveName, sentences } from "./words";

/** How long a player is left to think before a hint comes unasked. */
const PAUSE_MS = 8000;

interface Host {
  session: Session;
  level: Level;
  board: BoardView;
  message: Message;
  /** Where dialogs go. */
  root: Element;
  play(move: Move): void;
  watch(route: Move[]): void;
  onAdvice?(): void;
}

/** Whether the solver can advise without giving away gems that the player cannot see. */
export function isPuzzle({ is_fixed, has_goal }: LevelInfo): boolean {
  return is_fixed && has_goal;
}

/** Hints and solutions, which a worker finds from the present position. */
export class Adviser {
  private search: AbortController | undefined;
  private found: { line: Move[]; solution: Solution } | undefined;
  private isAsked = false;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  /** Drops any advice that is on its way. */
  stop(): void {
    this.stopWaiting();
    this.search?.abort();
    this.search = undefined;
    if (this.isAsked) this.host.message.say("");
    this.isAsked = false;
  }

  stopWaiting(): void {
    clearTimeout(this.pause);
  }

  /** Quietly marks a move, unless the player acts first. A puzzle is never spoilt unasked. */
  hintAfterPause(): void {
    const { session, level, board } = this.host;
    if (isPuzzle(level)) return;
    this.pause = setTimeout(() => {
      this.search ??= new AbortController();
      findHint(session, this.search.signal).then(
        (move) => move && board.mark({ hint: cellsOf(move) }),
        // Nobody asked, so nobody needs to hear that it failed.
        () => {},
      );
    }, PAUSE_MS);
  }

  hint(): void {
    const { session, level, message } = this.host;
    this.ask(async (signal) => {
      const solution = isPuzzle(level) ? await this.findSolution(signal) : undefined;
      if (solution?.result === "unsolvable") return message.say(this.noRoute(solution), "bad");
      const move = solution?.route?.[0] ?? (await findHint(session, signal));
      if (!move) return message.say("There is no move to suggest.");
      const isGuess = solution?.result === "unknown";
      const away = count(solution?.route?.length ?? 0, "move");
      const distance =
        solution?.result === "found"
          ? `A win is ${away} away, though a shorter one may exist.`
          : solution?.route && `A win is ${away} away.`;
      this.point(
        move,
        isGuess ? "The solver used up its budget, so this is a guess." : sentences(distance, "Hint:"),
      );
    });
  }

  solve(): void {
    const { level, message, root, watch } = this.host;
    this.ask(async (signal) => {
      const solution = await this.findSolution(signal);
      const { route, routes, result } = solution;
      if (!route?.[0]) return message.say(this.noRoute(solution), "bad");
      const length = count(route.length, "move");
      const proof =
        result === "found"
          ? `This win takes ${length}. The solver used up its budget before it could prove that none is shorter.`
          : sentences(
              `The shortest win from here takes ${length}.`,
              routes !== undefined &&
                (routes === 1
                  ? "No other route is as short."
                  : `This is one of ${figure(routes)} such routes.`),
            );
      this.point(route[0], "Begin here:");
      const steps = route.map((move) => h("li", null, moveName(move, level)));
      openDialog({
        title: "Solution",
        body: [h("p", null, proof), h("ol", { class: "play-list" }, steps)],
        actions: [
          { label: "I will play it", run() {} },
          { label: "Play it for me", icon: "play", look: "primary", run: () => watch(route) },
        ],
        parent: root,
      });
    });
  }

  /** Lists the legal moves. Choosing one plays it. */
  list(): void {
    const { session, level, root, play } = this.host;
    const { legal, cells } = session.snapshot();
    const item = (move: Move) => {
      const size = level.mode === "tap" && session.group(Number(move))?.cells.length;
      const onclick = () => {
        dialog.close();
        play(move);
      };
      const name = `${moveName(move, level, cells)}${size ? `, a group of ${size}` : ""}`;
      return h("li", null, h("button", { type: "button", class: "button", onclick }, name));
    };
    const body = h("ul", { class: "play-moves" }, legal.map(item));
    const dialog = openDialog({ title: count(legal.length, "legal move"), body, parent: root });
  }

  /** A route that is not proved shortest is kept while it is followed, since another search may find a longer one. */
  private async findSolution(signal: AbortSignal): Promise<Solution> {
    const { session } = this.host;
    const played = session.route();
    const { line = [], solution } = this.found ?? {};
    const isFollowed =
      played.length >= line.length - (solution?.route?.length ?? 0) &&
      played.every((move, index) => move === line[index]);
    if (solution && isFollowed && played.length < line.length)
      return { result: "found", route: line.slice(played.length), states: 0, stored: 0 };
    const fresh = await findSolution(session, signal);
    if (fresh.result === "found") this.found = { line: [...played, ...(fresh.route ?? [])], solution: fresh };
    return fresh;
  }

  private async ask(answer: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.search = new AbortController();
    const { signal } = this.search;
    this.host.message.say("Thinking…");
    this.isAsked = true;
    try {
      await answer(signal);
      this.host.onAdvice?.();
    } catch (error) {
      if (!signal.aborted) this.host.message.say(`No advice: ${causeOf(error)}.`, "bad");
    }
    if (!signal.aborted) this.isAsked = false;
  }

  private point(move: Move, preface: string): void {
    const { level, board, message } = this.host;
    board.mark({ hint: cellsOf(move) });
    board.beckon(cellsOf(move));
    message.say(`${preface} ${moveName(move, level)}.`, "good");
  }

  private noRoute({ result, at_least }: Solution): string {
    const wayOut = this.host.session.snapshot().can_undo ? "Undo or restart." : "";
    return result === "unsolvable"
      ? sentences("The solver proved that there is no win from here.", wayOut)
      : sentences(
          "The solver used up its budget before it found a win.",
          Boolean(at_least) && `Any win takes at least ${count(at_least ?? 0, "move")}.`,
        );
  }
}
