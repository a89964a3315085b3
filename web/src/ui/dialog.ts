import { type Action, button, iconButton } from "./buttons";
import { type Child, h } from "./dom";

export interface DialogOptions {
  title: string;
  body: Child;
  /** Each closes the dialog, then runs. */
  actions?: Action[];
  /** Where the dialog is put, so that it goes away with its screen. By default, the body. */
  parent?: Element;
  onClose?(): void;
}

/** Opens a modal dialog, which removes itself when it closes. */
export function openDialog(options: DialogOptions): HTMLDialogElement {
  const close = () => dialog.close();
  const closing = (action: Action) =>
    button({
      ...action,
      run() {
        close();
        action.run();
      },
    });
  const dialog: HTMLDialogElement = h(
    "dialog",
    {
      class: "dialog",
      "aria-label": options.title,
      // Only the backdrop can be hit directly: the dialog's parts cover the rest.
      onpointerdown: (event) => event.target === dialog && close(),
      onclose() {
        dialog.remove();
        options.onClose?.();
      },
    },
    h("div", { class: "dialog-head" }, h("h2", null, options.title), iconButton("close", "Close", close)),
    h("div", { class: "dialog-body" }, options.body),
    options.actions && h("div", { class: "dialog-actions" }, options.actions.map(closing)),
  );
  (options.parent ?? document.body).append(dialog);
  dialog.showModal();
  const body = dialog.querySelector<HTMLElement>(".dialog-body");
  if (body && body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  return dialog;
}

/** Asks before something that cannot be taken back. */
export function confirmDialog(title: string, body: Child, confirm: string): Promise<boolean> {
  return new Promise((resolve) => {
    const actions: Action[] = [
      { label: "Cancel", run: () => resolve(false) },
      { label: confirm, look: "danger", run: () => resolve(true) },
    ];
    openDialog({ title, body, actions, onClose: () => resolve(false) });
  });
}
