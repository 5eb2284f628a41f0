// The lines above the cards: how many there are, what has changed, and how to choose the theme on show.

import { counted, make } from "../dom.js";
import { differenceRows } from "./differences.js";
import { copiesOf } from "./items.js";

const MARKS = ["added", "changed", "removed"];
const MOST_NAMED = 4;

export class Summary {
  #tally = make("span", { className: "tally" });
  #marks = make("span", { className: "marks" });
  #only = make("input", { type: "checkbox" });
  #onlyLabel = make("label", {}, this.#only, "Only these");
  #settings = make("details", { className: "settings" }, make("summary"), make("dl"));
  #advice = make("p", { className: "advice", role: "status" });

  constructor(view, changed) {
    this.#only.checked = view.onlyChanges;
    this.#only.addEventListener("input", () => changed({ onlyChanges: this.#only.checked }));
    const key = (name) => make("span", { className: `key ${name}` }, name);
    const keys = make("span", { className: "keys" }, key("cut"), key("safe"));
    const parts = [this.#tally, this.#marks, this.#onlyLabel, this.#settings, keys, this.#advice];
    this.element = make("div", { className: "summary" }, ...parts);
  }

  show(items, shown, view, changes, theme) {
    const broken = shown.filter((item) => item.usable === false && item.mark !== "removed").length;
    this.#tally.textContent = [copiesOf(shown, { designs: true }), broken && `${broken} unreadable`].filter(Boolean).join(", ");

    const counts = MARKS.map((mark) => [mark, items.filter((item) => item.mark === mark).length]).filter(([, count]) => count);
    const marks = counts.map(([mark, count]) => make("span", { className: `mark ${mark}` }, `${count} ${mark}`));
    this.#marks.replaceChildren(...(marks.length || !changes.answer ? marks : ["No card has changed"]));
    this.#onlyLabel.hidden = !view.since || !(marks.length || view.onlyChanges);
    const settings = changes.answer?.settings ?? [];
    this.#settings.hidden = !settings.length;
    this.#settings.firstChild.textContent = `${counted(settings.length, "setting")} changed`;
    this.#settings.lastChild.replaceChildren(...settings.flatMap(differenceRows));

    let advice = [];
    if (view.since) advice = [changes.message || (changes.answer ? "" : "Comparing\u2026")];
    if (view.theme) advice = theme.message || !theme.answer ? [theme.message || "Drawing\u2026"] : themeAdvice(theme.answer);
    this.#advice.hidden = !advice.some(Boolean);
    this.#advice.replaceChildren(...advice);
  }
}

function themeAdvice({ choice: { file, text, line, chosen }, own }) {
  const code = make("code", {}, text);
  let how = line ? [`A preview. To use it, change line ${line} of ${file} to `, code] : [`A preview. To use it, add this line to ${file}: `, code];
  if (chosen) how = [`Line ${line} of ${file} already has `, code];
  if (!own.length) return how;
  const names = own.slice(0, MOST_NAMED).join(", ") + (own.length > MOST_NAMED ? ` and ${own.length - MOST_NAMED} more` : "");
  return [...how, make("small", {}, `Your own designs come before a theme, so you would also have to stop using these: ${names}.`)];
}
