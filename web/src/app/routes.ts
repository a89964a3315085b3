import { showHome } from "../screens/home";
import { showJourney } from "../screens/journey";
import { showProblem } from "../screens/problem";
import { showPuzzles } from "../screens/puzzles";
import { fetchPart } from "./offline";
import type { ShowRoute, Visit } from "./router";

type Screen = (visit: Visit, part: string) => void | Promise<void>;
type Later = typeof import("../screens/later");

function later(name: keyof Later): Screen {
  return async (visit, part) => {
    const screens = await fetchPart(import("../screens/later"));
    if (!visit.signal.aborted) await screens[name](visit, part);
  };
}

const ROUTES: [RegExp, Screen][] = [
  [/^\/$/, showHome],
  [/^\/journey$/, showJourney],
  [/^\/puzzles$/, showPuzzles],
  [/^\/daily$/, later("showDaily")],
  [/^\/daily\/(.+)$/, later("showDailyGame")],
  [/^\/help$/, later("showHelp")],
  [/^\/level\/(.+)$/, later("showLevel")],
  [/^\/studio$/, later("showStudio")],
  [/^(\/\w+\?.*)$/, later("showLink")],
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
