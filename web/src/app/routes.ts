import { showDaily, showDailyGame } from "../screens/daily";
import { showHelp } from "../screens/help";
import { showHome } from "../screens/home";
import { showJourney } from "../screens/journey";
import { showLevel } from "../screens/level";
import { showLink, showStudio } from "../screens/link";
import { showProblem } from "../screens/problem";
import { showPuzzles } from "../screens/puzzles";
import type { ShowRoute, Visit } from "./router";

const ROUTES: [RegExp, (visit: Visit, part: string) => void | Promise<void>][] = [
  [/^\/$/, showHome],
  [/^\/journey$/, showJourney],
  [/^\/puzzles$/, showPuzzles],
  [/^\/daily$/, showDaily],
  [/^\/daily\/(.+)$/, showDailyGame],
  [/^\/help$/, showHelp],
  [/^\/level\/(.+)$/, showLevel],
  [/^\/studio$/, (visit) => showStudio(visit)],
  [/^(\/\w+\?.*)$/, showLink],
];

export const showRoute: ShowRoute = async (route, visit) => {
  try {
    for (const [pattern, show] of ROUTES) {
      const match = pattern.exec(route);
      if (match) return await show(visit, match[1] ?? "");
    }
    throw new Error("there is nothing at this address");
  } catch (error) {
    if (!visit.signal.aborted) showProblem(visit.root, "This cannot be opened", error);
  }
};
