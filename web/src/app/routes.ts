import { loadEngine } from "../engine";
import { showProblem, TRY_AGAIN } from "../screens/problem";
import { fetchPart, MissingPart } from "./offline";
import type { ShowRoute, Visit } from "./router";

type Screen = (visit: Visit, part: string) => void | Promise<void>;
type Later = typeof import("../screens/later");

function later(name: keyof Later): Screen {
  return async (visit, part) => {
    const [screens] = await fetchPart(Promise.all([import("../screens/later"), loadEngine()]));
    if (!visit.signal.aborted) await screens[name](visit, part);
  };
}

function list(name: keyof typeof import("../screens/lists")): Screen {
  return async (visit) => {
    const screens = await fetchPart(import("../screens/lists"));
    if (!visit.signal.aborted) screens[name](visit);
  };
}

const ROUTES: [RegExp, Screen][] = [
  [/^\/$/, list("showHome")],
  [/^\/journey$/, list("showJourney")],
  [/^\/puzzles$/, list("showPuzzles")],
  [/^\/daily$/, later("showDaily")],
  [/^\/daily\/(.+)$/, later("showDailyGame")],
  [/^\/help$/, later("showHelp")],
  [/^\/level\/(.+)$/, later("showLevel")],
  [/^\/studio$/, later("showStudio")],
  [/^\/studio\/(.+)$/, later("showFolder")],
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
    if (visit.signal.aborted) return;
    if (error instanceof MissingPart) showProblem(visit.root, "Gemfall could not start", error, TRY_AGAIN);
    else showProblem(visit.root, "This cannot be opened", error);
  }
};
