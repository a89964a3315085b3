export { type Action, button, iconButton } from "./buttons";
export { confirmDialog, type DialogOptions, openDialog } from "./dialog";
export { type Attributes, type Child, fill, h, isTyping, setAttribute, setText, svg } from "./dom";
export { download } from "./download";
export { type IconName, icon } from "./icons";
export { shieldControls, shieldSpot } from "./presses";
export { star, stars } from "./stars";
