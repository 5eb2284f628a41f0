// The game's BBCode as elements. Whatever is not one of its tags stays text.
import { make } from "./dom.js";

const TAG = /\[(\/?(?:[bcisu]|su[bp]|url)|-|[0-9a-f]{6}|[0-9a-f]{8}|url=[^\]]*)\]/i;
const STYLES = ["b", "i", "u", "s", "sub", "sup"];

/** Tags are switches rather than brackets, so they may overlap or stay open. A link is shown, but leads nowhere. */
export function formatted(source) {
  const open = new Set(), colours = [];
  return source.split(TAG).flatMap((part, index) => {
    if (index % 2 === 0) {
      const run = STYLES.filter((tag) => open.has(tag)).reduce((inner, tag) => make(tag, "", {}, inner), part);
      const span = make("span", "", {}, run);
      if (colours.length) span.style.color = `#${colours.at(-1)}`;
      return part ? [span] : [];
    }
    const tag = part.toLowerCase();
    if (tag === "-") colours.pop();
    else if (/^[0-9a-f]{6}/.test(tag)) colours.push(tag);
    else if (tag.startsWith("/")) open.delete(tag.slice(1));
    else open.add(tag);
    return [];
  });
}
