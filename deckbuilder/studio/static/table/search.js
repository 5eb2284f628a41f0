// The window in which a player looks through a pile or a bag, and takes things out.
import { isNews, make, picture, reconcile } from "./dom.js";
import { isZone, paint } from "./pieces.js";

const GAP = 0.3;
const DIRECTIONS = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];

/** The nearest spot round a container where what is put down joins no other pile and falls in no hand. */
function spotBeside({ position: [x, , z], size: [width, , length] }, things) {
  const obstacles = things.filter((thing) => isZone(thing) || thing.count !== undefined || !thing.locked);
  const isFree = (spot) => obstacles.every(({ position, size, rotation }) => {
    const [across, along] = Math.round(rotation[1] / 90) % 2 ? [size[2], size[0]] : [size[0], size[2]];
    return Math.abs(position[0] - spot.x) > (across + width) / 2 || Math.abs(position[2] - spot.z) > (along + length) / 2;
  });
  const spots = [1, 2, 3].flatMap((steps) => DIRECTIONS.map(([right, away]) => (
    { x: x + steps * right * (width + GAP), z: z + steps * away * (length + GAP) }
  )));
  return spots.find(isFree) ?? spots[0];
}

export class Search {
  element = make("section", "tt-window tt-search", { hidden: true, ariaLabel: "Search" });
  #title = make("p");
  #list = make("ol");
  #view;
  #container;
  #act;

  constructor(act) {
    this.#act = act;
    const close = make("button", "", { onclick: () => this.close() }, "Close");
    this.element.append(make("header", "", {}, this.#title, close), this.#list);
  }

  get isOpen() {
    return !this.element.hidden;
  }

  close() {
    this.#act({ kind: "close_search" });
  }

  draw(view) {
    const seat = view.you.colour;
    const container = view.objects.find((thing) => thing.searched_by?.includes(seat));
    const found = (container && view.search) || [];
    this.#view = view;
    this.#container = container;
    this.element.hidden = !(container && view.search);
    if (!isNews(this.#list, [container?.handle, found])) return;
    this.#title.textContent = `${container?.label || "Search"}: ${found.length} inside, from the top. Only you see them.`;
    const hasHand = view.objects.some((thing) => thing.type === "Hand" && thing.hand === seat);
    reconcile(this.#list, found, (item) => JSON.stringify(item), (item) => this.#entry(item, hasHand), () => {});
  }

  #entry(item, hasHand) {
    const face = make("div", "tt-found");
    const link = picture(item.image) && item.image;
    // Only the picture knows its shape: a bag can hold pieces of any.
    if (link) make("img", "", { src: link }).onload = ({ target }) => {
      const { columns = 1, rows = 1 } = item.cell ?? {};
      const size = [target.naturalWidth / columns, 0, target.naturalHeight / rows];
      face.style.aspectRatio = size[0] / size[2];
      face.thing = { ...item, type: "Card", size };
    };
    paint(face, item);
    const take = (words, where) => make("button", "", {
      onclick: () => this.#act({ kind: "take_found", found: item.id, ...where() }),
    }, words);
    return make("li", "", {}, face, make("b", "", {}, item.label ?? ""), make("div", "", {},
      hasHand && item.is_card ? take("To hand", () => ({ hand: this.#view.you.colour })) : "",
      take("To table", () => spotBeside(this.#container, this.#view.objects)),
    ));
  }
}
