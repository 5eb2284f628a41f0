// One side of a card. It is fetched when it comes into sight, and replaced only once the new one is ready.

import { make } from "../dom.js";

export const PLAIN = { width: 750, height: 1050 };
const pictures = new WeakMap();
const sight = new IntersectionObserver(
  (entries) => entries.forEach((entry) => pictures.get(entry.target).see(entry.isIntersecting)),
  { scrollMargin: "200px" },
);

export class Picture {
  #holder = make("span", { className: "ink" });
  #note = make("span", { className: "note" });
  #inSight = false;
  #wanted = null;
  #asked = null;
  #priority;

  constructor(priority = "low") {
    this.#priority = priority;
    this.element = make("span", { className: "picture" }, this.#holder, make("span", { className: "lines" }), this.#note);
    pictures.set(this.element, this);
    sight.observe(this.element);
  }

  /** `side` is null for a card that has never been sound. */
  show(side, { name, problems, stale }, { guides, bleed }) {
    const { width, height } = side ?? PLAIN;
    for (const [key, value] of Object.entries({ width, height, bleed })) this.element.style.setProperty(`--${key}`, value);
    // A stale card's files may be gone, so it is shown as it was drawn ahead: without bleed.
    const withBleed = guides && !stale;
    this.#wanted = side && { url: `/cards/${side.key}.jpg${withBleed ? "?bleed=1" : ""}`, guides: withBleed, name };
    this.element.classList.toggle("stale", Boolean(stale));
    if (!side) this.clear();
    const fault = problems.find((problem) => problem.severity === "error");
    this.#note.hidden = !fault;
    this.#note.replaceChildren(...(fault ? [make("b", {}, fault.place), fault.message] : []));
    this.#load();
  }

  clear() {
    this.#asked = null;
    this.#holder.replaceChildren();
  }

  see(inSight) {
    this.#inSight = inSight;
    this.#load();
  }

  discard() {
    sight.unobserve(this.element);
  }

  async #load() {
    if (!this.#inSight || !this.#wanted || this.#wanted.url === this.#asked) return;
    const { url, guides, name } = this.#wanted;
    this.#asked = url;
    const image = make("img", { fetchPriority: this.#priority, src: url, alt: name, draggable: false, className: guides ? "with-bleed" : "" });
    const ready = await image.decode().then(() => true, () => false);
    if (this.#asked !== url) return;
    if (ready) return this.#holder.replaceChildren(image);
    this.#asked = null;
    if (!this.#holder.firstChild) this.#explain(url);
  }

  /** A few faults, such as a damaged photograph, are met only in drawing. */
  async #explain(url) {
    const answer = await fetch(url).then((response) => response.json()).catch(() => null);
    const fault = answer?.problems?.[0];
    if (!fault || !this.#note.hidden || this.#wanted?.url !== url) return;
    this.#note.hidden = false;
    this.#note.replaceChildren(make("b", {}, fault.file), fault.message);
  }
}
