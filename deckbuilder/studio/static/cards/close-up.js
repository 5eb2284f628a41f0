// One card as large as the window allows, with its fields and its back. A changed card stands beside its earlier self.

import { make } from "../dom.js";
import { differenceRows } from "./differences.js";
import { PLAIN, Picture } from "./picture.js";

export class CloseUp {
  isEnlarged = false;
  #picture = new Picture("high");
  #earlier = new Picture("high");
  #before = make("figure", { className: "before" }, make("figcaption", {}, "Before"), this.#earlier.element);
  #after = make("figure", { className: "after" }, make("figcaption", {}, "Now"), this.#picture.element);
  #pictures = make("div", { className: "pictures", tabIndex: -1, onclick: (event) => this.enlarge(event) }, this.#before, this.#after);
  #title = make("h2");
  #mark = make("span");
  #place = make("p", { className: "place" });
  #changes = make("dl", { className: "changes" });
  #facts = make("dl", { className: "facts" });
  #turn = make("button", { title: "B", onclick: () => this.turn() });
  #enlarge = make("button", { title: "Z", onclick: () => this.enlarge() });
  #turned = false;
  #item = null;
  #view = null;

  constructor(close) {
    const cross = make("button", { className: "close", ariaLabel: "Close", title: "Close (Esc)", onclick: close }, "\u00d7");
    const head = make("header", {}, this.#title, make("span", { className: "actions" }, this.#turn, this.#enlarge, this.#mark), cross);
    const details = make("div", { className: "details" }, this.#changes, this.#facts, this.#place);
    this.element = make("aside", { className: "close-up", ariaLabel: "Close-up", hidden: true }, head, this.#pictures, details);
  }

  turn() {
    this.#turned = !this.#turned;
    this.show(this.#item, this.#view);
  }

  /** Between fitting the window and one pixel of the card for each of the page. What was clicked stays in sight. */
  enlarge(click) {
    const { top, height } = this.#pictures.getBoundingClientRect();
    const share = click ? (click.clientY - top) / height : 0;
    this.isEnlarged = !this.isEnlarged;
    this.show(this.#item, this.#view);
    this.#pictures.scrollTop = share * this.#pictures.scrollHeight - this.#pictures.clientHeight / 2;
    this.takeScrollKeys();
  }

  takeScrollKeys() {
    if (this.isEnlarged) this.#pictures.focus({ preventScroll: true });
  }

  show(item, view) {
    if (item?.key !== this.#item?.key) {
      this.#turned = false;
      this.#picture.clear();
      this.#earlier.clear();
    }
    [this.#item, this.#view] = [item, view];
    this.isEnlarged &&= Boolean(item);
    this.element.hidden = !item;
    if (!item) return;
    this.#turned &&= Boolean(item.back);
    this.#title.textContent = item.name;
    Object.assign(this.#mark, { className: `mark ${item.mark}`, textContent: item.mark, hidden: !item.mark });
    this.#place.textContent = item.place ?? "";
    this.#turn.hidden = !item.back;
    this.#turn.textContent = this.#turned ? "Show face" : "Show back";
    this.#enlarge.textContent = this.isEnlarged ? "Fit" : "Full size";
    this.#showPictures(item, view);
    this.#showFields(item);
  }

  #showPictures(item, view) {
    const { name } = item;
    const which = this.#turned ? "back" : "face";
    const earlier = item.before?.[which]?.key !== item[which]?.key && item.change?.[which] !== false && item.before?.[which];
    this.#picture.show(item[which], this.#turned ? { name, problems: item.backProblems, stale: item.backStale } : item, view);
    this.#before.hidden = !earlier;
    if (earlier) this.#earlier.show(earlier, { name: `${name}, before`, problems: [] }, view);
    const { width, height } = item[which] ?? PLAIN;
    this.element.style.setProperty("--ratio", width / height);
    this.element.classList.toggle("pair", Boolean(earlier));
    this.element.classList.toggle("enlarged", this.isEnlarged);
  }

  #showFields({ facts, change }) {
    const row = ([name, value]) => [make("dt", {}, name), make("dd", {}, value)];
    const changed = change?.fields ?? [];
    const drawn = [change?.face && !changed.length && ["face", "The picture differs."], change?.back && ["back", "The picture differs."]];
    this.#changes.replaceChildren(...changed.flatMap(differenceRows), ...drawn.filter(Boolean).flatMap(row));
    const others = facts.filter(([name, value]) => value && !changed.some((field) => field.name === name));
    this.#facts.replaceChildren(...others.flatMap(row));
  }
}
