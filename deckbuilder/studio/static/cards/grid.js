// The cards, under a heading for each kind. A tile lasts as long as its card, so an edit disturbs nothing else.

import { arrange, counted, make } from "../dom.js";
import { Picture } from "./picture.js";

export class Grid {
  #tiles = new Map();
  #groups = new Map();
  #choose;

  constructor(choose) {
    this.#choose = choose;
    this.element = make("div", { className: "grid" });
  }

  show(items, shown, view) {
    const keys = new Set(items.map((item) => item.key));
    for (const [key, tile] of this.#tiles) {
      if (keys.has(key)) continue;
      tile.picture.discard();
      this.#tiles.delete(key);
    }
    const groups = [...Map.groupBy(shown, (item) => item.group)];
    arrange(this.element, groups.map(([id, members]) => this.#group(id, members, view)));
    this.order = groups.flatMap(([, members]) => members.map((item) => item.key));
  }

  reveal(key) {
    const tile = this.#tiles.get(key)?.element;
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" });
  }

  #group(id, members, view) {
    if (!this.#groups.has(id)) this.#groups.set(id, make("section", {}, make("h2"), make("div", { className: "tiles" })));
    const section = this.#groups.get(id);
    const copies = members.reduce((sum, item) => sum + item.count, 0);
    section.firstChild.replaceChildren(members[0].groupTitle, make("small", {}, copies && counted(copies, "card")));
    arrange(section.lastChild, members.map((item) => this.#tile(item, view)));
    return section;
  }

  #tile(item, view) {
    if (!this.#tiles.has(item.key)) {
      const [picture, caption] = [new Picture(), make("span", { className: "caption" })];
      const element = make("button", { className: "tile", onclick: () => this.#choose(item.key) }, picture.element, caption);
      this.#tiles.set(item.key, { element, picture, caption });
    }
    const { element, picture, caption } = this.#tiles.get(item.key);
    picture.show(item.face, item, view);
    caption.replaceChildren(make("span", {}, item.name), make("small", {}, item.count > 1 && `\u00d7${item.count}`));
    Object.assign(element, { ariaLabel: item.name, title: item.name, ariaPressed: item.key === view.chosen });
    element.classList.toggle("stale", item.stale);
    return element;
  }
}
