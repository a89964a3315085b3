import "./styles/index.css";
import "./app/app.css";
import { followSettings } from "./app/appearance";
import { watchForBossKey } from "./app/boss";
import { reportStorageTrouble } from "./app/notices";
import { prepareOffline } from "./app/offline";
import { startRouter } from "./app/router";
import { showRoute } from "./app/routes";
import { loadEngine } from "./engine";
import { showProblem } from "./screens/problem";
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

loadEngine().then(
  async () => {
    readAll();
    forgetOldLinks();
    startRouter(site ? await (await import("./site")).openSite(site) : showRoute);
    prepareOffline();
  },
  (error) =>
    showProblem(document.querySelector("main") ?? document.body, "Gemfall could not start", error, {
      label: "Try again",
      href: "./",
    }),
);
