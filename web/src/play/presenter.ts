import "./banner.css";
import { count } from "../app/words";
import { pieceName } from "../art";
import { type BoardOptions, BoardView, type Marks, placeName } from "../board";
import { type GameEvent, type Level, type Outcome, positionOf, type Session, type Snapshot } from "../engine";
import { fill, h, icon } from "../ui";
import { Curtain } from "./curtain";
import { Finale } from "./finale";
import { pictureOf } from "./goals";
import { Hud } from "./hud";
import { Message } from "./message";
import type { Player, PlayOptions, PlaySettings } from "./options";
import { openQueue } from "./queue";
import { Sounds } from "./sound";
import * as words from "./words";

export const MAX_CELL = 108;

/** Shows, says and sounds what each input did. */
export class Presenter {
  readonly board: BoardView;
  readonly hud: Hud;
  readonly message: Message;
  readonly finale: Finale;
  readonly curtain = new Curtain(() => this.board.focus());
  private readonly session: Session;
  /** The cell under the mouse or the keyboard's focus. */
  private pointed: number | null = null;
  private isFrozen = false;
  private isStill = false;
  readonly sounds = new Sounds();
  /** The board, and the word that explains a shuffle. */
  readonly stage: HTMLElement;
  player: Player;
  private readonly banner = h("div", { class: "play-banner", "aria-hidden": true });

  constructor(
    private readonly level: Level,
    { session, settings, best, replay, isSolvers }: PlayOptions,
    input: Partial<BoardOptions>,
  ) {
    this.player = replay ? "replay" : isSolvers ? "solver" : "you";
    this.session = session;
    this.board = new BoardView({
      ...input,
      label: `Board, ${count(level.height, "row")} by ${count(level.width, "column")}`,
      selectable: level.mode === "swap",
      maxCell: MAX_CELL,
      onHover: (cell) => this.point(cell),
      onShown: (event) => this.follow(event),
    });
    this.board.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.board.element.contains(relatedTarget as Node | null)) this.point(null);
    });
    this.hud = new Hud(level, settings, best, this.board, () => openQueue(session, this.stage));
    this.finale = new Finale({ level, board: this.board, hud: this.hud, sounds: this.sounds });
    this.message = new Message(
      replay ? `A replay of ${count(replay.length, "move")}.` : words.howToPlay(level),
    );
    this.stage = h("div", { class: "play-stage" }, this.board.element, this.banner);
  }

  configure(settings: PlaySettings, state: Snapshot): void {
    this.isStill = settings.reducedMotion;
    this.board.finish();
    this.board.configure(settings);
    this.hud.reset(state, settings);
  }

  mark({ cursor, selected, status }: Snapshot): void {
    this.isFrozen = status !== "playing" || this.player === "replay";
    this.board.mark({ cursor, selected, frozen: this.isFrozen, group: this.pointedGroup() });
  }

  /** In a tap level, shows what a tap on this cell would clear. */
  point(cell: number | null): void {
    if (cell === this.pointed) return;
    this.pointed = cell;
    if (this.level.mode === "tap") this.board.mark({ group: this.pointedGroup() });
  }

  destroy(): void {
    this.finale.clear();
    this.sounds.turn(false);
    this.board.destroy();
  }

  /** Shows a position that no move led to. */
  begin(state: Snapshot, entrance: "pour" | "grow", news: string): void {
    this.board.show(positionOf(this.level, state), entrance);
    this.hud.reset(state);
    if (state.moves === 0 && this.player === "solver") this.player = "you";
    fill(this.banner);
    this.finale.clear();
    const reason = state.refusal && words.refusalReason(state.refusal, this.level);
    this.tell(state, news && words.sentences(news, words.standing(state, this.level)), reason ?? "");
  }

  /** A ribbon with the goal crosses a new game as its gems pour in. It takes no press and holds nothing up. */
  announce({ moves, goals }: Snapshot): void {
    if (moves > 0 || this.isStill) return;
    const parts = goals.map((goal) => {
      const picture = pictureOf(goal, this.level, false, 64);
      return h("span", null, picture, words.figure(goal.needs));
    });
    fill(this.banner, h("p", { class: "goal-ribbon" }, h("b", null, "Goal"), parts));
  }

  /** Resolves once the outcome has been shown. */
  async present(outcome: Outcome, before: Snapshot, after: Snapshot): Promise<void> {
    const { board, hud, message, sounds, level } = this;
    switch (outcome.type) {
      case "selected": {
        const name = pieceName(after.cells[outcome.cell] ?? "", level.kinds);
        message.whisper(`${name} selected at ${placeName(outcome.cell, level.width)}.`);
        board.hurry();
        sounds.play("select");
        return;
      }
      case "released":
        message.whisper("Let go.");
        return;
      case "fixed":
        message.say(words.fixedReason(positionOf(level, after), outcome.cell, level));
        sounds.play("refuse");
        return board.refuse([outcome.cell], false);
      case "refused": {
        const { cells, refusal } = outcome;
        this.tell(
          after,
          "",
          words.sentences(words.refusalReason(refusal, level), words.mistakesMade(after, level)),
        );
        hud.showAttempt(after);
        sounds.play("refuse");
        return board.refuse(cells, refusal !== "not_adjacent" && refusal !== "not_movable");
      }
      case "played": {
        const { events } = outcome;
        fill(this.banner);
        const report = words.moveReport(events, after.cleared - before.cleared, level);
        const isShuffled = events.some(({ type }) => type === "shuffle");
        const unseen = words.sentences(report, after.status !== "won" && words.standing(after, level));
        if (isShuffled && !after.blocked) message.say(words.SHUFFLED, "plain", unseen);
        else this.tell(after, unseen);
        board.brace();
        hud.expect(events, before, after);
        const play = (shown: readonly GameEvent[]) => board.play(shown, positionOf(level, after));
        const shown =
          after.status === "won" && !this.isStill ? this.finale.play(events, after, play) : play(events);
        message.holdUntil(shown);
        return shown;
      }
      case "undone":
        return this.begin(after, "grow", "Move taken back.");
      case "restarted":
        return this.begin(after, "pour", "Restarted.");
    }
  }

  private pointedGroup(): Marks["group"] {
    const cell = this.isFrozen || this.level.mode !== "tap" ? null : this.pointed;
    const group = cell === null ? null : this.session.group(cell);
    return group && cell !== null ? { cell, cells: group.cells, makes: group.piece ?? group.makes } : null;
  }

  private tell(state: Snapshot, unseen: string, trouble = ""): void {
    const verdict = words.verdict(state, this.level, this.player);
    const tone = state.status === "won" ? "good" : trouble || state.blocked ? "bad" : "plain";
    this.message.say(words.sentences(trouble, verdict), tone, unseen);
  }

  private follow(event: GameEvent): void {
    this.sounds.follow(event, this.level.kinds);
    if (event.type === "end" && event.status === "won" && !this.isStill) this.finale.begin();
    this.hud.follow(event);
    if (event.type === "shuffle") fill(this.banner, h("p", null, icon("shuffle"), "No moves: shuffling"));
  }
}
