// Shares the window between the board, the hand and the mod's panels. room.css draws each arrangement.
import { isNews, make } from "./dom.js";

// Lengths are in the pixels of a screen of 1920 by 1080, as the mod's are.
const MAIN_WIDTH = 380, SIDE_WIDTH = [280, 420], HAND_WIDTH = 440, HAND_HEIGHT = 205;
// Of the panels when they are under the board.
const UNDER_HEIGHT = 490, UNDER_HAND_HEIGHT = 330;
// A mod with nothing but a panel on the right, such as a table's buttons, needs less.
const UNDER_LONE_HEIGHT = 150;
// A later arrangement must make the board this much larger than an earlier, more familiar one does.
const WORTHWHILE = 1.15;
// Of the window's width, however little the board needs.
const LEAST_SHARE = 0.45;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Room {
  /** Lays the panels over the board, where the mod puts them. */
  toggle = make("button", "", { ariaPressed: false, title: "Lay the panels over the board, where the mod puts them" }, "Overlay");
  #area;
  #board;
  #panel;

  constructor(area, board, panel) {
    [this.#area, this.#board, this.#panel] = [area, board, panel];
    new ResizeObserver(() => this.#arrange()).observe(area);
    this.toggle.onclick = () => {
      this.toggle.ariaPressed = this.toggle.ariaPressed === "false";
      this.fit();
    };
  }

  /** What the panels say never changes the arrangement, or the board would move under the pointer. */
  draw(view) {
    if (isNews(this.#area, [view.table, this.#board.hand.isShown, this.#panel.sideWidth, this.#panel.isLone])) this.#arrange();
  }

  fit() {
    this.#board.fit();
    this.#arrange();
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height, style, dataset } = this.#area;
    if (!width) return;
    const isOverlaid = this.toggle.ariaPressed === "true";
    this.#board.overlay(isOverlaid);
    const board = this.#board, hasHand = board.hand.isShown, { sideWidth, isLone } = this.#panel;
    const pixel = clamp(width / 1920, 0.8, 1);
    const side = clamp(sideWidth + 20, ...SIDE_WIDTH) * pixel, main = isLone ? side : MAIN_WIDTH * pixel;
    const hand = hasHand ? HAND_HEIGHT * pixel : 0;
    const under = (isLone ? UNDER_LONE_HEIGHT : hasHand ? UNDER_HAND_HEIGHT : UNDER_HEIGHT) * pixel;
    const choices = [
      hasHand || isLone || !sideWidth ? ["hand-below", width - main, height - hand] : ["two-sides", width - main - side, height],
      ...(hasHand ? [["hand-beside", width - main - HAND_WIDTH * pixel, height]] : []),
      ["stacked", width, height - hand - under],
    ].filter(([, room]) => room >= width * LEAST_SHARE).map(([name, ...room]) => ({ name, scale: board.scaleIn(...room) }));
    const best = choices.reduce((kept, next) => (next.scale > kept.scale * WORTHWHILE ? next : kept));
    dataset.layout = isOverlaid ? "overlay" : best.name;
    this.#area.classList.toggle("tt-lone", isLone);
    const lengths = {
      pixel, main, side, "hand-width": HAND_WIDTH * pixel, "hand-height": hand,
      under: Math.max(under, Math.min(height - hand - board.heightAt(best.scale), height / 2)),
    };
    for (const [name, length] of Object.entries(lengths)) style.setProperty(`--${name}`, `${length}px`);
    this.#panel.arrange(dataset.layout);
  }
}
