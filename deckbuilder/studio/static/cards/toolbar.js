// The controls above the cards. They write to `view` and call `changed`.

import { make } from "../dom.js";
import { VISIONS } from "./vision.js";

export class Toolbar {
  #view;
  #kinds = "";

  constructor(view, changed) {
    this.#view = view;
    const bound = (key, control, property = "value") => {
      control[property] = view[key];
      control.addEventListener("input", () => {
        view[key] = control[property];
        changed();
      });
      return control;
    };
    const option = ([value, { label }]) => new Option(label, value);
    const visions = [new Option("Typical vision", ""), ...Object.entries(VISIONS).map(option)];
    this.search = bound("text", make("input", { type: "search", placeholder: "Find a card", ariaLabel: "Find a card" }));
    this.kind = bound("group", make("select", { ariaLabel: "Kind" }));
    this.tally = make("span", { className: "tally" });
    const key = (name) => make("span", { className: `key ${name}` }, name);
    this.element = make(
      "div",
      { className: "toolbar" },
      this.search,
      this.kind,
      this.tally,
      make("span", { className: "keys" }, key("cut"), key("safe")),
      make("label", {}, bound("guides", make("input", { type: "checkbox" }), "checked"), "Cut and safe lines"),
      bound("vision", make("select", { ariaLabel: "Vision" }, ...visions)),
      make("label", {}, "Zoom", bound("zoom", make("input", { type: "range", min: 10, max: 100 }))),
    );
  }

  /** `groups` maps each id to its title. A chosen kind that has gone gives way to all of them. */
  offer(groups) {
    const kinds = JSON.stringify([...groups]);
    if (kinds === this.#kinds) return;
    this.#kinds = kinds;
    this.kind.replaceChildren(new Option("All kinds", ""), ...[...groups].map(([id, title]) => new Option(title, id)));
    if (!groups.has(this.#view.group)) this.#view.group = "";
    this.kind.value = this.#view.group;
  }
}
