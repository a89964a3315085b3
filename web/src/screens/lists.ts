// The screens that only list levels. They need no engine, and a link to a level needs none of them.
export { showHome } from "./home";
export { showJourney } from "./journey";
export { showPuzzles } from "./puzzles";
