// The mod's panels beside the board. They keep their order and proportions, but take the width of their column,
// wrap their words, and grow as tall as those need.
import { arrangement, isTrue, numbers, placement, shares } from "./layout.js";

// Of its width in the mod. A row that would have to shrink further wraps.
const NARROWEST = 0.65;
// In the mod's pixels: a row in a wider panel cannot fit a column.
const WIDEST_UNWRAPPED = 560;
// A list of this many buttons is set in two columns.
const LONG_LIST = 4;

const isLine = ({ tag }) => tag === "VerticalLayout" || tag === "HorizontalLayout";
const isButtonList = ({ tag, children }) =>
  tag === "VerticalLayout" && children.length >= LONG_LIST && children.every((child) => child.tag === "Button");
const scaled = (style) => Object.fromEntries(Object.entries(style).map(
  ([name, value]) => [name, value.replace(/-?[\d.]+(?=px)/g, "calc($& * var(--pixel))").replaceAll(")px", ")")],
));

const lengthOf = (given = "100%", whole) => (parseFloat(given) || 0) * (/%$/.test(given) ? whole / 100 : 1);
const heightOf = ({ attributes }, whole = 1080) => lengthOf(attributes.height, whole);
export const widthOf = ({ attributes }) => lengthOf(attributes.width, 1920);

/** A layout with no colour only holds other panels, which may be parted. */
export const isStack = ({ tag, attributes }) => tag === "VerticalLayout" && !attributes.color && !attributes.image;

/** The top-level panels by the side of the screen that they keep to. On the right, those nearest the player lead. */
export function groupsOf(panels) {
  const at = (across) => panels.filter((panel) => shares(panel.attributes.rectAlignment ?? "")[0] === across);
  const down = (panel) => shares(panel.attributes.rectAlignment)[1];
  return { left: at(0), middle: at(0.5), right: at(1).sort((a, b) => down(b) - down(a)) };
}

function atTop(node) {
  if (isLine(node)) return { flex: "none" };
  // Its children lie at fixed places, so it shrinks whole.
  const width = widthOf(node), height = heightOf(node);
  const size = node.tag === "Panel" ? { display: "flow-root", minHeight: `${height}px` } : { height: `${height}px` };
  return {
    "--pixel": `min(var(--full-pixel), var(--column) / ${width || 1})`,
    flex: "none", margin: "0 auto", ...scaled({ width: `${width}px`, ...size }),
  };
}

/** In a top-level panel whose children lie at fixed places. Its one caption, unless a title, makes it grow downwards. */
function inFixedPanel(node, panel) {
  const style = scaled(placement(node, panel));
  const room = heightOf(panel), height = heightOf(node, room), [, y = 0] = numbers(node.attributes.offsetXY);
  const [across, down] = shares(node.attributes.rectAlignment ?? "");
  const isCaption = node.tag === "Text" && down > 0 && panel.children.filter(({ tag }) => tag === "Text").length === 1;
  if (!isCaption) return { ...style, ...scaled({ top: `${down * room - y}px`, height: `${height}px` }) };
  const margin = `${down * (room - height) - y}px 0 0`;
  const { left, width } = style;
  return { left, width, translate: `${-across * 100}% 0`, ...scaled({ margin, minHeight: `${height}px` }) };
}

function inLine(node, parent, top) {
  const [[width], [height]] = [node.attributes.preferredWidth, node.attributes.preferredHeight].map(numbers);
  const style = scaled(placement(node, parent));
  // What scrolls, or has children at fixed places, needs the height that it was given.
  const canGrow = isLine(node) || !node.children.length;
  if (canGrow) Object.assign(style, { height: "", minHeight: `calc(${height} * var(--pixel))` });
  if (parent.tag === "VerticalLayout") return { ...style, flex: "none", ...(isLine(node) && { width: "", alignSelf: "stretch" }) };
  const share = `calc(var(--column) * ${width / widthOf(top)})`;
  const basis = width ? `max(${width * NARROWEST} * var(--pixel), ${share})` : "auto";
  const grows = widthOf(top) > WIDEST_UNWRAPPED || !style.flex.startsWith("0");
  const flex = `${Number(grows)} 1 ${basis}`;
  return { ...style, flex, width: "", minWidth: node.tag === "InputField" ? "0" : "min-content", ...(node.tag === "Button" && { alignSelf: "stretch" }) };
}

function place(node, ancestors) {
  const [parent, grandparent] = ancestors;
  if (!parent) return atTop(node);
  if (isLine(parent) && !isTrue(node.attributes.ignoreLayout)) return inLine(node, parent, ancestors.at(-1));
  return parent.tag === "Panel" && !grandparent ? inFixedPanel(node, parent) : scaled(placement(node, parent, grandparent));
}

/** As `placement` and `arrangement` together. `ancestors` run from the parent to the top-level panel. */
export function docked(node, ancestors) {
  const [parent] = ancestors, top = ancestors.at(-1) ?? node;
  const style = { ...scaled(arrangement(node, parent)), ...place(node, ancestors) };
  if (node.tag === "HorizontalLayout" && widthOf(top) > WIDEST_UNWRAPPED) style.flexWrap = "wrap";
  if (node.tag === "HorizontalLayout" && !node.children.length) style.display = "none";
  if (node.tag === "GridLayout") style.overflowX = "auto";
  if (isButtonList(node)) Object.assign(style, { display: "grid", gridTemplateColumns: "1fr 1fr" });
  return style;
}
