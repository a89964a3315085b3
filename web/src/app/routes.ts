import { showLevel, showLink, showStudio } from "../screens/game";
import { showProblem } from "../screens/problem";
import { FIRST_PUZZLE } from "./catalog";
import type { ShowRoute, Visit } from "./router";

const ROUTES: [RegExp, (visit: Visit, part: string) => void | Promise<void>][] = [
  [/^\/$/, (visit) => showLevel(visit, FIRST_PUZZLE)],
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
