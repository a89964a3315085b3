import { playSettings } from "../app/appearance";
import { followBossKey, setTitle } from "../app/boss";
import { go, type Visit } from "../app/router";
import { builtinLevel, readLink, type Session, startSession } from "../engine";
import type { PlayOptions, PlayScreen } from "../play/options";
import { changeSettings, settingsChanged } from "../store/settings";

const [play] = Object.values(
  import.meta.glob<(parent: HTMLElement, options: PlayOptions) => PlayScreen>("../play/index.ts", {
    eager: true,
    import: "mountPlay",
  }),
);
const [studio] = Object.values(
  import.meta.glob<(visit: Visit, level?: string) => Promise<void>>("../studio/index.ts", {
    import: "mountStudio",
  }),
);

function showGame({ root, signal }: Visit, session: Session, replay?: string[]): void {
  const { name, is_fixed } = session.level;
  setTitle(name);
  root.className = "full-screen";
  if (!play) throw new Error("there is no play screen");
  const screen = play(root, {
    session,
    replay,
    settings: playSettings(is_fixed),
    back: { label: "Home", run: () => go("/") },
    onSettings: ({ sound }) => sound === undefined || changeSettings({ sound }),
  });
  settingsChanged.listen(() => screen.configure(playSettings(is_fixed)), signal);
  followBossKey((isHidden) => screen.suspend(isHidden), signal);
  signal.addEventListener("abort", () => screen.destroy());
}

export function showLevel(visit: Visit, name: string): void {
  showGame(visit, startSession(builtinLevel(name).text));
}

export async function showLink(visit: Visit, fragment: string): Promise<void> {
  const link = readLink(fragment);
  if (link.kind === "studio") return showStudio(visit, link.level);
  showGame(
    visit,
    startSession(link.level, link.seed ?? undefined),
    link.kind === "replay" ? link.moves : undefined,
  );
}

export async function showStudio(visit: Visit, level?: string): Promise<void> {
  const mountStudio = await studio?.();
  if (!visit.signal.aborted) await mountStudio?.(visit, level);
}
