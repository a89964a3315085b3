import { type BotKind, type Move, type Report, run, type Setup } from "../../engine";
import { type Child, fill, h, setText } from "../../ui";
import type { Studio } from "../context";
import { fileName } from "../drafts/files";
import { hasGoal, playOf } from "../editor";
import { failureText } from "../messages";
import { prefer, preferences } from "../preferences";
import { Baseline } from "./baseline";
import { Curve } from "./curve";
import { Insights } from "./insights";
import { Rates } from "./rates";
import { setStars } from "./stars";
import { Trial } from "./trial";
import { BOT_NAMES, percent } from "./words";

/** The bots start once the level has stood still for this long. */
const SETTLE_MS = 250;
/** New games are shown at most this often, so that the figures can be read. */
const REDRAW_MS = 250;
const GAME_COUNTS = [0, 100, 1000, 10_000];

export interface DifficultyHost {
  showHeat(heat: readonly number[] | null): void;
  watch(game: { title: string; seed: number; moves: readonly Move[] }): void;
}

/** How hard the level is, measured while it is drawn. */
export class DifficultyPanel {
  readonly element: HTMLElement;
  /** The chosen bot's win rate, for when the panel is out of sight. */
  readonly badge = h("span", { class: "studio-badge" });
  readonly #state = h("span");
  readonly #progress = h("progress", { "aria-label": "Games played" });
  readonly #command = h("code");
  readonly #obstacle = h("div", { class: "notice" });
  readonly #figures: HTMLElement;
  readonly #botTitle = h("h3");
  readonly #rates: Rates;
  readonly #curve: Curve;
  readonly #insights: Insights;
  #bot: BotKind = "greedy";
  #games = preferences().games;
  #showsHeat = false;
  #isHeld = false;
  #trial: Trial | undefined;
  /** Those of the last trial stay, dimmed, until the next has some. */
  #reports: ReadonlyMap<BotKind, Report> = new Map();
  /** The figures from before the last edit, to compare with. */
  #earlier: ReadonlyMap<BotKind, Report> = new Map();
  /** In a folder, those of the saved file take their place. */
  readonly #saved = new Baseline(() => this.#showSoon());
  /** What the trial is of. */
  #subject = "";
  /** Of the last level that had no error: its move limit, and why no bot plays it. */
  #limit: number | null = null;
  #obstacleText: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly host: DifficultyHost,
  ) {
    const { editor, signal } = studio;
    this.#rates = new Rates(this.#bot, (bot) => {
      this.#bot = bot;
      this.#show();
    });
    this.#curve = new Curve((moves, run) => editor.change({ moves }, run));
    this.#insights = new Insights({
      showHeat: (isShown) => {
        this.#showsHeat = isShown;
        this.#show();
      },
      watch: (seed, title) => this.#watch(seed, title),
      setStars: (report) => this.#setStars(report),
    });
    this.#figures = h(
      "div",
      { class: "studio-figures" },
      h("p", { class: "studio-state" }, this.#state, this.#progress),
      this.#rates.element,
      h("h3", null, "Win rate by move limit", h("small", null, "Click to set it")),
      this.#curve.element,
      this.#botTitle,
      this.#insights.element,
    );
    this.element = h(
      "div",
      { class: "studio-difficulty" },
      this.#obstacle,
      this.#figures,
      this.#gamesPicker(),
      h(
        "p",
        { class: "studio-small" },
        "Bots are not people: use their win rates to compare levels. Ranges are 95% intervals. The same figures: ",
        this.#command,
      ),
    );
    editor.opened.listen(() => {
      this.#stop();
      [this.#reports, this.#earlier, this.#subject] = [new Map(), new Map(), ""];
      [this.#limit, this.#obstacleText] = [null, undefined];
    });
    editor.watchPart(
      () => [editor.setup && playOf(editor.setup), editor.errors.length > 0],
      () => this.#follow(),
    );
    editor.watchPart(
      () => editor.target,
      () => this.#curve.showTarget(editor.target),
    );
    editor.watch(() => this.#showCommand());
    studio.level?.saved.listen(() => this.#pace());
    signal.addEventListener("abort", () => {
      this.#stop();
      this.#saved.stop();
    });
  }

  /** Leaves the processor to something else for a while. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#pace();
  }

  #gamesPicker(): HTMLElement {
    const options = GAME_COUNTS.map((games) => {
      const onchange = () => {
        this.#games = games;
        prefer({ games });
        this.#follow();
      };
      const input = h("input", {
        type: "radio",
        name: "studio-games",
        checked: games === this.#games,
        onchange,
      });
      return h("label", null, games ? games.toLocaleString("en") : "None", input);
    });
    return h(
      "fieldset",
      { class: "studio-field" },
      h("legend", null, "Games for each bot"),
      h("div", { class: "segmented" }, options),
    );
  }

  /**
   * Starts afresh, unless the edit was to something that no game depends on, such as a comment. An error
   * only pauses the bots, since most come and go with the typing.
   */
  #follow(): void {
    const { setup, whole, errors } = this.studio.editor;
    if (setup && !errors.length) {
      const subject = this.#subjectOf(setup);
      this.#limit = setup.moves;
      this.#obstacleText = obstacleOf(setup, this.#games);
      if (subject !== this.#subject) {
        this.#subject = subject;
        this.#stop();
        if (!this.#obstacleText) this.#timer = setTimeout(() => this.#start(whole), SETTLE_MS);
      }
    }
    this.#pace();
  }

  #start(level: string): void {
    const games = this.#games;
    this.#trial = new Trial(
      level,
      () => games,
      () => this.#showSoon(),
    );
    this.#pace();
  }

  #pace(): void {
    const { editor, folder, level } = this.studio;
    const mayPlay = !this.#isHeld && !editor.errors.length;
    if (mayPlay) this.#trial?.resume();
    else this.#trial?.pause();
    if (folder && level) {
      const { file } = level.current;
      const { setup, whole, errors } = folder.inspect(file);
      const subject = setup && !errors.length && hasGoal(setup) ? this.#subjectOf(setup) : undefined;
      this.#saved.set(subject, whole ?? folder.file(file)?.text ?? "");
      this.#saved.follow(this.#subject, this.#trial, this.#games, mayPlay);
    }
    this.#show();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#trial?.stop();
    this.#trial = undefined;
  }

  #subjectOf(setup: Setup): string {
    return `${this.#games} ${playOf(setup)}`;
  }

  #showSoon(): void {
    this.#redraw ??= setTimeout(() => this.#show(), REDRAW_MS);
  }

  #show(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    const { setup, errors } = this.studio.editor;
    const trial = this.#trial;
    if (trial?.reports.has(this.#bot) && trial.reports !== this.#reports) {
      [this.#earlier, this.#reports] = [this.#reports, trial.reports];
    }
    const isFresh = this.#reports === trial?.reports && !errors.length;
    const obstacle: Child = trial?.failure ? failureText(trial.failure) : this.#obstacleText;
    const report = obstacle ? undefined : this.#reports.get(this.#bot);

    fill(this.#obstacle, obstacle);
    this.#obstacle.hidden = !obstacle;
    this.#figures.hidden = Boolean(obstacle);
    this.#figures.classList.toggle("stale", !isFresh);
    setText(this.#state, this.#stateText());
    this.#progress.value = trial?.progress ?? 0;
    const isInFolder = Boolean(this.studio.level);
    this.#rates.show(
      this.#reports,
      isFresh ? (isInFolder ? this.#saved.reports : this.#earlier) : undefined,
      isInFolder,
    );
    this.#curve.show(this.#reports, this.#bot, this.#limit);
    setText(this.#botTitle, `How ${BOT_NAMES[this.#bot]} fares`);
    this.#insights.show(report, isFresh);
    this.#showCommand();
    setText(this.badge, report && !errors.length ? percent(report.win_rate, 0) : "");
    const fits = report && report.heat.length === setup?.board.length;
    this.host.showHeat(this.#showsHeat && fits ? report.heat : null);
  }

  #stateText(): string {
    if (this.studio.editor.errors.length) return "Waiting: the level has an error";
    if (this.#trial?.progress === 1) return "All games played";
    return this.#isHeld ? "Bots paused" : "Bots playing";
  }

  #showCommand(): void {
    const file = fileName(this.studio);
    const level = /^\w[\w./-]*$/.test(file) ? file : "LEVEL";
    const games = this.#reports.get(this.#bot)?.games ?? this.#games;
    setText(this.#command, `gemfall playtest ${level} --bot ${this.#bot} --games ${games}`);
  }

  async #setStars(report: Report): Promise<void> {
    const { voice, signal } = this.studio;
    voice.toast("Working out the stars…");
    try {
      voice.toast(await setStars(this.studio, this.#bot, report));
    } catch (error) {
      if (!signal.aborted) voice.dialog("The stars cannot be set", failureText(error));
    }
  }

  async #watch(seed: number, title: string): Promise<void> {
    const { editor, voice, signal } = this.studio;
    const [level, bot] = [editor.whole, this.#bot];
    try {
      const moves = await run("showGame", { level, bot, seed }, signal);
      if (level === editor.whole) this.host.watch({ title: `${title} by ${BOT_NAMES[bot]}`, seed, moves });
    } catch (error) {
      if (!signal.aborted) voice.dialog("That game cannot be shown", failureText(error));
    }
  }
}

function obstacleOf(setup: Setup, games: number): string | undefined {
  if (!hasGoal(setup)) return "Give the level a goal, and the bots will try to reach it.";
  return games ? undefined : "The bots are resting. Choose a number of games to wake them.";
}
