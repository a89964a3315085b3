/** Strings become text nodes, never markup. Empty values are skipped, so `condition && node` works. */
export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};

/** Attributes by their HTML names, and listeners such as `onclick`. */
export type Attributes = Listeners & { [name: string]: unknown };

/** Builds an element: `h("button", { class: "button", onclick }, icon("undo"), "Undo")`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | null = null,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

/** Like {@link h}, for SVG. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | null = null,
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodes(children));
}

/** Sets an attribute if it differs. `null` and `undefined` remove it; so does `false`, but for `aria-*`. */
export function setAttribute(element: Element, name: string, value: unknown): void {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (value === null || value === undefined || (isFlag && !value)) {
    element.removeAttribute(name);
    return;
  }
  const text = isFlag ? "" : String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** Sets an element's text if it differs, and says whether it did. */
export function setText(element: Element, text: string): boolean {
  const differs = element.textContent !== text;
  if (differs) element.textContent = text;
  return differs;
}

/** Whether a key was pressed in something that takes text. */
export function isTyping(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"))
  );
}

function build<Built extends HTMLElement | SVGElement>(
  element: Built,
  attributes: Attributes | null,
  children: Child[],
): Built {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    // Through the style object, which a content security policy allows.
    else if (name === "style" && value) element.style.cssText = String(value);
    else setAttribute(element, name, value);
  }
  element.append(...nodes(children));
  return element;
}

function nodes(child: Child): (Node | string)[] {
  if (child === false || child === null || child === undefined) return [];
  if (typeof child !== "object") return [String(child)];
  return child instanceof Node ? [child] : child.flatMap(nodes);
}
