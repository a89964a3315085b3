import { causeOf } from "../../app/words";
import { kindName } from "../../art";
import type { Kind } from "../../engine";
import { button, type Child, fill, h } from "../../ui";
import type { Studio } from "../context";
import { select } from "../form/controls";
import { sentence } from "../messages";
import { Demo } from "./demo";
import { blankKind } from "./kinds";
import { lookPicker } from "./look";
import { QUESTIONS, type Question, tidied } from "./questions";

const ROLES = [
  ["piece", "A piece, which fills a cell"],
  ["special", "A special, which a swap or a tap sets off"],
  ["cover", "A cover, which lies over a cell"],
] as const;

export interface Making {
  /** The kind to change. Without one, a new one is made. */
  kind?: Kind;
  /** All that the level or kit has, for answers to name. */
  kinds: readonly Kind[];
  /** The ways to keep it, of which the first is the usual. One that throws leaves the dialog open. */
  keep: { label: string; run(kind: Kind): void | Promise<void> }[];
  note?: Child;
}

/** The dialog in which a kind is made or changed, by answering plain questions. */
export function openMaker(studio: Pick<Studio, "voice" | "signal" | "folder">, making: Making): void {
  const closed = new AbortController();
  const demo = new Demo(AbortSignal.any([studio.signal, closed.signal]));
  const others = making.kinds.filter((each) => each.name !== making.kind?.name);
  let kind = making.kind ?? blankKind("piece", "new_piece");
  let isSound = false;
  const asked = new Map<Question, HTMLElement>(QUESTIONS.map((question) => [question, h("div")]));
  const look = h("div");
  const trouble = h("div", { class: "studio-trouble", role: "alert" });

  /** Every question but the one in hand is asked anew, since its answers may depend on this one. */
  function answer(change: Partial<Kind>) {
    kind = tidied({ ...kind, ...change });
    for (const [{ applies, ask }, place] of asked) {
      place.hidden = !applies(kind);
      if (!place.contains(document.activeElement)) fill(place, applies(kind) && ask(kind, answer, others));
    }
    isSound = demo.show(kind, others);
  }

  function rename() {
    const name = input.value
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "_");
    const isTaken = others.some((each) => each.name === name);
    const why = isTaken ? "There is a kind of this name already." : "Write 2 to 24 letters, from a to z.";
    input.setCustomValidity(/^[a-z_]{2,24}$/.test(name) && !isTaken ? "" : why);
    if (input.validity.valid)
      answer({ name, spreads: kind.spreads.map((token) => (token === kind.name ? name : token)) });
  }

  function setRole(role: Kind["role"]) {
    answer({ ...blankKind(role, kind.name), look: kind.look });
    showLooks();
  }

  async function keep(way: Making["keep"][number] | undefined) {
    if (!form.reportValidity()) return;
    try {
      if (!isSound) throw new Error("these answers do not go together; see the note by the small board");
      await way?.run(kind);
      dialog.close();
    } catch (error) {
      fill(trouble, sentence(causeOf(error)));
    }
  }

  const showLooks = () =>
    fill(
      look,
      lookPicker(studio, kind, (look) => answer({ look })),
    );
  const input = h("input", {
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: "egg",
    oninput: rename,
  });
  const form = h(
    "form",
    { class: "studio-questions", onsubmit: (event) => event.preventDefault() },
    making.note,
    !making.kind && [
      h("label", { class: "field" }, "What is it called?", input),
      select("What is it?", ROLES, "piece", setRole),
    ],
    [...asked.values()],
    look,
  );
  showLooks();
  answer({});
  const title = making.kind ? kindName(making.kind) : "Make a piece";
  const dialog = studio.voice.dialog(
    title,
    h("div", { class: "studio-maker" }, demo.element, form),
    undefined,
    () => closed.abort(),
  );
  dialog.classList.add("wide");
  const ways = making.keep.map((way, index) =>
    button({ label: way.label, look: index ? undefined : "primary", run: () => keep(way) }),
  );
  dialog.append(h("div", { class: "dialog-actions" }, trouble, ways.reverse()));
}
