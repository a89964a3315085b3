import { playSettings } from "../app/appearance";
import { followBossKey, setTitle } from "../app/boss";
import { notify } from "../app/notices";
import { fetchPart } from "../app/offline";
import type { Visit } from "../app/router";
import { share } from "../app/share";
import { causeOf } from "../app/words";
import { loadLooks } from "../art";
import { isBaseKind } from "../art/kinds";
import { type Description, replayLink, type Session, startSession } from "../engine";
import { mountPlay } from "../play";
import type { PlayOptions } from "../play/options";
import { Hand } from "../store/hand";
import { isFirstTime } from "../store/seen";
import { changeSettings, settingsChanged } from "../store/settings";
import { changedElsewhere } from "../store/storage";
import type { Action } from "../ui";

export type GameOptions = Omit<PlayOptions, "session" | "settings">;

/** Fetches the art for a level's own kinds, if it has any. */
export async function fetchArt({ kinds }: Description): Promise<void> {
  if (!kinds.every(isBaseKind)) await fetchPart(loadLooks());
}

function openSettings(): void {
  fetchPart(import("./settings")).then(
    (settings) => settings.openSettings(),
    (error) => notify(`Settings cannot be opened: ${causeOf(error)}.`),
  );
}

/** Fills the screen with a game, until the visit's signal aborts. */
export function showGame({ root, signal }: Visit, session: Session, options: GameOptions): void {
  const { name, is_fixed } = session.level;
  setTitle(options.title ?? name);
  root.className = "full-screen";
  root.replaceChildren();
  const screen = mountPlay(root, {
    session,
    settings: playSettings(is_fixed),
    onSettings: ({ sound }) => sound === undefined || changeSettings({ sound }),
    openSettings,
    offersSound: () => isFirstTime("sound"),
    ...options,
  });
  settingsChanged.listen(() => screen.configure(playSettings(is_fixed)), signal);
  changedElsewhere.listen(() => screen.refresh(), signal);
  followBossKey((isHidden) => screen.suspend(isHidden), signal);
  signal.addEventListener("abort", () => screen.destroy());
}

/** A level whose game in hand is kept. */
export interface Table {
  id: string;
  text: string;
  /** For a new game. By default the level's own. */
  seed?: number;
  options(hand: Hand): GameOptions;
  /** Called after an import or a change in another tab. Returns whether the options are out of date. */
  takeNews?(hand: Hand): boolean;
}

/** Goes on with the level's stored game, or begins one, and saves each change before it is shown. */
export function showSavedGame(visit: Visit, table: Table): void {
  let showing: AbortController | undefined;
  let hand = takeHand(table, visit.isFirst);

  function show() {
    showing?.abort();
    showing = new AbortController();
    const options = table.options(hand);
    showGame({ ...visit, signal: showing.signal }, hand.session, {
      ...options,
      onChange() {
        hand.save();
        if (!hand.record.autoplayed) options.onChange?.();
      },
      isSolvers: hand.record.autoplayed,
      onAdvice: () => hand.save({ advised: true }),
      onSolverMove: () => hand.save({ autoplayed: true }),
      ending(outcome) {
        if (hand.record.autoplayed && outcome.won) return {};
        const { note, actions = [] } = options.ending?.(outcome) ?? {};
        return { note, actions: [...actions, shareReplay(hand.session)] };
      },
    });
  }

  show();
  visit.signal.addEventListener("abort", () => showing?.abort());
  changedElsewhere.listen(() => {
    const ahead = hand.isBehind && Hand.resume(table.id);
    hand = ahead || hand;
    if (table.takeNews?.(hand) || ahead) show();
  }, visit.signal);
}

/** A finished game gives way to a new one, except on a reload, which must not thaw it. */
function takeHand({ id, text, seed }: Table, isReload: boolean): Hand {
  const stored = Hand.resume(id);
  const isStale = stored?.record.attempts === "" && stored.record.level !== text;
  if (stored && !isStale && (isReload || !stored.record.over)) return stored;
  return Hand.begin(id, startSession(text, seed));
}

function shareReplay(session: Session): Action {
  return {
    label: "Share replay",
    icon: "link",
    look: "quiet",
    run() {
      try {
        share("Replay link", replayLink(session));
      } catch (error) {
        notify(`This game cannot be shared: it is ${causeOf(error)}.`);
      }
    },
  };
}
