import { Game, init, Level } from "gemfall";

const FRUIT = { R: "🍒", S: "🫐", E: "🍏", T: "🍋", A: "🍇", P: "🥥" };

await init();
const level = Level.builtin("classic");
const game = new Game(level, 7);
const board = document.querySelector("#board");
const status = document.querySelector("[role=status]");
let selected = null;

board.style.gridTemplateColumns = `repeat(${level.width}, 1fr)`;
const buttons = game.cells().map((_, cell) => {
  const button = board.appendChild(document.createElement("button"));
  button.onclick = () => choose(cell);
  return button;
});
draw();

function choose(cell) {
  if (selected !== null && selected !== cell) swap(selected, cell);
  selected = selected === null ? cell : null;
  draw();
}

function swap(from, to) {
  const { refused, events } = game.play(`${from}-${to}`);
  status.textContent = refused ? `Refused: ${refused}` : `Score: ${game.score}`;
  for (const event of events) {
    if (event.type === "fall") drop(event.to);
    if (event.type === "enter") drop(event.cell);
  }
}

function drop(cell) {
  buttons[cell].animate({ translate: ["0 -100%", "0 0"], opacity: [0, 1] }, 250);
}

function draw() {
  for (const [cell, gem] of game.cells().entries()) {
    buttons[cell].textContent = FRUIT[gem];
    buttons[cell].ariaPressed = String(cell === selected);
  }
}
