import type { Level, Move, Outcome, Session, Snapshot } from "../engine";
import { levelOf } from "../engine";
import { confirmDialog, h } from "../ui";
import { Adviser } from "./adviser";
import { Autoplay } from "./autoplay";
import { BoosterTray } from "./boosters";
import { Controls, type Tool } from "./controls";
import { endingPanel } from "./ending";
import { Hands } from "./hands";
import { openHelp } from "./help";
import { followKeys } from "./keys";
import { layOut } from "./layout";
import type { PlayOptions, PlayScreen, PlaySettings } from "./options";
import { Presenter } from "./presenter";
import { cellsOf, standing } from "./words";

/** A random game this far along cannot be played again, so Restart asks first. */
const PRECIOUS_MOVES = 5;

/** Joins the parts of a game on screen, and takes each outcome of the session to all of them. */
export class Screen implements PlayScreen {
  private readonly session: Session;
  private readonly level: Level;
  private readonly root: HTMLElement;
  private readonly view: Presenter;
  private readonly controls: Controls;
  private readonly hands: Hands;
  private readonly adviser: Adviser;
  private readonly autoplay: Autoplay;
  private readonly tray: BoosterTray | undefined;
  private readonly life = new AbortController();
  /** The moves that had been played when a replay began. */
  private readonly opening: Move[];
  private settings: PlaySettings;
  private state: Snapshot;
  /** Counts changes to the game, so that the end of an animation can tell whether it is old news. */
  private turn = 0;
  private isSuspended = false;
  private resumesAutoplay = false;

  constructor(
    parent: Element,
    private readonly options: PlayOptions,
  ) {
    const { session, settings, replay, chapter, stock } = options;
    const level = levelOf(session);
    this.session = session;
    this.level = level;
    this.settings = settings;
    this.state = session.snapshot();
    this.opening = session.route();
    this.view = new Presenter(level, options, {
      onChoose: (cell) => this.hands.choose(cell),
      onSwipe: (cell, way) => this.hands.swipe(cell, way),
      onFocus: (cell) => this.hands.focus(cell),
    });
    const { board, message } = this.view;
    this.controls = new Controls(level, options, (tool) => this.run(tool));
    this.tray =
      stock &&
      new BoosterTray(stock, {
        message,
        play: (move) => {
          const outcome = session.play(move);
          if (outcome.type === "played") this.apply(outcome);
          return outcome.type === "played";
        },
        onTaken: () => {
          this.apply(session.release());
          board.focus();
        },
      });
    this.hands = new Hands({
      session,
      level,
      view: this.view,
      tray: this.tray,
      isPlayersTurn: () => this.isPlayersTurn,
      cursor: () => this.state.cursor,
      onInput: () => this.beginInput(),
      apply: (outcome) => this.apply(outcome),
    });
    this.root = layOut(level, this.state, {
      view: this.view,
      controls: this.controls,
      boosters: this.tray?.element,
      chapter,
    });
    this.adviser = new Adviser({
      session,
      level,
      board,
      message,
      root: this.root,
      play: (move) => this.hands.play(move),
      watch: (route) => this.watch(route),
      onAdvice: options.onAdvice,
    });
    this.autoplay = new Autoplay({
      play: (move) => {
        const outcome = session.play(move);
        if (!replay) {
          this.view.player = "solver";
          options.onSolverMove?.();
        }
        return this.apply(outcome);
      },
      speed: () => this.settings.speed,
      onTurn: (next) => {
        this.controls.showAutoplay(this.autoplay);
        board.mark({ hint: next ? cellsOf(next) : [] });
      },
    });
    followKeys((command) => this.run(command), this.life.signal);

    parent.append(this.root);
    this.configure(settings);
    this.view.begin(this.state, "pour", "");
    if (chapter !== undefined && chapter >= 0) this.view.announce(this.state);
    this.mark();
    if (this.state.status !== "playing") this.showEnding();
    else if (replay) this.watch(replay);
    else if (options.isFirstGame) board.mark({ hint: cellsOf(this.state.legal.at(-1) ?? "") });
  }

  refresh(): void {
    this.options.stock?.recount();
    this.tray?.show(this.state);
  }

  configure(settings: PlaySettings): void {
    this.settings = settings;
    this.root.classList.toggle("still", settings.reducedMotion);
    this.view.sounds.turn(settings.sound && !this.isSuspended);
    this.view.configure(settings, this.state);
    this.controls.showSound(settings.sound);
    this.awaitPlayer();
  }

