// The table from above, its camera, the player's own hand and the preview of a card.
import { isNews, make, picture, reconcile } from "./dom.js";
import { UNIT, drawLines, dress, isCard, isZone, paint, place } from "./pieces.js";

const MARGIN = 0.4;
// Of the window's height. The hand takes a strip along the bottom, and a mod's panel tends to take the top.
const TOP = 0.18, BOTTOM = 0.19;
// The tool's own buttons keep to the side.
const TOP_WHEN_OUTLINED = 0.03;
// In the table's units, so that two piles alone do not fill the window.
const LEAST_LENGTH = 16;

function extent(things, lines) {
  const points = lines.flatMap((line) => line.points);
  const xs = points.map(([x]) => x), zs = points.map(([, z]) => z);
  for (const { position: [x, , z], size: [width, , length], rotation } of things) {
    const turn = (rotation[1] * Math.PI) / 180;
    const across = Math.abs(Math.cos(turn)) / 2, along = Math.abs(Math.sin(turn)) / 2;
    for (const side of [-1, 1]) {
      xs.push(x + side * (width * across + length * along + MARGIN));
      zs.push(z + side * (width * along + length * across + MARGIN));
    }
  }
  return xs.length ? [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)] : [-10, 10, -10, 10];
}

export class Board {
  stage = make("div", "tt-stage");
  #outlines = this.stage.appendChild(make("div", "tt-outlines"));
  felt = make("div", "tt-felt", {}, this.stage);
  tray = make("div", "tt-tray", { ariaLabel: "Your hand" });
  preview = make("div", "tt-preview", { hidden: true });
  /** Where the pointer has what it carries, which is ahead of where the stand-in has it. */
  carriedTo = null;
  #things = [];
  #seat = null;
  #camera = { x: 0, z: 0, scale: 10 };
  #isFitted = true;
  #lines = [];
  #hasTopPanel = false;

  constructor() {
    new ResizeObserver(() => (this.#isFitted ? this.fit() : this.#look())).observe(this.felt);
  }

  draw(view) {
    const isNewTable = isNews(this.felt, [view.table, view.surface]);
    this.#seat = view.you.colour;
    this.#things = view.objects.filter(({ type, position }) => type === "Hand" || (type !== "Scripting" && position[1] > 0));
    const owners = Object.fromEntries(view.people.map((person) => [person.colour, person.name]));
    reconcile(this.stage, this.#things, (thing) => thing.handle, () => make("div", "tt-piece"), (element, thing) => {
      dress(element, thing, thing.type === "Hand" && owners[thing.hand]);
      // A standee's picture is laid back from its base, so the nearer of two is in front.
      const rise = thing.type === "Figurine" ? 600 - thing.position[2] : thing.position[1];
      const height = thing.holder ? 2e6 : Math.round(rise * 1000);
      element.style.zIndex = isZone(thing) ? 0 : height;
      this.#place(element);
    });
    this.#drawHand();
    if (isNewTable) {
      this.felt.style.backgroundImage = picture(view.surface);
      this.#lines = view.lines;
      this.#hasTopPanel = view.ui.some((node) => node.attributes.rectAlignment === "UpperCenter");
      this.stage.classList.toggle("tt-outlined", view.lines.length > 0);
      this.#outlines.replaceChildren(drawLines(view.lines));
      this.fit();
    }
  }

  #place(element) {
    const { holder, position } = element.thing;
    const carried = holder === this.#seat && this.carriedTo;
    element.classList.toggle("tt-carried", Boolean(carried));
    place(element, carried ? carried.x : position[0], carried ? carried.z : position[2]);
  }

  #drawHand() {
    const own = this.#things.filter((thing) => thing.hand === this.#seat);
    const zone = own.find((thing) => thing.type === "Hand");
    const turn = ((zone?.rotation[1] ?? 0) * Math.PI) / 180;
    const along = ({ position: [x, , z] }) => x * Math.cos(turn) - z * Math.sin(turn);
    const cards = own.filter((thing) => thing.type !== "Hand").sort((a, b) => along(a) - along(b));
    this.tray.hidden = !zone;
    reconcile(this.tray, cards, (card) => card.handle, () => make("div", "tt-loose"), (element, card) => {
      element.thing = card;
      element.dataset.handle = card.handle;
      element.ariaLabel = card.label || card.type;
      element.style.aspectRatio = card.size[0] / card.size[2];
      paint(element, card);
    });
  }

  carry(point) {
    this.carriedTo = point;
    if (point) for (const element of this.stage.querySelectorAll(".tt-held")) this.#place(element);
  }

  /** Show a thing large, on the side away from the pointer. */
  magnify(thing, clientX) {
    const isWorthIt = thing && picture(thing.image) && (isCard(thing) ? !thing.concealed : thing.interactable);
    this.preview.hidden = !isWorthIt;
    if (!isWorthIt) return;
    const box = this.felt.getBoundingClientRect();
    this.preview.classList.toggle("tt-left", clientX > box.left + box.width * 0.68);
    this.preview.style.setProperty("--shape", thing.size[0] / thing.size[2]);
    paint(this.preview, thing);
    if (thing.type === "Figurine") this.preview.style.background = `#2a2233 ${picture(thing.image)} center / contain no-repeat`;
  }

  /** The point of the table under the pointer. */
  pointAt({ clientX, clientY }) {
    const box = this.felt.getBoundingClientRect(), { x, z, scale } = this.#camera;
    return {
      x: x + (clientX - box.left - box.width / 2) / scale,
      z: z - (clientY - box.top - box.height / 2) / scale,
    };
  }

  fit() {
    // Hand zones lie far out, and would make all else small; but a few bare piles need them for a sense of scale.
    const isOutlined = this.#lines.length > 0;
    const hasBoard = isOutlined || this.#things.some((thing) => thing.locked && thing.image);
    const shown = this.#things.filter((thing) => !(hasBoard && thing.type === "Hand") && !(isOutlined && thing.hand));
    const [left, right, near, far] = extent(shown, this.#lines);
    const { clientWidth: width, clientHeight: height } = this.felt;
    const top = isOutlined && !this.#hasTopPanel ? TOP_WHEN_OUTLINED : TOP;
    const length = Math.max(far - near, isOutlined ? LEAST_LENGTH : 0);
    const scale = Math.min(width / (right - left), (height * (1 - top - BOTTOM)) / length) || 10;
    this.#camera = { x: (left + right) / 2, z: (near + far + (height * (top - BOTTOM)) / scale) / 2, scale };
    this.#isFitted = true;
    this.#look();
  }

  /** Move the camera so that `point` of the table is under the pointer. */
  pin(point, event) {
    const now = this.pointAt(event);
    this.#camera.x += point.x - now.x;
    this.#camera.z += point.z - now.z;
    this.#isFitted = false;
    this.#look();
  }

  zoom(factor, event) {
    const point = this.pointAt(event);
    this.#camera.scale = Math.min(Math.max(this.#camera.scale * factor, 3), 240);
    this.pin(point, event);
  }

  #look() {
    const { x, z, scale } = this.#camera;
    this.stage.style.transform = `scale(${scale / UNIT}) translate(${-x * UNIT}px, ${z * UNIT}px)`;
  }
}
