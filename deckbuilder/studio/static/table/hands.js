// The player's own hand, drawn large, and a tag at the board's edge for each hand zone in use.
import { colour, make, reconcile } from "./dom.js";
import { paint } from "./pieces.js";

// In pixels.
const GAP = 6, WIDEST_CARD = 190;

export const isInHand = (thing) => Boolean(thing.hand) && thing.type !== "Hand" && !thing.holder;

// Sheets are numbered in their file names.
const placeInDeck = ({ image, cell }) => `${image} ${cell?.index}`;
const byDeckOrder = (a, b) => placeInDeck(a).localeCompare(placeInDeck(b), "en", { numeric: true });

/** The side of the table that a hand zone is on. */
export function sideOf({ position: [x, , z], rotation }) {
  const isAtEnd = Math.abs(Math.sin((rotation[1] * Math.PI) / 180)) > Math.SQRT1_2 + 0.01;
  return isAtEnd ? (x < 0 ? "left" : "right") : z < 0 ? "near" : "far";
}

export class Hand {
  tray = make("div", "tt-tray", { ariaLabel: "Your hand" });
  /** Whether the hand has a part of the window. It gets one once anybody has held a card, and then keeps it. */
  isShown = false;

  constructor() {
    new ResizeObserver(() => this.#sizeCards()).observe(this.tray);
  }

  draw(things, seat, areHandsUsed) {
    const own = things.filter((thing) => thing.hand === seat);
    const zone = own.find((thing) => thing.type === "Hand");
    const cards = own.filter((thing) => thing.type !== "Hand").sort(byDeckOrder);
    this.isShown = Boolean(zone) && areHandsUsed;
    this.tray.classList.toggle("tt-dealt", this.isShown);
    // Until then, it is only somewhere to drop a first card.
    this.tray.hidden = !zone || !(areHandsUsed || things.some((thing) => thing.holder === seat && thing.type === "Card"));
    const before = this.tray.children.length;
    reconcile(this.tray, cards, (card) => card.handle, () => make("div", "tt-loose", {}, make("div")), (element, card) => {
      element.thing = card;
      element.dataset.handle = card.handle;
      element.ariaLabel = card.label || card.type;
      element.style.setProperty("--shape", card.size[0] / card.size[2]);
      paint(element.firstChild, card);
    });
    if (cards.length !== before) this.#sizeCards();
  }

  /** In a wide tray the cards overlap in one row. In a tall one they lie in the rows that make them largest. */
  #sizeCards() {
    const { clientWidth: width, clientHeight: height, children } = this.tray;
    const shape = Math.max(0.1, ...[...children].map(({ thing }) => thing.size[0] / thing.size[2]));
    const heightIn = (rows) =>
      Math.min((height - GAP) / rows - GAP, ((width - GAP) / Math.ceil(children.length / rows) - GAP - 1) / shape);
    const largest = width > height ? height - 2 * GAP : Math.max(0, ...[...children].map((_, index) => heightIn(index + 1)));
    this.tray.style.flexWrap = width > height ? "" : "wrap";
    this.tray.style.setProperty("--card-height", `${Math.floor(Math.min(largest, WIDEST_CARD / shape))}px`);
  }
}

/** Hand zones lie far out, and would make all else small. So each is shown as a tag, which takes a dropped card. */
export class HandTags {
  element = make("div", "tt-tags");
  #seats = new Set();

  draw(things, people) {
    const countIn = (zone) => things.filter((thing) => isInHand(thing) && thing.hand === zone.hand).length;
    const ownerOf = (zone) => people.find((person) => person.colour === zone.hand);
    // A seat keeps its tag while its hand is empty.
    const isUsed = (zone) => this.#seats.has(zone.hand) || countIn(zone) || ownerOf(zone);
    const zones = things.filter((thing) => thing.type === "Hand" && isUsed(thing));
    this.#seats = new Set(zones.map((zone) => zone.hand));
    reconcile(this.element, zones, (zone) => zone.handle, () => make("span", "tt-tag"), (tag, zone) => {
      const count = countIn(zone);
      tag.zone = zone;
      tag.dataset.side = sideOf(zone);
      tag.style.setProperty("--seat", colour(zone.hand, "#888"));
      tag.title = ownerOf(zone)?.name ?? "";
      tag.textContent = `${zone.hand} · ${count} card${count === 1 ? "" : "s"}`;
    });
  }

  /** `toPixels` gives a point of the table from the middle of the board's window. */
  place([left, right, near, far], toPixels) {
    const zones = [...this.element.children].map((tag) => tag.zone);
    // Seats that lie beyond a small board are drawn together, in their order.
    const within = (axis, least, most) => Math.min(1, ...zones.map((zone) => {
      const at = zone.position[axis], isAlong = /near|far/.test(sideOf(zone)) === (axis === 0);
      return isAlong && at ? Math.max((at < 0 ? least : most) / at, 0) : 1;
    }));
    const [across, along] = [within(0, left, right), within(2, near, far)];
    for (const tag of this.element.children) {
      const x = tag.zone.position[0] * across, z = tag.zone.position[2] * along;
      const point = { left: [left, z], right: [right, z], near: [x, near], far: [x, far] }[tag.dataset.side];
      const [fromX, fromY] = toPixels(...point).map((pixels) => `50% + ${pixels}px`);
      const isAtEnd = /left|right/.test(tag.dataset.side), inside = (length) => `clamp(54px, ${length}, 100% - 54px)`;
      tag.style.left = isAtEnd ? `calc(${fromX})` : inside(fromX);
      tag.style.top = isAtEnd ? inside(fromY) : `calc(${fromY})`;
    }
  }

  /** The hand zone whose tag is under the pointer. */
  zoneAt({ clientX, clientY }) {
    return document.elementsFromPoint(clientX, clientY).find((element) => element.zone)?.zone;
  }
}
