// The controls above the cards. Each calls `change` with what the user has chosen.

import { make } from "../dom.js";
import { VISIONS } from "./vision.js";

const OTHER = " other";
const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

export class Toolbar {
  #view;
  #revisions = { tags: [], commits: [] };
  #kind = make("select", { ariaLabel: "Kind" });
  #since = make("select", { ariaLabel: "Changes since" });
  #theme = make("select", { ariaLabel: "Theme" });
  #offered = new Map();

  constructor(view, change) {
    this.#view = view;
    const bound = (key, control, property = "value") => {
      control[property] = view[key];
      control.addEventListener("input", () => change({ [key]: control[property] }));
      return control;
    };
    const option = ([value, { label }]) => new Option(label, value);
    const visions = [new Option("Typical vision", ""), ...Object.entries(VISIONS).map(option)];
    this.search = bound("text", make("input", { type: "search", placeholder: "Find a card", ariaLabel: "Find a card" }));
    // A comparison shows the cards as they really are, so it and a preview put each other away.
    this.#theme.addEventListener("input", () => change({ theme: this.#theme.value, since: "" }));
    this.#since.addEventListener("input", () => {
      const picked = this.#since.value;
      const since = picked === OTHER ? prompt("A tag, a branch or a commit:")?.trim() : picked;
      change(since === undefined ? {} : { since, theme: "" });
    });
    this.element = make(
      "div",
      { className: "toolbar" },
      make("span", {}, this.search, bound("group", this.#kind), this.#since, this.#theme),
      make(
        "span",
        {},
        make("label", {}, bound("guides", make("input", { type: "checkbox" }), "checked"), "Cut and safe lines"),
        bound("vision", make("select", { ariaLabel: "Vision" }, ...visions)),
        make("label", {}, "Zoom", bound("zoom", make("input", { type: "range", min: 10, max: 100 }))),
      ),
    );
  }

  /** `groups` maps each id to its title. A chosen kind stays chosen while it has no cards: the next save may bring them back. */
  show(groups, themes) {
    const { text, group, theme } = this.#view;
    if (this.search.value !== text) this.search.value = text;
    const gone = group && !groups.has(group) ? [[group, `${group.replace(/^kind /, "")} (none now)`]] : [];
    this.#offer(this.#kind, [["", "All kinds"], ...groups, ...gone], group);
    this.#offer(this.#theme, [["", theme ? "Your own design" : "Try a theme"], ...themes.map((name) => [name, `Theme: ${name}`])], theme);
    this.offerRevisions(this.#revisions);
  }

  offerRevisions(revisions) {
    const { tags, commits } = (this.#revisions = revisions);
    const { since } = this.#view;
    const dated = (time) => day.format(Math.min(time, 8e12) * 1000);
    const known = [
      ["HEAD", "Since the last commit"],
      ...tags.map(({ name, time }) => [name, `Since ${name} (${dated(time)})`]),
      ...commits.map(({ name, time, subject }) => [name, `Since \u201c${subject.slice(0, 50)}\u201d (${dated(time)})`]),
    ];
    if (since && !known.some(([name]) => name === since)) known.push([since, `Since ${since}`]);
    this.#offer(this.#since, [["", since ? "Hide changes" : "Show changes"], ...known, [OTHER, "Since another revision\u2026"]], since);
  }

  /** The options are replaced only when they differ, because that would shut a list that is open. */
  #offer(select, options, value) {
    if (this.#offered.get(select) !== JSON.stringify(options)) {
      this.#offered.set(select, JSON.stringify(options));
      select.replaceChildren(...options.map(([id, title]) => new Option(title, id)));
    }
    select.value = value;
    select.classList.toggle("set", value !== "");
  }
}
