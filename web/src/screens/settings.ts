import "./settings.css";
import { today } from "../app/calendar";
import { installer, offlineLine } from "../app/offline";
import { causeOf, count } from "../app/words";
import { asideKeys, exportBackup, importBackup } from "../store/backup";
import { changeSettings, type Settings, settings } from "../store/settings";
import { button, fill, h, openDialog } from "../ui";

export function openSettings(): void {
  const choices = h("div", { class: "settings" }, controls());
  const install = installer();
  openDialog({
    title: "Settings",
    body: [
      choices,
      progress(() => fill(choices, controls())),
      offlineLine(),
      install && button({ label: "Install Gemfall", icon: "plus", run: install }),
    ],
  });
}

function controls(): HTMLElement[] {
  return [
    toggle("sound", "Sound"),
    toggle("autoHint", "Hint after a pause"),
    choice("theme", "Theme", { Device: "system", Light: "light", Dark: "dark" }),
    choice("speed", "Animation speed", { Slow: 0.6, Normal: 1, Fast: 2 }),
    choice("motion", "Motion", { Device: "system", Full: "full", Reduced: "reduced" }),
    choice("letters", "Letters on gems", { Puzzles: "puzzles", Always: "always", Never: "never" }),
  ];
}

function toggle(key: "sound" | "autoHint", label: string): HTMLElement {
  const input: HTMLInputElement = h("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked: settings()[key],
    onchange: () => changeSettings({ [key]: input.checked }),
  });
  return h("label", { class: "setting" }, label, input);
}

function choice<Key extends keyof Settings>(
  key: Key,
  label: string,
  options: Record<string, Settings[Key]>,
): HTMLElement {
  const radios = Object.entries(options).map(([name, value]) => {
    const onchange = () => changeSettings({ [key]: value });
    return h(
      "label",
      null,
      h("input", { type: "radio", name: key, checked: settings()[key] === value, onchange }),
      name,
    );
  });
  return h(
    "div",
    { class: "setting", role: "radiogroup", "aria-label": label },
    label,
    h("div", { class: "segmented" }, radios),
  );
}

function progress(onImport: () => void): HTMLElement {
  const status = h("p", { role: "status" });
  const picker: HTMLInputElement = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    async onchange() {
      const file = picker.files?.[0];
      if (!file) return;
      try {
        await importBackup(file);
        onImport();
        status.className = "notice good";
        fill(status, "Imported. The better result of each level is kept.");
      } catch (error) {
        status.className = "notice bad";
        fill(status, `${file.name} was not imported: ${causeOf(error)}. Nothing has changed.`);
      }
      picker.value = "";
      status.scrollIntoView({ block: "nearest" });
    },
  });
  const aside = asideKeys().length;
  return h(
    "section",
    { class: "settings-progress" },
    h("h3", null, "Your progress"),
    h("p", { class: "soft" }, "It is kept in this browser only. Export it to keep a copy, or to move it."),
    aside > 0 &&
      h(
        "p",
        { class: "notice warn" },
        `Kept aside, and part of every export: ${count(aside, "unreadable record")}.`,
      ),
    h(
      "div",
      null,
      button({ label: "Export", icon: "download", run: download }),
      button({ label: "Import", icon: "upload", run: () => picker.click() }),
    ),
    picker,
    status,
  );
}

function download(): void {
  const href = URL.createObjectURL(new Blob([exportBackup()], { type: "application/json" }));
  h("a", { href, download: `gemfall-save-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
