import { keptAside } from "../store/shelf";
import { storageFailing } from "../store/storage";
import { h, icon, iconButton } from "../ui";

const shown = new Map<string, HTMLElement>();

/** Says something above whatever screen is open, until the player dismisses it. */
export function notify(text: string): void {
  if (shown.has(text)) return;
  const notice = h(
    "div",
    { class: "app-notice notice warn", role: "alert" },
    icon("warning"),
    h("p", null, text),
    iconButton("close", "Dismiss", () => dismiss(text)),
  );
  shown.set(text, notice);
  document.querySelector(".app-notices")?.append(notice);
}

function dismiss(text: string): void {
  shown.get(text)?.remove();
  shown.delete(text);
}

export function reportStorageTrouble(): void {
  const notSaving =
    "Your progress is not being saved: this browser's storage is full or blocked. " +
    "You can play on, and export it from Settings.";
  storageFailing.listen((isFailing) => (isFailing ? notify(notSaving) : dismiss(notSaving)));
  keptAside.listen((why) => {
    const what = why === "newer" ? "comes from a newer Gemfall" : "is damaged";
    notify(
      `Part of your save ${what}. It is kept aside, not erased, and an export from Settings includes it.`,
    );
  });
}
