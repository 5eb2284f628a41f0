// A ruler. As in the game, one of the table's units is an inch. Only the tab that measures sees it.
import { make } from "./dom.js";

const HINT = "Drag to measure. M puts the ruler away.";

/** The middle of the figure or round marker under the pointer, or else the point itself. */
function endAt(board, event) {
  const thing = document.elementFromPoint(event.clientX, event.clientY)?.closest(".tt-piece")?.thing;
  const isRound = thing && (thing.type === "Figurine" || thing.round) && !event.shiftKey;
  return isRound ? { x: thing.position[0], z: thing.position[2], radius: thing.size[0] / 2 } : board.pointAt(event);
}

/** Moves are measured between middles, and gaps between edges. */
function inWords(from, to) {
  const length = Math.hypot(to.x - from.x, to.z - from.z), words = `${length.toFixed(2)} in`;
  if (!from.radius || !to.radius || !length) return words;
  return `${words}, ${Math.max(length - from.radius - to.radius, 0).toFixed(2)} between edges`;
}

export class Ruler {
  button = make("button", "", { title: "Measure in inches (M)", ariaPressed: false }, "Ruler");
  #line = make("div", "tt-ruler-line");
  #reading = make("output", "tt-ruler-reading");
  #element = make("div", "tt-ruler", { hidden: true }, this.#line, this.#reading);
  #ends = null;
  #board;

  constructor(board) {
    const { felt, stage } = (this.#board = board);
    felt.append(this.#element);
    this.button.onclick = () => this.#show(!this.isOpen);
    let isMeasuring = false;
    // Ahead of the table's own handlers, so that measuring from a piece does not pick it up.
    felt.addEventListener("pointerdown", (event) => {
      if (!this.isOpen || event.button !== 0) return;
      event.stopPropagation();
      felt.setPointerCapture(event.pointerId);
      isMeasuring = true;
      this.#ends = [endAt(board, event), endAt(board, event)];
      this.#draw();
    }, { capture: true });
    felt.addEventListener("pointermove", (event) => {
      if (!isMeasuring || !this.#ends) return;
      this.#ends[1] = endAt(board, event);
      this.#draw();
    });
    felt.addEventListener("lostpointercapture", () => (isMeasuring = false));
    new MutationObserver(() => this.#draw()).observe(stage, { attributeFilter: ["style"] });
    new ResizeObserver(() => this.#draw()).observe(felt);
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  close() {
    this.#show(false);
  }

  #show(isOpen) {
    this.#element.hidden = !isOpen;
    this.button.ariaPressed = isOpen;
    this.#board.felt.classList.toggle("tt-measuring", isOpen);
    this.#ends = null;
    this.#draw();
  }

  /** Where a point of the table is, in pixels from the felt's corner. */
  #pixels({ x, z }) {
    const { left, top } = this.#board.felt.getBoundingClientRect();
    const corner = this.#board.pointAt({ clientX: left, clientY: top });
    const next = this.#board.pointAt({ clientX: left + 1, clientY: top + 1 });
    return [(x - corner.x) / (next.x - corner.x), (z - corner.z) / (next.z - corner.z)];
  }

  #draw() {
    if (!this.isOpen) return;
    this.#line.hidden = !this.#ends;
    if (!this.#ends) {
      this.#reading.textContent = HINT;
      this.#reading.style.cssText = "";
      return;
    }
    const [from, to] = this.#ends, [[x, y], [toX, toY]] = this.#ends.map((end) => this.#pixels(end));
    Object.assign(this.#line.style, {
      left: `${x}px`, top: `${y}px`, width: `${Math.hypot(toX - x, toY - y)}px`, rotate: `${Math.atan2(toY - y, toX - x)}rad`,
    });
    this.#reading.textContent = inWords(from, to);
    const half = `${this.#reading.offsetWidth / 2}px`;
    Object.assign(this.#reading.style, { left: `clamp(${half}, ${toX}px, 100% - ${half})`, top: `clamp(44px, ${toY}px, 100%)` });
  }
}
