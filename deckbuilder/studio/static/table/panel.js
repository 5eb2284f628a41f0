// The mod's XML panels: docked beside the board, or over it as on a screen of 1920 by 1080.
import { docked, groupsOf, isStack, widthOf } from "./dock.js";
import { colour, isNews, make, picture, reconcile } from "./dom.js";
import { aligned, arrangement, isTrue, numbers, placement } from "./layout.js";

const WORDED = new Set(["Text", "Button", "Toggle", "ToggleButton"]);
const WHITE = new Set(["Button", "ToggleButton", "InputField", "Dropdown", "Image"]);
// The studio's own face is small for its size.
const DOCKED_TEXT_SCALE = 1.15;
const CONTROLS = {
  InputField: ({ attributes }) => make(/^Multi/.test(attributes.lineType) ? "textarea" : "input"),
  Toggle: () => make("input", "", { type: "checkbox" }),
  Slider: () => make("input", "", { type: "range" }),
  Dropdown: () => make("select"),
};

/** The largest size within the element's limits at which its words fit. */
function fitWords(element) {
  const { words, node: { attributes } } = element;
  let size = Math.min(Number(attributes.resizeTextMaxSize) || 40, 300);
  const least = Math.max(Number(attributes.resizeTextMinSize) || 10, 1);
  do words.style.fontSize = `${size}px`;
  while ((words.offsetHeight > element.clientHeight || words.scrollWidth > element.clientWidth) && --size >= least);
}

function lettering({ tag, attributes }) {
  const isText = tag === "Text";
  return {
    color: colour(isText ? attributes.color : attributes.textColor, "#323232"),
    fontSize: `${Number(attributes.fontSize) || 14}px`,
    fontWeight: /Bold/.test(attributes.fontStyle) ? "700" : "400",
    fontStyle: /Italic/.test(attributes.fontStyle) ? "italic" : "normal",
    ...(WORDED.has(tag) && {
      display: "flex",
      ...aligned(attributes.alignment ?? attributes.textAlignment ?? (tag === "Toggle" ? "MiddleLeft" : "")),
      whiteSpace: isText && attributes.horizontalOverflow !== "Wrap" ? "pre" : "pre-wrap",
      overflowY: attributes.verticalOverflow === "Overflow" ? "visible" : "clip",
    }),
  };
}

/** A docked element grows to hold its words, so they need not shrink. */
function dockedLettering({ attributes }) {
  const size = Number(attributes.fontSize ?? (isTrue(attributes.resizeTextForBestFit) && attributes.resizeTextMaxSize)) || 14;
  return { fontSize: `max(var(--least-text), ${size * DOCKED_TEXT_SCALE} * var(--pixel))`, whiteSpace: "pre-wrap", overflowY: "" };
}

function surface(node, assets) {
  const { tag, attributes } = node;
  const image = picture(assets[attributes.image]);
  const given = tag === "Text" || tag === "Toggle" ? "" : (attributes.color ?? attributes.colors?.split("|")[0]);
  const fill = colour(given, WHITE.has(tag) ? "#fff" : "");
  const isSolid = fill || image || node.clickable || /ScrollView$/.test(tag);
  const [edge] = numbers(attributes.outlineSize ?? "1");
  return {
    backgroundColor: image ? "transparent" : fill,
    backgroundImage: image,
    backgroundSize: isTrue(attributes.preserveAspect) ? "contain" : "100% 100%",
    boxShadow: attributes.outline && tag !== "Text" ? `0 0 0 ${Math.abs(edge)}px ${colour(attributes.outline)}` : "",
    pointerEvents: isSolid && isTrue(attributes.raycastTarget ?? "true") ? "auto" : "none",
  };
}

function updateControl({ field: control }, { tag, attributes, children, value, text, clickable }) {
  control.disabled = !clickable;
  if (tag === "Dropdown" && isNews(control, children.map((option) => option.text))) {
    control.replaceChildren(...children.map((option) => new Option(option.text ?? "", option.text ?? "")));
  }
  if (tag === "Toggle") {
    control.checked = value;
  } else if (tag === "Dropdown") {
    const chosen = children.findIndex((option) => isTrue(option.attributes.selected));
    const named = children.findIndex((option) => option.text === value);
    control.selectedIndex = named >= 0 ? named : Number(value ?? Math.max(chosen, 0));
  } else if (document.activeElement !== control) {
    if (tag === "Slider") {
      const step = isTrue(attributes.wholeNumbers) ? 1 : "any";
      Object.assign(control, { min: attributes.minValue ?? 0, max: attributes.maxValue ?? 1, step });
    }
    control.placeholder = attributes.placeholder ?? "";
    if (attributes.characterLimit > 0) control.maxLength = attributes.characterLimit;
    control.value = value ?? text ?? "";
  }
}

