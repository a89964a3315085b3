import { h, openDialog } from "../ui";

/** Offers text to the phone's share sheet, or else copies it and shows it. */
export async function share(title: string, text: string): Promise<void> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const status = h("p", { role: "status" }, "Copy this, and paste it where you like.");
  const field = h("textarea", { class: "share-text", readonly: true, rows: 4, "aria-label": title }, text);
  openDialog({ title, body: [status, field, localAddressNotice()] });
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = "Copied. Paste it where you like.";
  } catch {
    // The text is selected, ready to be copied by hand.
  }
}

/** A link to a page served by `gemfall` is of little use to a friend, and the sender should know. */
export function localAddressNotice(): HTMLElement | undefined {
  if (!["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) return undefined;
  return h(
    "p",
    { class: "notice" },
    "This address is your own computer’s. It opens for anyone who runs ",
    h("code", null, "gemfall"),
    " on the same port.",
  );
}
