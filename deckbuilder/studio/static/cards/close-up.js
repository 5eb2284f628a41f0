// One card at a readable size, with its fields and its back.

import { make } from "../dom.js";
import { Picture } from "./picture.js";

export class CloseUp {
  #picture = new Picture();
  #title = make("h2");
  #place = make("p", { className: "place" });
  #facts = make("dl");
  #turn = make("button", { onclick: () => this.show(this.#item, this.#view, !this.#turned) });
  #turned = false;
  #item = null;
  #view = null;

  constructor(close) {
    const cross = make("button", { ariaLabel: "Close", title: "Close (Esc)", onclick: close }, "\u00d7");
    const head = make("header", {}, this.#title, this.#turn, cross);
    const parts = [head, this.#picture.element, this.#facts, this.#place];
    this.element = make("aside", { className: "close-up", ariaLabel: "Close-up", hidden: true }, ...parts);
  }

  show(item, view, turned = this.#turned && item?.key === this.#item?.key) {
    if (item?.key !== this.#item?.key) this.#picture.clear();
    [this.#item, this.#view, this.#turned] = [item, view, turned];
    this.element.hidden = !item;
    if (!item) return;
    this.#title.textContent = item.name;
    this.#place.textContent = item.place ?? "";
    this.#turn.hidden = !item.back;
    this.#turn.textContent = turned ? "Show face" : "Show back";
    this.#picture.show(turned ? item.back : item.face, item, view);
    const rows = item.facts.filter(([, value]) => value);
    this.#facts.replaceChildren(...rows.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
  }
}
