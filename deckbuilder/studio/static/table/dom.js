// Small helpers for building the page. Text is only ever set as text.

export function make(tag, className = "", properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Whether `data` differs from what `element` was last drawn from. */
export function isNews(element, data) {
  const text = JSON.stringify(data);
  if (element.drawnFrom === text) return false;
  element.drawnFrom = text;
  return true;
}

/** Keep one child of `parent` for each item. Those that stay are not moved, so focus and transitions survive. */
export function reconcile(parent, items, keyOf, create, update) {
  const old = parent.keyed ?? new Map();
  const keyed = new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    keyed.set(keyed.has(key) ? `${key}/${index}` : key, item);
  });
  for (const [key, element] of old) if (!keyed.has(key)) element.remove();
  let previous = null;
  for (const [key, item] of keyed) {
    const element = old.get(key) ?? create(item);
    const next = previous ? previous.nextSibling : parent.firstChild;
    if (element !== next) parent.insertBefore(element, next);
    update(element, item);
    keyed.set(key, element);
    previous = element;
  }
  parent.keyed = keyed;
}

const NAMED = {
  white: "#ffffff", brown: "#713b17", red: "#da1a18", orange: "#f4641d", yellow: "#e7e52c", green: "#31b32b",
  teal: "#21b19b", blue: "#1e87ff", purple: "#a020f0", pink: "#f570ce", grey: "#808080", black: "#404040",
  clear: "transparent",
};

/** Any of the game's ways to write a colour, for CSS. Its channels run from 0 to 1. */
export function colour(given, otherwise = "") {
  if (given && typeof given === "object") {
    const [r, g, b, a = 1] = "r" in given ? [given.r, given.g, given.b, given.a] : Object.values(given);
    return `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
  }
  const text = String(given ?? "").trim();
  if (/^#[0-9a-f]{3,8}$/i.test(text)) return text;
  const channels = /^rgba?\((.*)\)$/i.exec(text);
  return channels ? colour(channels[1].split(",").map(Number)) : (NAMED[text.toLowerCase()] ?? otherwise);
}

/** Whether a link is to one of the build's files: the page asks no other host for anything. */
export const isBuilt = (link) => /^\/images\/[\w%.~-]+$/.test(link ?? "");

/** A picture of the build's, for CSS. */
export const picture = (link) => (isBuilt(link) ? `url("${link}")` : "");
