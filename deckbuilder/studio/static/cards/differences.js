// A field before and after, with the words that differ picked out.

import { make } from "../dom.js";

const ONE_LINE = 18;

function line(runs, tag) {
  const words = runs.map((run, index) => run && (index % 2 ? make(tag, {}, run) : run));
  return make("span", { className: tag }, ...(words.some(Boolean) ? words : [make("small", {}, "none")]));
}

/** A term and its description, for a `dl`. */
export function differenceRows({ name, old, new: now }) {
  const className = [...old, ...now].join("").length <= ONE_LINE ? "difference short" : "difference";
  return [make("dt", {}, name), make("dd", { className }, line(old, "del"), line(now, "ins"))];
}
