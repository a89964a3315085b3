import { pieceIcon } from "../../art";
import { LOOKS } from "../../art/kit";
import type { Kind } from "../../engine";
import { button, fill, h } from "../../ui";
import type { Studio } from "../context";
import { select } from "../form/controls";
import { failureText } from "../messages";
import { standardKinds, tokenOf } from "./kinds";

const ICON_PX = 30;

/** The built-in pictures to click on and, with a folder, its own. */
export function lookPicker(
  { folder }: Pick<Studio, "folder">,
  kind: Kind,
  choose: (look: string | null) => void,
): HTMLElement {
  const swatch = (look: string) => {
    // With all the layers that it was drawn for, or it would show as broken.
    const shown = standardKinds().find(({ name }) => name === look) ?? {
      ...kind,
      look,
      size: [1, 1],
      layers: 1,
    };
    const checked = look === (kind.look ?? kind.name);
    const input = h("input", {
      type: "radio",
      name: "studio-look",
      "aria-label": look,
      title: look,
      checked,
      onchange: () => choose(look),
    });
    return h("label", { class: "studio-brush" }, pieceIcon(tokenOf(shown), ICON_PX, false, [shown]), input);
  };
  const builtIn = h(
    "div",
    { class: "studio-brushes", role: "radiogroup", "aria-label": "Built-in picture" },
    h("div", { class: "own" }, [...LOOKS].map(swatch)),
  );
  const element = h(
    "fieldset",
    { class: "studio-field studio-look" },
    h("legend", null, "What does it look like?"),
    builtIn,
  );
  if (!folder) return element;

  const own = h("div", { class: "studio-link" });
  const trouble = h("div", { class: "studio-trouble", role: "alert" });
  async function use(find: () => Promise<string | null>) {
    try {
      const look = await find();
      if (look) await folder?.pictures.load(look);
      for (const input of builtIn.querySelectorAll("input")) input.checked = false;
      fill(trouble);
      showOwn(look);
      choose(look);
    } catch (error) {
      fill(trouble, failureText(error));
    }
  }
  function add() {
    const input = h("input", { type: "file", accept: "image/png,image/webp" });
    input.addEventListener("change", () => {
      const [file] = input.files ?? [];
      if (file && folder) use(() => folder.pictures.add(file));
    });
    input.click();
  }
  function showOwn(look: string | null) {
    const paths = folder?.pictures.paths ?? [];
    const options = [[null, "None"] as const, ...paths.map((path) => [path, path] as const)];
    const chosen = paths.find((path) => path === look) ?? null;
    const hadFocus = own.contains(document.activeElement);
    fill(
      own,
      select("Or a picture in the folder", options, chosen, (path) => use(async () => path)),
      button({ label: "Add…", icon: "upload", run: add }),
    );
    if (hadFocus) own.querySelector("select")?.focus();
  }
  showOwn(kind.look);
  element.append(own, trouble);
  return element;
}
