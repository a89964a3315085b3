import "./home.css";
import starts from "catalog:starts";
import { BOOSTERS } from "../app/boosters";
import { setTitle } from "../app/boss";
import { formatDate, streak, today } from "../app/calendar";
import {
  chapterOf,
  chapters,
  featured,
  freePlay,
  journey,
  placeOf,
  puzzles,
  totalStars,
  unfinished,
} from "../app/catalog";
import { offlineLine } from "../app/offline";
import { nextStarGift } from "../app/rewards";
import type { Visit } from "../app/router";
import { count } from "../app/words";
import { pieceIcon } from "../art";
import { builtinEntry } from "../engine";
import { backdrop, colorsOf, trophyName } from "../scenery";
import { dailyId, lastPlayed } from "../store/hand";
import { bests, days, games, starsOf } from "../store/progress";
import { type Child, fill, h, icon, iconButton, stars } from "../ui";
import { keepFresh, starCount } from "./frame";
import { previewOf } from "./preview";
import { plinth } from "./prizes";
import { openSettings } from "./settings";

const CREST = ["E", "-", "R", "@", "S", "*", "T"];

export function showHome(visit: Visit): void {
  setTitle();
  keepFresh(visit, () => {
    const chapter = chapterOf(unfinished(journey())[0] ?? journey().at(-1) ?? "");
    visit.root.className = `home ${colorsOf(chapter)}`;
    fill(
      visit.root,
      h(
        "div",
        { class: "home-stage" },
        backdrop(chapter),
        h(
          "header",
          { class: "home-bar on-scenery" },
          starCount(totalStars(journey()), journey().length),
          h(
            "a",
            { class: "icon-button quiet", href: "#/help", "aria-label": "Help", title: "Help" },
            icon("help"),
          ),
          iconButton("settings", "Settings", openSettings),
        ),
        h(
          "h1",
          { class: "wordmark" },
          h(
            "span",
            { class: "crest" },
            CREST.map((piece) => pieceIcon(piece, 96)),
          ),
          "Gemfall",
        ),
        quest(chapter),
        hero(),
      ),
      h(
        "div",
        { class: "home-more" },
        h(
          "nav",
          { class: "home-modes", "aria-label": "Ways to play" },
          journeyTile(),
          puzzlesTile(),
          dailyTile(),
        ),
        featured().map(featuredCard),
        h("section", { class: "home-free" }, h("h2", null, "Free play"), freePlay().map(freeCard)),
        h(
          "footer",
          { class: "home-foot card" },
          h("a", { class: "button", href: "#/studio" }, icon("pencil"), "Make your own level"),
          h(
            "p",
            { class: "soft" },
            "No adverts, no account, no lives to wait for. Nothing leaves this device.",
          ),
          offlineLine(),
        ),
      ),
    );
  });
}

/** The game that was left in the middle, else the next level that is not yet won. Free play has no end to come back to. */
function offer(): { verb: string; title: string; route: string } {
  const daily = dailyId(today());
  const last = lastPlayed([daily, ...journey(), ...puzzles()]);
  const going = last && !games.get(last)?.over ? last : undefined;
  if (going === daily) return { verb: "Continue", title: "Daily puzzle", route: `/daily/${today()}` };
  const name = going ?? unfinished([...journey(), ...puzzles()])[0] ?? freePlay()[0] ?? "";
  const verb = going ? "Continue" : name === journey()[0] ? "Play" : "Play on";
  return { verb, title: `${placeOf(name).label} · ${builtinEntry(name).title}`, route: `/level/${name}` };
}

function hero(): HTMLElement {
  const { verb, title, route } = offer();
  return h(
    "div",
    { class: "hero" },
    h("h2", null, title),
    h("a", { class: "button go", href: `#${route}` }, verb),
  );
}

const won = (levels: string[]) => levels.length - unfinished(levels).length;

/** The trophy that is being played for, and the next booster. */
function quest(chapter: number): HTMLElement {
  const { title = "", levels = [] } = chapters()[chapter] ?? {};
  const gift = nextStarGift();
  const name = trophyName(chapter);
  return h(
    "div",
    { class: "quest" },
    plinth(chapter, true),
    h(
      "div",
      { class: "panel" },
      h("b", null, title),
      h(
        "span",
        { class: "quest-meter", style: `--done: ${won(levels) / levels.length}` },
        `${won(levels)} / ${levels.length}`,
      ),
      h(
        "small",
        null,
        unfinished(levels).length ? `Win them all for ${name.replace("The", "the")}` : `${name} is yours`,
      ),
      gift &&
        h(
          "small",
          null,
          pieceIcon(`booster ${gift.booster}`, 20),
          ` ${BOOSTERS[gift.booster].label} in ${count(gift.toGo, "star")}`,
        ),
    ),
  );
}

function tile(route: string, emblem: Child, title: string, state: Child): HTMLElement {
  return h(
    "a",
    { class: "panel lift home-mode", href: `#${route}` },
    h("span", { class: "home-emblem", "aria-hidden": true }, emblem),
    h("h2", null, title),
    h("p", null, state),
  );
}

function journeyTile(): HTMLElement {
  const all = journey();
  return tile(
    "/journey",
    pieceIcon("spare move", 56),
    "Journey",
    won(all) ? `${won(all)} of ${all.length}` : `${all.length} levels`,
  );
}

function puzzlesTile(): HTMLElement {
  const all = puzzles();
  return tile(
    "/puzzles",
    pieceIcon("@", 60),
    "Puzzles",
    won(all) ? `${won(all)} of ${all.length}` : "No luck needed",
  );
}

function dailyTile(): HTMLElement {
  const leaf = h(
    "span",
    { class: "home-date" },
    h("small", null, formatDate(today(), { month: "short" })),
    formatDate(today(), { day: "numeric" }),
  );
  const state = streak() > 0 ? `${streak()}-day streak` : "A new puzzle";
  return tile("/daily", leaf, "Daily", days.get(today()) ? `Solved · ${state}` : state);
}

function featuredCard(name: string): HTMLElement {
  return h(
    "a",
    { class: "panel lift home-featured", href: `#/level/${name}` },
    previewOf(starts[name]?.rows ?? [], 120),
    h(
      "div",
      null,
      h("h2", null, builtinEntry(name).title),
      h("p", null, "A small puzzle with nothing hidden. Can you find the way?"),
      starsOf(name) > 0 && stars(starsOf(name)),
    ),
  );
}

function freeCard(name: string): HTMLElement {
  const { rows = [], refill, limit } = starts[name] ?? {};
  const best = bests.get(name)?.score;
  const kind = refill === "none" ? "No refills" : limit ? `${limit} moves` : "Endless";
  return h(
    "a",
    { class: "panel lift", href: `#/level/${name}` },
    previewOf(rows, 140),
    h("h3", null, builtinEntry(name).title),
    h("p", null, best ? `Best ${best.toLocaleString("en")}` : kind),
  );
}
