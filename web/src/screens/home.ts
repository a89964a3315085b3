import "./home.css";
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
import type { Visit } from "../app/router";
import { count } from "../app/words";
import { pieceIcon } from "../art";
import { builtinLevel } from "../engine";
import { colorsOf, landscapeOf } from "../scenery";
import { dailyId, Hand, lastPlayed } from "../store/hand";
import { bests, days, games, starsOf } from "../store/progress";
import { type Child, fill, h, icon, iconButton, star, stars } from "../ui";
import { keepFresh } from "./frame";
import { preview, previewOf } from "./preview";
import { openSettings } from "./settings";

const HERO_PICTURE = 300;

export function showHome(visit: Visit): void {
  setTitle();
  visit.root.className = "page home";
  keepFresh(visit, () =>
    fill(
      visit.root,
      h(
        "header",
        { class: "top-bar" },
        h("h1", { class: "wordmark" }, pieceIcon("D", 40), "Gemfall"),
        h(
          "a",
          { class: "icon-button quiet", href: "#/help", "aria-label": "Help", title: "Help" },
          icon("help"),
        ),
        iconButton("settings", "Settings", openSettings),
      ),
      h("div", { class: "home-top" }, hero(), featured().map(featuredCard)),
      h(
        "nav",
        { class: "home-modes", "aria-label": "Ways to play" },
        journeyCard(),
        puzzlesCard(),
        dailyCard(),
      ),
      h(
        "section",
        null,
        h("h2", null, "Free play"),
        h("div", { class: "home-free" }, freePlay().map(freeCard)),
      ),
      h(
        "footer",
        { class: "home-foot" },
        h("a", { class: "button quiet", href: "#/studio" }, icon("pencil"), "Make your own level"),
        h(
          "p",
          { class: "soft" },
          "No adverts, no account, no lives to wait for. Nothing leaves this device.",
        ),
      ),
    ),
  );
}

interface Offer {
  id: string;
  verb: string;
  eyebrow: string;
  title: string;
  route: string;
  picture: HTMLElement;
}

/** The game that was left in the middle, else the next level that is not yet won. */
function offer(): Offer {
  const daily = dailyId(today());
  const last = lastPlayed([daily, ...journey(), ...puzzles()]);
  const hand = last && !games.get(last)?.over && Hand.resume(last);
  if (hand) {
    const going = { verb: "Continue", picture: preview(hand.session, HERO_PICTURE) };
    if (hand.id !== daily) return { ...describe(hand.id), ...going };
    return { id: daily, eyebrow: "Today", title: "Daily puzzle", route: `/daily/${today()}`, ...going };
  }
  const name = unfinished([...journey(), ...puzzles()])[0] ?? freePlay()[0] ?? "";
  const verb = name === journey()[0] ? "Play" : "Play on";
  return { ...describe(name), verb, picture: previewOf(name, HERO_PICTURE) };
}

function describe(name: string) {
  const { info } = builtinLevel(name);
  const eyebrow = [placeOf(name).label, info.meta.chapter].filter(Boolean).join(" · ");
  return { id: name, eyebrow, title: info.name, route: `/level/${name}` };
}

function hero(): HTMLElement {
  const { id, verb, eyebrow, title, route, picture } = offer();
  const [look, landscape] = [colorsOf(chapterOf(id)), landscapeOf(chapterOf(id))];
  return h(
    "section",
    { class: `hero ${look}` },
    h("div", { class: "hero-view" }, landscape, picture),
    h(
      "div",
      { class: "hero-words" },
      h("div", null, h("p", { class: "eyebrow" }, eyebrow), h("h2", null, title)),
      h("a", { class: "button primary large", href: `#${route}` }, icon("play"), verb),
    ),
  );
}

function featuredCard(name: string): HTMLElement {
  return h(
    "a",
    { class: "home-featured velvet lift", href: `#/level/${name}` },
    previewOf(name, 220),
    h(
      "div",
      null,
      h("h2", null, builtinLevel(name).info.name),
      h("p", null, "A small puzzle with nothing hidden. Can you find the way?"),
      starsOf(name) > 0 && stars(starsOf(name)),
    ),
  );
}

function modeCard(route: string, emblem: Child, title: string, state: Child, done?: number): HTMLElement {
  return h(
    "a",
    { class: "card lift home-mode", href: `#${route}` },
    h("span", { class: "home-emblem", "aria-hidden": true }, emblem),
    h(
      "div",
      null,
      h("h2", null, title),
      h("p", { class: "soft" }, state),
      done ? h("span", { class: "home-meter", style: `--done: ${done}` }) : null,
    ),
    icon("next"),
  );
}

const won = (levels: string[]) => levels.length - unfinished(levels).length;

function journeyCard(): HTMLElement {
  const all = journey();
  const state = won(all)
    ? `${won(all)} of ${all.length} levels · ${count(totalStars(all), "star")}`
    : `${all.length} levels in ${chapters().length} chapters`;
  return modeCard("/journey", star(true), "Journey", state, won(all) / all.length);
}

function puzzlesCard(): HTMLElement {
  const all = puzzles();
  const state = won(all) ? `${won(all)} of ${all.length} solved` : `${all.length} puzzles, no luck needed`;
  return modeCard("/puzzles", pieceIcon("@", 40), "Puzzles", state, won(all) / all.length);
}

function dailyCard(): HTMLElement {
  const leaf = h(
    "span",
    { class: "home-date" },
    h("small", null, formatDate(today(), { month: "short" })),
    formatDate(today(), { day: "numeric" }),
  );
  const state = days.get(today()) ? "Solved" : streak() ? "Ready" : "A new one every day";
  return modeCard("/daily", leaf, "Daily puzzle", [state, streak() > 0 && ` · ${streak()}-day streak`]);
}

function freeCard(name: string): HTMLElement {
  const { info } = builtinLevel(name);
  const best = bests.get(name)?.score;
  const kind =
    info.refill === "none" ? "No refills" : info.move_limit ? `${info.move_limit} moves` : "Endless";
  return h(
    "a",
    { class: "card lift", href: `#/level/${name}` },
    previewOf(name, 120),
    h(
      "div",
      null,
      h("h3", null, info.name),
      h("p", { class: "soft" }, best ? `Best ${best.toLocaleString("en")}` : kind),
    ),
  );
}
