// The mod's XML panel, drawn over the table as on a screen of 1920 by 1080.
import { colour, isNews, make, picture, reconcile } from "./dom.js";
import { aligned, arrangement, isTrue, numbers, placement } from "./layout.js";

const WORDED = new Set(["Text", "Button", "Toggle", "ToggleButton"]);
const WHITE = new Set(["Button", "ToggleButton", "InputField", "Dropdown", "Image"]);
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
  element = make("div", "tt-screen");
  #act;
  #assets = {};

  constructor(area, act) {
    this.#act = act;
    new ResizeObserver(() => {
      const scale = Math.min(area.clientWidth / 1920, area.clientHeight / 1080);
      if (!scale) return;
      const [width, height] = [area.clientWidth, area.clientHeight].map((side) => `${side / scale}px`);
      Object.assign(this.element.style, { width, height, transform: `scale(${scale})` });
      this.#fit(true);
    }).observe(area);
  }

  draw(view) {
    if (!isNews(this.element, view.ui)) return;
    this.#assets = view.assets;
    this.#drawAll(this.element, view.ui);
    this.#fit(false);
  }

  #fit(everything) {
    for (const element of this.element.querySelectorAll(".tt-best-fit")) {
      const box = [element.node, element.clientWidth, element.clientHeight];
      if (isNews(element.words, box) || everything) fitWords(element);
    }
  }

  #drawAll(holder, nodes, parent, grandparent) {
    const keyOf = (node, index) => `${node.tag} ${node.id ?? index}`;
    reconcile(holder, nodes, keyOf, (node) => this.#create(node), (element, node) => {
      const { tag, attributes, children, ...state } = node;
      const style = {
        ...lettering(node), ...surface(node, this.#assets),
        ...arrangement(node, parent), ...placement(node, parent, grandparent),
      };
      element.node = node;
      if (isNews(element, [style, attributes, state, tag === "Dropdown" && children])) {
        element.style.cssText = "";
        Object.assign(element.style, style);
        element.title = attributes.tooltip ?? "";
        element.classList.toggle("tt-off", !isTrue(attributes.interactable ?? "true"));
        if (tag === "ToggleButton") element.ariaPressed = node.value;
        if (element.field) updateControl(element, node);
        if (element.words) {
          element.words.textContent = node.text ?? "";
          element.classList.toggle("tt-best-fit", isTrue(attributes.resizeTextForBestFit));
        }
      }
      if (tag !== "Dropdown") this.#drawAll(element, children, node, parent);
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
