import { Game, init, Level } from "gemfall";
import * as Phaser from "phaser";

const LEVEL = `
size = "7x7"
specials = true
moves = 15
goal.collect = { ruby = 20 }
`;
const SIDE = 80;
const COLORS = { R: 0xe8304a, S: 0x387af5, E: 0x20be70, T: 0xfab828, A: 0xaa58ec };
const CORNERS = { R: 8, S: 4, E: 6, T: 3, A: 5 };

await init();
const level = new Level(LEVEL);
const status = document.querySelector("[role=status]");

const place = (cell) => ({
  x: ((cell % level.width) + 0.5) * SIDE,
  y: (Math.floor(cell / level.width) + 0.5) * SIDE,
});
const cellAt = (x, y) => Math.floor(y / SIDE) * level.width + Math.floor(x / SIDE);

/** The scene knows no rule: it sends the engine a move, and plays the events that come back. */
class Board extends Phaser.Scene {
  create() {
    this.match = new Game(level, 7);
    this.pieces = this.match.cells().map((name, cell) => this.addPiece(name, place(cell)));
    this.showProgress();
    this.input.on("pointerup", (pointer) => {
      const [from, to] = [cellAt(pointer.downX, pointer.downY), cellAt(pointer.x, pointer.y)];
      this.play(from === to ? from : `${from}-${to}`);
    });
  }

  async play(move) {
    const { refused, events } = this.match.play(move);
    if (refused) return;
    this.input.enabled = false;
    // What clears in a wave is shown together, and then what falls.
    let [running, wasFalling] = [[], false];
    for (const event of events) {
      const isFalling = event.type === "fall" || event.type === "enter";
      if (event.type === "wave" || isFalling !== wasFalling) await Promise.all(running.splice(0));
      running.push(this.animate(event));
      wasFalling = isFalling;
    }
    await Promise.all(running);
    this.showProgress();
    this.input.enabled = true;
  }

  showProgress() {
    const { goals, moves_left } = this.match.state();
    const progress = `${goals[0].has} of ${goals[0].needs} rubies, ${moves_left} moves left`;
    status.textContent = this.match.status === "playing" ? progress : this.match.status.replaceAll("_", " ");
  }

  /** A level with more kinds of piece has more events. The manual's page on events lists them. */
  animate(event) {
    const pieces = this.pieces;
    switch (event.type) {
      case "swap": {
        const [first, second] = [pieces[event.from], pieces[event.to]];
        return Promise.all([this.send(first, event.to), this.send(second, event.from)]);
      }
      case "fall":
        return this.send(pieces[event.from], event.to);
      case "enter": {
        const { x, y } = place(event.cell);
        return this.send(this.addPiece(event.gem, { x, y: y - level.height * SIDE }), event.cell);
      }
      case "remove": {
        const piece = pieces[event.cell];
        return this.tween(piece, { scale: 0 }).then(() => piece.destroy());
      }
      case "make":
        pieces[event.cell] = this.addPiece(event.special, place(event.cell));
        return;
      case "shuffle":
        for (const [index, cell] of event.cells.entries()) {
          pieces[cell].destroy();
          pieces[cell] = this.addPiece(event.gems[index], place(cell));
        }
    }
  }

  addPiece(name, { x, y }) {
    const isGem = name in COLORS;
    const piece = isGem
      ? this.add.star(x, y, CORNERS[name], 34 * Math.cos(Math.PI / CORNERS[name]), 34, COLORS[name])
      : this.add
          .text(x, y, { "-": "↔", "|": "↕", "*": "✹", "@": "❖" }[name], { fontSize: 60 })
          .setOrigin(0.5);
    if (isGem) piece.setStrokeStyle(3, 0xffffff, 0.5);
    return piece.setName(name);
  }

  send(piece, cell) {
    this.pieces[cell] = piece;
    return this.tween(piece, place(cell));
  }

  tween(targets, values) {
    return new Promise((onComplete) => {
      this.tweens.add({ targets, ...values, duration: 180, ease: "Quad.easeOut", onComplete });
    });
  }
}

export const phaser = new Phaser.Game({
  parent: "board",
  width: level.width * SIDE,
  height: level.height * SIDE,
  backgroundColor: "#2d2452",
  scale: { mode: Phaser.Scale.FIT },
  scene: Board,
});
