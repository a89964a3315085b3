import "./styles/index.css";
import "./app/app.css";
import { followSettings } from "./app/appearance";
import { watchForBossKey } from "./app/boss";
import { reportStorageTrouble } from "./app/notices";
import { fetchPart, prepareOffline } from "./app/offline";
import { startRouter } from "./app/router";
import { showRoute } from "./app/routes";
import { loadEngine } from "./engine";
import { showProblem, TRY_AGAIN } from "./screens/problem";
import { site } from "./site/game";
import { readAll } from "./store/backup";
import { forgetOldLinks } from "./store/hand";
import { watchOtherTabs } from "./store/storage";
import { shieldControls } from "./ui";

watchForBossKey();
shieldControls();
reportStorageTrouble();
watchOtherTabs();
followSettings();

async function start(): Promise<void> {
  readAll();
  forgetOldLinks();
  const [screens] = site ? await fetchPart(Promise.all([import("./site"), loadEngine()])) : [];
  const firstScreen = startRouter(site && screens ? await screens.openSite(site) : showRoute);
  prepareOffline(firstScreen);
}

start().catch((error) =>
  showProblem(document.querySelector("main") ?? document.body, "Gemfall could not start", error, TRY_AGAIN),
);
