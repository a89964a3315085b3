import { setTitle } from "../app/boss";
import { today } from "../app/calendar";
import { chapters, journey, totalStars } from "../app/catalog";
import type { ShowRoute, Visit } from "../app/router";
import { showRoute } from "../app/routes";
import { count } from "../app/words";
import { setPictures } from "../art";
import { keepFresh, revealNext, starCount } from "../screens/frame";
import { chapterMap } from "../screens/journey";
import { openSettings } from "../screens/settings";
import { handSaved } from "../store/hand";
import { button, download, fill, h, iconButton, openDialog } from "../ui";
import type { Site } from "./game";
import { recordTry, results } from "./results";
import "./site.css";

/** The screens of a designer's game: its journey, its levels, and replays of them. */
export async function openSite(site: Site): Promise<ShowRoute> {
  handSaved.listen(recordTry);
  setPictures(new Map((await Promise.all(Object.entries(site.pictures).map(decoded))).flat()));
  return async (route, visit) =>
    /^\/(level\/|(play|replay)\?)/.test(route) ? showRoute(route, visit) : showMap(site, visit);
}

/** A picture that this browser cannot decode is left out, and its piece gets the art's stand-in. */
async function decoded([look, src]: [string, string]): Promise<[string, HTMLImageElement][]> {
  const image = h("img", { src });
  return image.decode().then(
    () => [[look, image]],
    () => [],
  );
}

function showMap({ title }: Site, visit: Visit): void {
  setTitle();
  visit.root.className = "page";
  keepFresh(visit, () =>
    fill(
      visit.root,
      h(
        "header",
        { class: "top-bar page-bar site-bar" },
        h("h1", null, title),
        starCount(totalStars(journey()), journey().length),
        button({ label: "Results", icon: "chart", look: "quiet", run: openResults }),
        iconButton("settings", "Settings", openSettings),
      ),
      chapters().map(chapterMap),
    ),
  );
  revealNext(visit.root);
}

function openResults(): void {
  const file = results();
  const wins = file.games.filter((game) => game.status === "won").length;
  const run = () =>
    download(`results-${today()}-${file.tester}.json`, JSON.stringify(file), "application/json");
  openDialog({
    title: "Your results",
    body: [
      h("p", null, `You have played ${count(file.games.length, "game")}, and won ${wins}.`),
      h(
        "p",
        { class: "soft" },
        "Nothing is sent anywhere. To help the designer, download your results and pass the file on. ",
        "It holds your moves and a random number that tells you from other testers, and nothing else about you.",
      ),
    ],
    actions: [{ label: "Download", icon: "download", look: "primary", run }],
  });
}