export class Panel {
  /** The width of the widest panel that has been on the right. */
  sideWidth = 0;
  /** Whether there has been no panel anywhere else. */
  isLone = true;
  #screen = make("div", "tt-screen");
  #main = make("div", "tt-dock tt-dock-main");
  #side = make("div", "tt-dock tt-dock-side");
  #columns = make("div", "tt-columns tt-group");
  #groups = Object.fromEntries(["middle", "right", "left"].map((name) => [name, make("div", `tt-group tt-group-${name}`)]));
  #area;
  #act;
  #assets = {};
  #panels = [];
  #isDocked = true;

  constructor(area, act) {
    [this.#area, this.#act] = [area, act];
    area.append(this.#main, this.#side, this.#screen);
  }

  arrange(layout) {
    const { middle, right, left } = this.#groups;
    if (isNews(this.#main, layout)) {
      const side = { "two-sides": [right], stacked: [right, left] }[layout] ?? [];
      this.#main.replaceChildren(...[middle, right, left].filter((group) => !side.includes(group)));
      this.#columns.replaceChildren(...side);
      this.#side.replaceChildren(...(side.length ? [this.#columns] : []));
      this.#isDocked = layout !== "overlay";
      this.#drawPanels();
    }
    const { clientWidth, clientHeight } = this.#area, scale = Math.min(clientWidth / 1920, clientHeight / 1080);
    const [width, height] = [clientWidth, clientHeight].map((side) => `${side / scale}px`);
    Object.assign(this.#screen.style, { width, height, transform: `scale(${scale})` });
    this.#fit(true);
  }

  draw(view) {
    if (!isNews(this.#screen, [view.table, view.ui])) return;
    [this.#assets, this.#panels] = [view.assets, view.ui];
    const { right } = groupsOf(view.ui);
    if (isNews(this.#side, view.table)) [this.sideWidth, this.isLone] = [0, true];
    this.sideWidth = Math.max(this.sideWidth, ...right.map(widthOf));
    this.isLone &&= right.length === view.ui.length;
    this.#drawPanels();
    this.#fit(false);
  }

  #drawPanels() {
    this.#drawAll(this.#screen, this.#isDocked ? [] : this.#panels, []);
    for (const [name, panels] of Object.entries(groupsOf(this.#isDocked ? this.#panels : []))) {
      this.#drawAll(this.#groups[name], panels, []);
    }
  }

  #fit(everything) {
    for (const element of this.#screen.querySelectorAll(".tt-best-fit")) {
      const box = [element.node, element.clientWidth, element.clientHeight];
      if (isNews(element.words, box) || everything) fitWords(element);
    }
  }

  #drawAll(holder, nodes, ancestors) {
    const [parent, grandparent] = ancestors;
    const keyOf = (node, index) => `${node.tag} ${node.id ?? index}`;
    reconcile(holder, nodes, keyOf, (node) => this.#create(node), (element, node) => {
      const { tag, attributes, children, ...state } = node;
      const style = {
        ...lettering(node), ...surface(node, this.#assets),
        ...(this.#isDocked
          ? { ...dockedLettering(node), ...docked(node, ancestors) }
          : { ...arrangement(node, parent), ...placement(node, parent, grandparent) }),
      };
      element.node = node;
      if (isNews(element, [style, attributes, state, tag === "Dropdown" && children])) {
        element.style.cssText = "";
        Object.assign(element.style, style);
        element.style.setProperty("--pixel", style["--pixel"] ?? "");
        element.classList.toggle("tt-stack", !parent && isStack(node));
        element.title = attributes.tooltip ?? "";
        element.classList.toggle("tt-off", !isTrue(attributes.interactable ?? "true"));
        if (tag === "ToggleButton") element.ariaPressed = node.value;
        if (element.field) updateControl(element, node);
        if (element.words) {
          element.words.textContent = node.text ?? "";
          element.classList.toggle("tt-best-fit", isTrue(attributes.resizeTextForBestFit));
        }
      }
      if (tag !== "Dropdown") this.#drawAll(element, children, [node, ...ancestors]);
    });
  }

  #create(node) {
    const { id, tag } = node;
    const element = make(/Button$/.test(tag) ? "button" : tag === "Toggle" ? "label" : "div", "tt-xml");
    element.dataset.tag = tag;
    if (id) element.dataset.id = id;
    if (Object.hasOwn(CONTROLS, tag)) {
      const control = (element.field = element.appendChild(CONTROLS[tag](node)));
      const value = () => (tag === "Slider" ? Number(control.value) : control.value);
      control.onchange = () => this.#act(tag === "Toggle" ? { kind: "click", id } : { kind: "input", id, value: value() });
    } else {
      element.onclick = element.oncontextmenu = (event) => {
        if (!element.node.clickable) return;
        event.preventDefault();
        event.stopPropagation();
        this.#act({ kind: "click", id, right: event.type === "contextmenu" });
      };
    }
    if (WORDED.has(tag)) element.words = element.appendChild(make("span"));
    return element;
  }
}
