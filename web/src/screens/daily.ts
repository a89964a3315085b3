import "./daily.css";
import { addDays, dateOf, formatDate, isDate, longestStreak, streak, today } from "../app/calendar";
import { go, type Visit } from "../app/router";
import { share } from "../app/share";
import { causeOf, count } from "../app/words";
import { dailyPuzzle, levelOf, positionOf, startSession } from "../engine";
import { dailyId } from "../store/hand";
import { type Day, days, games } from "../store/progress";
import { type Action, button, fill, h, icon } from "../ui";
import { keepFresh } from "./frame";
import { showSavedGame } from "./game";
import { preview } from "./preview";
import { showScenicPage } from "./scenic";

/** The chapter whose scenery stands behind: the harbour. */
const SCENE = 2;

const made = new Map<string, string>();

async function puzzleOf(date: string, signal: AbortSignal): Promise<string> {
  const text = made.get(date) ?? games.get(dailyId(date))?.level ?? (await dailyPuzzle(date, signal));
  made.set(date, text);
  signal.throwIfAborted();
  return text;
}

const longDate = (date: string) => formatDate(date, { weekday: "long", day: "numeric", month: "long" });

function resultOf({ moves, retries, advised }: Day): string {
  const tries = retries ? `after ${count(retries, "retry", "retries")}` : "first try";
  return `Solved in ${count(moves, "move")}, ${tries}${advised ? ", with help" : ""}`;
}

/** Says how it went, and nothing of the board or the route. */
function shareResult(date: string, day: Day): Action {
  const lines = [
    `Gemfall daily ${date}`,
    `${"💎".repeat(day.moves)} ${resultOf(day)}`,
    date === today() && streak() > 1 && `🔥 ${count(streak(), "day")} in a row`,
    new URL(`#/daily/${date}`, location.href).href,
  ];
  const text = lines.filter(Boolean).join("\n");
  return { label: "Share result", icon: "share", look: "primary", run: () => share("Your result", text) };
}

/** Today's puzzle, the streak and the past week. */
export function showDaily(visit: Visit): void {
  keepFresh(visit, () => {
    const date = today();
    const day = days.get(date);
    const picture = h("div", { class: "daily-picture" });
    const about = h("p", { role: "status" }, day ? `${resultOf(day)}.` : "Making today’s puzzle…");
    const play = h(
      "a",
      { class: day ? "button" : "button go large", href: `#/daily/${date}` },
      day ? "Play again" : "Play",
    );
    showScenicPage(
      visit.root,
      SCENE,
      "Daily puzzle",
      null,
      h(
        "div",
        { class: "daily" },
        h(
          "section",
          { class: "daily-today velvet" },
          picture,
          h(
            "div",
            { class: "daily-words" },
            h("h2", null, longDate(date)),
            about,
            h("div", { class: "daily-actions" }, day && button(shareResult(date, day)), play),
          ),
        ),
        h("section", { class: "card daily-record" }, h("h2", null, "Your week"), week(date), figures()),
        h("p", { class: "soft" }, "The same puzzle for everyone, made on this device from the date."),
      ),
    );
    puzzleOf(date, visit.signal).then(
      (text) => {
        const session = startSession(text);
        fill(picture, preview(positionOf(levelOf(session), session.snapshot()), 240));
        if (!day) fill(about, `There is exactly one way to win in ${session.level.meta.par} moves.`);
      },
      (error) => fill(about, `Today’s puzzle could not be made: ${causeOf(error)}.`),
    );
  });
}

function week(last: string): HTMLElement {
  const dates = [-6, -5, -4, -3, -2, -1, 0].map((ago) => addDays(last, ago));
  const entry = (date: string) => {
    const day = days.get(date);
    const mark = day && (day.onTime ? "solved" : "solved late");
    return h(
      "a",
      { href: `#/daily/${date}`, class: mark, "aria-current": date === last ? "date" : null },
      h("span", null, formatDate(date, { weekday: "short" })),
      h("b", null, mark ? icon("check") : formatDate(date, { day: "numeric" })),
      mark && h("span", { class: "visually-hidden" }, mark),
      day && !day.onTime && h("small", { "aria-hidden": true }, "late"),
    );
  };
  return h(
    "ol",
    { class: "daily-week" },
    dates.map((date) => h("li", null, entry(date))),
  );
}

function figures(): HTMLElement {
  const all = { Streak: streak(), "Longest streak": longestStreak(), Solved: days.ids().length };
  return h(
    "dl",
    { class: "daily-figures" },
    Object.entries(all).map(([name, figure]) => h("div", null, h("dt", null, name), h("dd", null, figure))),
  );
}

/** Plays the puzzle of a date. */
export async function showDailyGame(visit: Visit, date: string): Promise<void> {
  if (!isDate(date)) throw new Error("this address names no date");
  // A friend further east may already be on tomorrow's.
  if (date > addDays(today(), 1)) throw new Error("that day’s puzzle is not out yet");
  showScenicPage(
    visit.root,
    SCENE,
    "Daily puzzle",
    null,
    h("p", { class: "soft", role: "status" }, "Making the puzzle…"),
  );
  showSavedGame(visit, {
    id: dailyId(date),
    text: await puzzleOf(date, visit.signal),
    options: (hand) => ({
      title: formatDate(date, { day: "numeric", month: "long" }),
      eyebrow: "Daily puzzle",
      back: { label: "Daily puzzle", run: () => go("/daily") },
      onChange() {
        const { status, moves } = hand.session.snapshot();
        const { retries, begun, advised } = hand.record;
        if (status === "won") days.put(date, { moves, retries, advised, onTime: dateOf(begun) <= date });
      },
      ending({ won }) {
        const day = days.get(date);
        if (!won || !day) return {};
        const note = day.onTime && streak() > 0 && `Your streak: ${count(streak(), "day")}`;
        return { note, actions: [shareResult(date, day)] };
      },
    }),
  });
}
