// The cards, under a heading for each kind. A tile lasts as long as its card, so an edit disturbs nothing else.

import { arrange, make } from "../dom.js";
import { copiesOf } from "./items.js";
import { Picture } from "./picture.js";

export class Grid {
  /** The keys of the tiles on show. */
  order = [];
  #element = make("div", { className: "grid" });
  #tiles = new Map();
  #groups = new Map();
  #choose;
  #last = null;

  constructor(choose) {
    this.#choose = choose;
    this.scroller = make("div", { className: "scroller" }, this.#element);
  }

  show(items, shown, view) {
    const keys = new Set(items.map((item) => item.key));
    for (const [key, tile] of this.#tiles) {
      if (keys.has(key)) continue;
      tile.picture.discard();
      this.#tiles.delete(key);
    }
    const groups = [...Map.groupBy(shown, (item) => item.group)];
    this.order = groups.flatMap(([, members]) => members.map((item) => item.key));
    // Tab stops at one card only, so the close-up comes next. The arrows reach the others.
    const stop = [view.chosen, this.focused()].find((key) => this.order.includes(key)) ?? this.order[0];
    arrange(this.#element, groups.map(([id, members]) => this.#group(id, members, view, stop)));
  }

  focused() {
    return this.order.find((key) => this.#tiles.get(key)?.element === document.activeElement);
  }

  reveal(key) {
    const tile = this.#tiles.get(key)?.element;
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" });
  }

  /** A card in sight, `preferred` if it is, and how far down the window it is. */
  place(preferred) {
    const { top, bottom } = this.scroller.getBoundingClientRect();
    // Until the user scrolls, the same card is held, or a slow zoom would creep from card to card.
    const unmoved = this.#last?.scrolled === this.scroller.scrollTop && this.order.includes(this.#last.key);
    if (top === bottom || !this.order.length || (unmoved && this.#last.preferred === preferred)) return this.#last;
    const box = (key) => this.#tiles.get(key).element.getBoundingClientRect();
    const inSight = (key) => this.order.includes(key) && (box(key).top + box(key).bottom) / 2 > top && box(key).top < bottom;
    const key = inSight(preferred) ? preferred : this.scroller.scrollTop > 0 && this.order.find(inSight);
    return key ? { key, preferred, offset: box(key).top - top } : null;
  }

  goTo(place) {
    if (this.order.includes(place?.key)) {
      const offset = this.#tiles.get(place.key).element.getBoundingClientRect().top - this.scroller.getBoundingClientRect().top;
      this.scroller.scrollTop += Math.round(offset - place.offset);
    }
    this.#last = place && { ...place, scrolled: this.scroller.scrollTop };
  }

  #group(id, members, view, stop) {
    if (!this.#groups.has(id)) this.#groups.set(id, make("section", {}, make("h2"), make("div", { className: "tiles" })));
    const section = this.#groups.get(id);
    section.firstChild.replaceChildren(members[0].groupTitle, make("small", {}, copiesOf(members)));
    arrange(section.lastChild, members.map((item) => this.#tile(item, view, stop)));
    return section;
  }

  #tile(item, view, stop) {
    if (!this.#tiles.has(item.key)) {
      const [picture, caption, mark] = [new Picture(), make("span", { className: "caption" }), make("span")];
      const element = make("button", { className: "tile", onclick: () => this.#choose(item.key) }, picture.element, mark, caption);
      this.#tiles.set(item.key, { element, picture, caption, mark });
    }
    const { element, picture, caption, mark } = this.#tiles.get(item.key);
    picture.show(item.face, item, view);
    caption.replaceChildren(make("span", {}, item.name), make("small", {}, item.count > 1 && `\u00d7${item.count}`));
    Object.assign(mark, { className: `mark ${item.mark}`, textContent: item.mark, hidden: !item.mark });
    const pressed = item.key === view.chosen;
    Object.assign(element, { ariaLabel: item.name, ariaDescription: item.mark, title: item.name, ariaPressed: pressed });
    element.tabIndex = item.key === stop ? 0 : -1;
    element.dataset.mark = item.mark;
    return element;
  }
}
