import type { Problem, Removal, Setup } from "../engine";
import { button, fill, h, icon } from "../ui";
import type { Studio } from "./context";
import { type Editor, hasGoal } from "./editor";
import { problemText } from "./messages";

/** How long a problem must last before a screen reader is told, so that typing is not talked over. */
const SETTLE_MS = 800;

/** The line under the board: the first problem, or that there is none. Its height never changes. */
export function statusLine({ editor, voice }: Studio, reveal: (problem: Problem) => void): HTMLElement {
  const element = h("div", { class: "studio-status", tabindex: -1 });
  let spoken: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const said = () => [
    editor.errors,
    editor.warnings,
    editor.setup && [hasGoal(editor.setup), nextGoal(editor.setup)],
  ];
  editor.watchPart(said, () => {
    const [first, ...others] = [...editor.errors, ...editor.warnings];
    const hadFocus = element.contains(document.activeElement);
    if (first) {
      const severity = editor.errors.length ? "error" : "warning";
      const more = others.length > 0 && h("b", null, ` +${others.length} more`);
      const onclick = () => reveal(first);
      fill(
        element,
        h(
          "button",
          { type: "button", class: severity, onclick },
          icon("warning"),
          h("span", null, problemText(first)),
          more,
        ),
      );
    } else {
      const isEndless = editor.setup && !hasGoal(editor.setup);
      fill(
        element,
        h("p", null, icon("check"), isEndless ? "Ready to play, with no goal" : "Ready to play"),
        goalOffer(editor),
      );
    }
    if (hadFocus) (element.querySelector("button") ?? element).focus();
    spoken ??= element.textContent;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (spoken !== element.textContent) voice.announce(element.textContent ?? "");
      spoken = element.textContent;
    }, SETTLE_MS);
  });
  return element;
}

/** Whoever paints ice, crates or coins most often wants them gone, so that goal is one press away. */
function goalOffer(editor: Editor): HTMLElement | undefined {
  const removal = editor.setup && nextGoal(editor.setup);
  if (!removal) return undefined;
  const run = () => editor.change({ goal_remove: [...(editor.setup?.goal_remove ?? []), removal] });
  const offer = button({ label: `Make ${removal} a goal`, icon: "plus", run });
  offer.classList.add("small");
  return offer;
}

function nextGoal({ board, ice, goal_remove }: Setup): Removal | undefined {
  const things: (Removal | false)[] = [
    ice.some(Boolean) && "ice",
    board.includes("C") && "coins",
    board.some((cell) => cell.startsWith("X")) && "crates",
  ];
  return things.filter((thing) => thing !== false).find((thing) => !goal_remove.includes(thing));
}
