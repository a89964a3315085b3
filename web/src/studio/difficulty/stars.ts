import { count } from "../../app/words";
import { type BotKind, type Report, run, type Setup } from "../../engine";
import type { Studio } from "../context";
import { Playtest, rewriteLevel } from "../engine";

/** A move that is saved must be worth this many ordinary ones, or a slow win outscores a quick one. */
const SAVED_MOVE_WORTH = 3;

/** Sets stars that the bot's wins reach, and that a quicker win earns more of. Returns what it did. */
export async function setStars({ editor, signal }: Studio, bot: BotKind, report: Report): Promise<string> {
  const { setup, text } = editor;
  if (!setup || !report.moves_to_win) return "No game was won, so there is nothing to go by.";
  if (setup.moves === null) {
    // With no limit a longer game always scores more, so stars go by the moves.
    const par = report.moves_to_win.p10;
    editor.change({ score_stars: null, meta: [...new Map(setup.meta).set("par", String(par))] });
    return `With no move limit, stars go by par: three for a win in ${count(par, "move")}.`;
  }
  const score_move_left = Math.max(setup.score_move_left, rewardFor(setup, report));
  const isRaised = score_move_left !== setup.score_move_left;
  const level = rewriteLevel(editor.whole, { ...setup, score_move_left });
  const { stars } = isRaised ? await measure(level, bot, report.games, signal) : report;
  if (editor.text !== text) return "The level changed meanwhile, so its stars are as they were.";
  if (!stars) return "Its wins score too little for three stars.";
  editor.change({ score_move_left, score_stars: stars });
  const reward = isRaised ? `, with ${count(score_move_left, "point")} for each move left` : "";
  return `Stars at ${stars.map((score) => score.toLocaleString("en")).join(", ")} points${reward}.`;
}

/** The points for each move left that make haste pay, as a round number; 0 if the level's own do. */
function rewardFor(setup: Setup, { score, moves, wins, moves_left }: Report): number {
  const bonuses = wins * (setup.score_win + setup.score_move_left * (moves_left?.p50 ?? 0));
  const perMove = Math.max(score - bonuses, 0) / moves;
  if (!moves_left?.p90 || setup.score_move_left > perMove) return 0;
  const wanted = Math.max(SAVED_MOVE_WORTH * perMove, 10);
  return Math.min(Number(wanted.toPrecision(1)), 1_000_000);
}

async function measure(level: string, bot: BotKind, games: number, signal: AbortSignal): Promise<Report> {
  const tally = await run("playGames", { level, bot, first: 0, end: games }, signal);
  const playtest = new Playtest(level, bot);
  try {
    playtest.add(tally);
    return playtest.report();
  } finally {
    playtest.free();
  }
}
