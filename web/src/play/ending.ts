import "./ending.css";
import { count } from "../app/words";
import type { Level, Snapshot } from "../engine";
import { type Action, button, h, iconButton, star, stars } from "../ui";
import { GoalCounter } from "./goals";
import type { Outcome, Player, PlayOptions, PlaySettings } from "./options";
import { causeOfLoss, figure, standing, stillNeeded } from "./words";

const SOLVERS_WIN = ["Solved", "The solver played it. Now win it yourself, and it will count."];

interface Host {
  level: Level;
  player: Player;
  settings: PlaySettings;
  options: PlayOptions;
  /** The offer of more moves, if there is one. */
  moreMoves: Action | undefined;
  restart(): void;
  undo(): void;
  close(): void;
}

function outcomeOf({ status, score, moves, stars }: Snapshot, level: Level): Outcome {
  return { won: status === "won", score, moves, stars: level.stars || level.meta.par ? stars : null };
}

/** As {@link story}, of a game that was only watched. */
function replayStory(state: Snapshot, level: Level): [string, string] {
  if (state.status === "playing")
    return ["End of the replay", `The game was left here. ${standing(state, level)}`];
  if (state.status === "locked") return ["Locked", "That was one mistake too many."];
  const [, line] = story(state, level);
  return [state.status === "won" ? "A win" : "Game over", line];
}

/** A title, and a line that says how it went. */
function story(state: Snapshot, level: Level): [string, string] {
  const { has_goal, meta } = level;
  const { status, moves, moves_left, goals } = state;
  const played = count(moves, "move");
  if (status === "won") {
    if (meta.par) return ["You won!", `In ${played}. Par is ${meta.par}.`];
    if (moves_left === null) return ["You won!", `In ${played}.`];
    return [
      "You won!",
      moves_left ? `With ${count(moves_left, "move")} to spare.` : "On the very last move.",
    ];
  }
  if (status === "locked") return ["Locked", "That was one mistake too many. A fresh start costs nothing."];
  if (!has_goal) return ["Well played", `${count(state.cleared, "gem")} cleared in ${played}.`];
  const isClose = goals.every(({ has, needs }) => has >= 0.8 * needs);
  return [
    isClose ? "So close!" : "Not this time",
    `${causeOfLoss(state, level)}, with ${stillNeeded(state, level)} to go.`,
  ];
}

/** The panel that closes a game. It is no modal dialog: the rest of the screen stays in reach. */
export function endingPanel(state: Snapshot, host: Host): HTMLElement {
  const { level, player, settings, options, moreMoves, restart, undo, close } = host;
  const outcome = outcomeOf(state, level);
  const isSolversWin = outcome.won && player === "solver";
  const { note, actions = [] } = options.ending?.(outcome) ?? {};
  const [title, line] = isSolversWin
    ? SOLVERS_WIN
    : (player === "replay" ? replayStory : story)(state, level);
  const isLoss = level.has_goal && !outcome.won;
  const again: Action = {
    label: options.replay ? "Watch again" : isLoss ? "Try again" : "Play again",
    icon: "restart",
    look: moreMoves || actions.some(({ look }) => look === "primary") ? undefined : "primary",
    run: restart,
  };
  const all = [...(moreMoves ? [moreMoves] : []), ...actions, again];
  if (state.can_undo && !options.replay) all.push({ label: "Take back a move", icon: "undo", run: undo });
  const weight = ({ look }: Action) => Number(look === "primary") - Number(look === "quiet");
  const ordered = all.toSorted((a, b) => weight(b) - weight(a));
  const goals = state.goals.map((goal) => new GoalCounter(goal, level, settings.letters, false).element);
  const hasStars = outcome.won ? !isSolversWin : !isLoss && outcome.stars !== null;
  const sockets = h(
    "span",
    { class: "stars", "aria-hidden": true },
    [0, 1, 2].map(() => star(false)),
  );
  const rank = options.headingLevel === 2 ? "h3" : "h2";
  return h(
    "section",
    { class: `ending ${outcome.won ? "won" : ""}`, "aria-label": "Result" },
    iconButton("close", "See the board", close),
    hasStars && h("div", { class: "ending-crown" }, sockets, stars(state.stars)),
    h(rank, { class: "ending-title", tabindex: -1 }, title),
    isLoss && h("ul", { class: "goals" }, goals),
    h("p", null, line),
    outcome.won &&
      state.boosters > 0 &&
      h("p", { class: "chip" }, `Won with ${count(state.boosters, "booster")}`),
    state.score > 0 && h("p", { class: "ending-score" }, h("b", null, figure(state.score)), " points"),
    note && h("div", { class: "ending-note" }, note),
    h("div", { class: "ending-actions" }, ordered.map(button)),
  );
}
