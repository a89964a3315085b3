import { loadEngine } from "../engine";
import { showProblem, TRY_AGAIN } from "../screens/problem";
import { fetchPart, MissingPart } from "./offline";
import type { ShowRoute, Visit } from "./router";

type Screen = (visit: Visit, part: string) => void | Promise<void>;

/** A screen out of a part of the page that is fetched when it is first needed, with the engine if asked. */
function from<Name extends string>(
  part: () => Promise<NoInfer<Record<Name, Screen>>>,
  name: Name,
  load?: typeof loadEngine,
): Screen {
  return async (visit, rest) => {
    const [screens] = await fetchPart(Promise.all([part(), load?.()]));
    if (!visit.signal.aborted) await screens[name](visit, rest);
  };
}

const lists = () => import("../screens/lists");
const games = () => import("../screens/games");
const daily = () => import("../screens/daily");
const help = () => import("../screens/help");

const ROUTES: [RegExp, Screen][] = [
  [/^\/$/, from(lists, "showHome")],
  [/^\/journey$/, from(lists, "showJourney")],
  [/^\/puzzles$/, from(lists, "showPuzzles")],
  [/^\/daily$/, from(daily, "showDaily", loadEngine)],
  [/^\/daily\/(.+)$/, from(daily, "showDailyGame", loadEngine)],
  [/^\/help$/, from(help, "showHelp", loadEngine)],
  [/^\/level\/(.+)$/, from(games, "showLevel", loadEngine)],
  [/^\/studio$/, from(games, "showStudio", loadEngine)],
  [/^\/studio\/(.+)$/, from(games, "showFolder", loadEngine)],
  [/^(\/\w+\?.*)$/, from(games, "showLink", loadEngine)],
];

export const showRoute: ShowRoute = async (route, visit) => {
  try {
    for (const [pattern, show] of ROUTES) {
      const match = pattern.exec(route);
      if (match) return await show(visit, match[1] ?? "");
    }
    throw new Error("there is nothing at this address");
  } catch (error) {
    if (visit.signal.aborted) return;
    if (error instanceof MissingPart) showProblem(visit.root, "Gemfall could not start", error, TRY_AGAIN);
    else showProblem(visit.root, "This cannot be opened", error);
  }
};
