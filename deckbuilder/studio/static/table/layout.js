// Unity's layout rules for the game's XML, in CSS.

export const isTrue = (text) => /^(true|1)$/i.test(text ?? "");
export const numbers = (text) => (text ?? "").trim().split(/[\s,]+/).map((part) => Number(part) || 0);

const FLEX = { 0: "flex-start", 0.5: "center", 1: "flex-end" };
const AXES = { HorizontalLayout: "Width", VerticalLayout: "Height", TableLayout: "Height", Row: "Width" };

/** An alignment such as UpperLeft as shares of the way across and down. */
export function shares(name) {
  return [/Left/.test(name) ? 0 : /Right/.test(name) ? 1 : 0.5, /Upper/.test(name) ? 0 : /Lower/.test(name) ? 1 : 0.5];
}

export function aligned(name) {
  const [across, down] = shares(name);
  return { justifyContent: FLEX[across], alignItems: FLEX[down], textAlign: ["left", "center", "right"][across * 2] };
}

const length = (text) => (/%$/.test(text) ? `${parseFloat(text)}%` : parseFloat(text) >= 0 ? `${parseFloat(text)}px` : "");
const expands = ({ attributes }, side) => isTrue(attributes[`childForceExpand${side}`] ?? "true");

/** A layout that stretches its children asks its own parent for spare room too. */
function flexibility(node, side) {
  const given = parseFloat(node.attributes[`flexible${side}`]);
  if (given >= 0) return given;
  if (!/^(Horizontal|Vertical)Layout$/.test(node.tag)) return 0;
  return Math.max(0, ...node.children.map((child) => (expands(node, side) ? 1 : flexibility(child, side))));
}

function anchored({ attributes }) {
  const [across, down] = shares(attributes.rectAlignment ?? "");
  const [x, y = 0] = numbers(attributes.offsetXY);
  return {
    position: "absolute",
    left: `calc(${across * 100}% + ${x}px)`,
    top: `calc(${down * 100}% - ${y}px)`,
    translate: `${-across * 100}% ${-down * 100}%`,
    width: length(attributes.width) || "100%",
    height: length(attributes.height) || "100%",
  };
}

function inLine(node, parent) {
  const main = AXES[parent.tag], cross = main === "Width" ? "Height" : "Width";
  const { attributes } = node;
  const grows = (side) => Math.max(flexibility(node, side), expands(parent, side) ? 1 : 0);
  return {
    flex: `${grows(main)} 1 ${length(attributes[`preferred${main}`]) || "auto"}`,
    [main.toLowerCase()]: length(attributes[`preferred${main}`]),
    [cross.toLowerCase()]: grows(cross) ? "" : length(attributes[`preferred${cross}`]),
    [`max${cross}`]: "100%",
    alignSelf: grows(cross) ? "stretch" : "",
    minWidth: length(attributes.minWidth) || "0",
    minHeight: length(attributes.minHeight) || "0",
  };
}

function inRow(node, row, table) {
  const span = (cell) => Number(cell.attributes.columnSpan) || 1;
  const first = row.children.slice(0, row.children.indexOf(node)).reduce((sum, cell) => sum + span(cell), 0);
  const widths = numbers(table?.attributes.columnWidths).slice(first, first + span(node));
  const width = widths.length && widths.every(Boolean) && widths.reduce((sum, each) => sum + each);
  return { flex: width ? `0 0 ${width}px` : `${span(node)} 1 0`, minWidth: "0", alignSelf: "stretch" };
}

/** Where an element goes in its parent. */
export function placement(node, parent, grandparent) {
  const { attributes } = node;
  if (!parent || isTrue(attributes.ignoreLayout)) return anchored(node);
  if (parent.tag === "TableLayout") {
    const height = parseFloat(attributes.preferredHeight);
    return { flex: height > 0 ? `0 0 ${height}px` : "1 1 0", minHeight: "0", alignSelf: "stretch" };
  }
  if (parent.tag === "Row") return inRow(node, parent, grandparent);
  if (parent.tag in AXES) return inLine(node, parent);
  if (parent.tag === "GridLayout" || parent.tag === "Cell") return { minWidth: "0", minHeight: "0" };
  if (/ScrollView$/.test(parent.tag)) {
    return { flex: "none", width: length(attributes.width) || "100%", height: length(attributes.height) };
  }
  return anchored(node);
}

function grid({ attributes }) {
  const [width, height = width] = numbers(attributes.cellSize ?? "100 100");
  const [across, down = across] = numbers(attributes.spacing);
  const { justifyContent, alignItems } = aligned(attributes.childAlignment ?? "UpperLeft");
  const count = Number(attributes.constraintCount) || 2;
  const byRows = attributes.constraint === "FixedRowCount";
  return {
    display: "grid",
    gap: `${down}px ${across}px`,
    gridAutoFlow: byRows || attributes.startAxis === "Vertical" ? "column" : "row",
    gridAutoColumns: `${width}px`,
    gridAutoRows: `${height}px`,
    gridTemplateColumns: byRows ? "" : `repeat(${attributes.constraint === "FixedColumnCount" ? count : "auto-fill"}, ${width}px)`,
    gridTemplateRows: byRows ? `repeat(${count}, ${height}px)` : "",
    justifyContent,
    alignContent: alignItems,
  };
}

/** How an element arranges its children. */
export function arrangement(node, parent) {
  const { tag, attributes } = node;
  const sides = numbers(attributes.padding ?? (tag === "Cell" ? parent?.attributes.cellPadding : ""));
  const [left, right = left, top = left, bottom = left] = sides;
  const padding = `${top}px ${right}px ${bottom}px ${left}px`;
  if (tag === "GridLayout") return { padding, ...grid(node) };
  if (tag === "Cell") return { padding, display: "grid", gridTemplate: "100% / 100%" };
  if (!(tag in AXES)) return {};
  const { justifyContent: across, alignItems: down } = aligned(attributes.childAlignment ?? "UpperLeft");
  const isRow = AXES[tag] === "Width";
  const [gap] = numbers(attributes.spacing ?? attributes.cellSpacing ?? (tag === "Row" ? parent?.attributes.cellSpacing : ""));
  return {
    padding,
    display: "flex",
    flexDirection: isRow ? "row" : "column",
    gap: `${gap}px`,
    justifyContent: isRow ? across : down,
    alignItems: isRow ? down : across,
  };
}