  suspend(suspended: boolean): void {
    if (suspended === this.isSuspended) return;
    this.isSuspended = suspended;
    if (suspended) {
      this.adviser.stop();
      this.resumesAutoplay = this.autoplay.isRunning;
    }
    if (this.resumesAutoplay) this.autoplay.run(!suspended);
    this.configure(this.settings);
  }

  destroy(): void {
    this.turn++;
    this.life.abort();
    this.adviser.stop();
    this.autoplay.load([]);
    this.view.destroy();
    this.root.remove();
  }

  private get isPlayersTurn(): boolean {
    return this.state.status === "playing" && !this.options.replay && !this.isSuspended;
  }

  private run(tool: Tool): void {
    const { view, autoplay } = this;
    if (this.isSuspended) return;
    const anyTime: Partial<Record<Tool, () => void>> = {
      restart: () => this.askToRestart(),
      undo: () => this.undo(),
      help: () => openHelp(this.level, this.state, this.root),
      goal: () => view.message.say(standing(this.state, this.level)),
      sound: () => this.toggleSound(),
      result: () => this.showEnding(),
      pause: () => autoplay.run(!autoplay.isRunning),
      step: () => {
        autoplay.run(false);
        autoplay.step();
      },
    };
    if (anyTime[tool]) anyTime[tool]();
    else if (tool !== "hint" && tool !== "solve" && tool !== "list") this.hands.press(tool);
    else if (this.isPlayersTurn) {
      this.takeOver();
      this.adviser[tool]();
    }
  }

  /** Stops a solution that is being played. */
  private takeOver(): void {
    if (this.autoplay.hasMore) this.autoplay.load([]);
  }

  private beginInput(): void {
    this.takeOver();
    if (!this.settings.sound && this.options.offersSound?.())
      this.controls.offerSound(() => this.toggleSound());
  }

  private async apply(outcome: Outcome): Promise<void> {
    if (outcome.type === "ignored") return;
    const [before, after] = [this.state, this.session.snapshot()];
    this.state = after;
    const isChange = ["played", "refused", "undone", "restarted"].includes(outcome.type);
    const turn = isChange ? ++this.turn : undefined;
    if (isChange) {
      this.options.onChange?.();
      this.adviser.stop();
      this.tray?.drop();
      if (outcome.type !== "refused" || after.status !== "playing") this.view.board.mark({ hint: [] });
    }
    const shown = this.view.present(outcome, before, after);
    this.mark();
    if (isChange) this.view.curtain.discard();
    await shown;
    if (turn !== this.turn) return;
    this.view.hud.catchUp(after);
    this.awaitPlayer();
    const isReplayed = this.options.replay && !this.autoplay.hasMore && outcome.type !== "restarted";
    if (after.status !== "playing" || isReplayed) this.showEnding();
  }

  private mark(): void {
    const focused = document.activeElement;
    this.view.mark(this.state);
    this.controls.showState(this.state);
    this.tray?.show(this.state);
    if (focused instanceof HTMLElement && focused.hidden) this.view.board.focus();
  }

  private awaitPlayer(): void {
    this.adviser.stopWaiting();
    if (this.settings.autoHint && this.isPlayersTurn) this.adviser.hintAfterPause();
  }

  private watch(route: readonly Move[]): void {
    this.autoplay.load(route);
    if (route.length === 1 && !this.options.replay) this.autoplay.step();
    else this.autoplay.run(true);
  }

  private undo(): void {
    if (this.options.replay) return;
    this.takeOver();
    this.apply(this.session.undo());
  }

  private async askToRestart(): Promise<void> {
    const isPrecious = this.isPlayersTurn && !this.level.is_fixed && this.state.moves >= PRECIOUS_MOVES;
    const warning = h("p", null, "This game will be given up.");
    if (isPrecious && !(await confirmDialog("Start again?", warning, "Restart"))) return;
    if (this.life.signal.aborted) return;
    const { replay, nextSeed } = this.options;
    const outcome = this.session.restart(replay ? undefined : nextSeed?.());
    if (replay) for (const move of this.opening) this.session.play(move);
    this.apply(outcome);
    this.watch(replay ?? []);
  }

  private toggleSound(): void {
    const sound = !this.settings.sound;
    this.configure({ ...this.settings, sound });
    this.options.onSettings?.({ sound });
    this.view.sounds.play("match");
  }

  private showEnding(): void {
    const { level, settings, options, state, view } = this;
    const actions = {
      moreMoves: this.tray?.offerMoves(state),
      restart: () => this.askToRestart(),
      undo: () => this.undo(),
      close: () => view.curtain.close(),
    };
    view.curtain.open(() =>
      endingPanel(state, { level, player: view.player, settings, options, ...actions }),
    );
    this.refresh();
  }
}
