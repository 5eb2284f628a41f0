// How one of the save's objects looks from above.
import { colour, isBuilt, isNews, make, picture } from "./dom.js";

/** Pixels to one of the game's units, before the camera's zoom. */
export const UNIT = 40;
// A button 500 wide spans about one of its object's units.
const BUTTON_UNIT = UNIT / 500;
// How far from a deck's centre a card may lie and still look part of it.
const SQUARELY = 0.2;
// In pixels of the screen, however far out the camera is.
const LEAST_TEXT = 13;
const UPRIGHT = new Set(["Dice", "Figurine", "Counter", "Bag", "Infinite", "3D Text"]);
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

export const isCard = (thing) => thing.type === "Card" || thing.type === "Deck";
export const isZone = (thing) => thing.type === "Hand" || thing.type === "FogOfWar";
const isBag = (thing) => thing.type === "Bag" || thing.type === "Infinite";

/** Give an element an object's picture, cut from its sheet. */
export function paint(element, { image, cell }) {
  const share = (index, count) => (count > 1 ? (100 * index) / (count - 1) : 0);
  const { index = 0, columns = 1, rows = 1 } = cell ?? {};
  element.style.backgroundImage = picture(image);
  element.style.backgroundSize = `${columns * 100}% ${rows * 100}%`;
  element.style.backgroundPosition = `${share(index % columns, columns)}% ${share(Math.floor(index / columns), rows)}%`;
}

function drawDie(face, thing) {
  const sides = /\d+/.exec(thing.name)?.[0] ?? "6";
  const { r = 1, g = 1, b = 1 } = thing.tint ?? {};
  face.dataset.sides = sides;
  face.style.color = 0.3 * r + 0.6 * g + 0.1 * b > 0.55 ? "#16121c" : "#fff";
  const pips = thing.name.startsWith("Die_6") && PIPS[thing.value];
  if (!pips) return face.append(String(thing.value ?? ""));
  for (const place of pips) {
    const pip = face.appendChild(make("i"));
    pip.style.left = `${25 * ((place % 3) + 1)}%`;
    pip.style.top = `${25 * (Math.floor(place / 3) + 1)}%`;
  }
}

function drawCounter(face, thing) {
  const step = (sign, ariaLabel) => make("button", "tt-step", { ariaLabel, value: ariaLabel }, sign);
  face.append(step("−", "minus"), make("output", "", {}, thing.value ?? ""), step("+", "plus"));
}

function drawBag(face, thing) {
  if (thing.piece) paint(face.appendChild(make("div", "tt-sample")), thing.piece);
}

function drawBook(face, thing) {
  face.append(make("strong", "", {}, thing.label || "PDF"));
  if (isBuilt(thing.pdf)) face.append(make("a", "", { href: thing.pdf, target: "_blank", draggable: false }, "Open"));
}

function drawFace(thing, owner) {
  const face = make("div", "tt-face");
  if (thing.type === "Hand") {
    face.style.setProperty("--seat", colour(thing.hand, "#888"));
    face.append(make("span", "", {}, owner ? `${thing.hand} · ${owner}` : (thing.hand ?? "")));
  } else if (thing.type === "FogOfWar") {
    face.style.setProperty("--seat", colour(thing.owner, "#888"));
    face.append(make("span", "", {}, "Private"));
  } else if (thing.type === "Counter") {
    drawCounter(face, thing);
  } else if (isBag(thing)) {
    drawBag(face, thing);
  } else if (thing.name === "Custom_PDF") {
    face.classList.add("tt-book");
    drawBook(face, thing);
  } else if (thing.type === "3D Text") {
    face.style.setProperty("--length", `${thing.size[2] * UNIT}px`);
    face.append(String(thing.value ?? ""));
  } else if (thing.type !== "Dice" && picture(thing.image)) {
    face.classList.add("tt-pictured");
    paint(face, thing);
    if (thing.type === "Figurine") face.style.backgroundSize = face.style.backgroundPosition = "";
  } else {
    face.style.backgroundColor = colour(thing.tint, "#d9d2c3");
    if (thing.type === "Dice") drawDie(face, thing);
    else face.append(make("small", "", {}, thing.label ?? ""));
  }
  return face;
}

function drawButton(button, index, [scaleX, , scaleZ]) {
  const axes = (given, otherwise) => [..."xyz"].map((axis, at) => given?.[axis] ?? given?.[at] ?? otherwise);
  const [x, , z] = axes(button.position, 0);
  const [wide, , long] = axes(button.scale, 1);
  const isLabel = !button.width || !button.height;
  const element = make(isLabel ? "span" : "button", "tt-object-button", { title: button.tooltip ?? "" });
  element.textContent = button.label;
  element.dataset.index = index + 1;
  element.style.setProperty("--ink", colour(button.font_color, "#000"));
  Object.assign(element.style, {
    width: `${button.width * BUTTON_UNIT}px`,
    height: `${button.height * BUTTON_UNIT}px`,
    fontSize: `max(${(button.font_size ?? 100) * BUTTON_UNIT}px, ${LEAST_TEXT / (scaleZ * long || 1)} * var(--dot))`,
    color: colour(button.font_color, "#000"),
    background: isLabel ? "none" : colour(button.color, "#fff"),
    transform: `translate(-50%, -50%) scale(${scaleX}, ${scaleZ}) translate(${x * UNIT}px, ${z * UNIT}px)
      rotate(${axes(button.rotation, 0)[1]}deg) scale(${wide}, ${long})`,
  });
  return element;
}

/** An object's vector lines. Their points are the table's, so the turn that `place` gives the object is undone. */
export function drawLines(lines) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const drawing = svg("svg");
  drawing.classList.add("tt-rings");
  for (const line of lines) {
    const path = drawing.appendChild(svg("polyline"));
    path.setAttribute("points", line.points.map(([x, z]) => `${x * UNIT},${-z * UNIT}`).join(" "));
    Object.assign(path.style, { stroke: colour(line.colour), strokeWidth: line.thickness * UNIT });
  }
  return drawing;
}

/** The number to show on each thing that has one. Cards that lie loose on a deck count with it, on the topmost. */
export function countPiles(things) {
  const counts = new Map(things.map((thing) => [thing, thing.count]));
  const resting = things.filter((thing) => isCard(thing) && !thing.holder && !thing.hand);
  for (const deck of resting.filter((thing) => thing.type === "Deck")) {
    const [x, y, z] = deck.position;
    const isOnIt = ({ type, position }) => type === "Card" && position[1] > y && Math.hypot(position[0] - x, position[2] - z) < SQUARELY;
    const loose = resting.filter(isOnIt).sort((a, b) => b.position[1] - a.position[1]);
    counts.delete(deck);
    counts.set(loose[0] ?? deck, deck.count + loose.length);
  }
  return counts;
}

/** Redraw an object if its look has changed. `owner` is who sits at a hand zone. */
export function dress(element, thing, owner, count) {
  const { position, rotation, size, moving, ...look } = thing;
  element.thing = thing;
  if (!isNews(element, [look, size, owner, count])) return;
  element.dataset.type = thing.type;
  element.dataset.handle = thing.handle;
  element.ariaLabel = thing.label || thing.owner || thing.type;
  element.title = isBag(thing) || thing.type === "Counter" ? (thing.label ?? "") : "";
  element.classList.toggle("tt-loose", thing.interactable && (!thing.locked || isBag(thing)) && !isZone(thing));
  element.classList.toggle("tt-held", Boolean(thing.holder));
  element.classList.toggle("tt-round", Boolean(thing.round));
  element.style.setProperty("--tall", `${size[1] * UNIT}px`);
  element.style.width = `${size[0] * UNIT}px`;
  element.style.height = `${size[2] * UNIT}px`;
  element.style.setProperty("--side", `${Math.min(size[0], size[2]) * UNIT}px`);
  element.style.setProperty("--units", Math.min(size[0], size[2]));
  element.style.setProperty("--tint", colour(thing.tint, "#888"));
  element.style.setProperty("--glow", colour(thing.highlight ?? thing.holder, "transparent"));
  element.replaceChildren(
    ...(thing.lines ? [drawLines(thing.lines)] : []),
    drawFace(thing, owner),
    ...(count === undefined ? [] : [make("b", "tt-count", {}, thing.type === "Infinite" ? "∞" : count)]),
    ...thing.buttons.map((button, index) => drawButton(button, index, thing.scale)),
  );
}

/** Put an object at a point. At a rotY of 180 a picture is upright; a turn takes the shorter way round. */
export function place(element, x, z) {
  const { type, rotation } = element.thing;
  const wanted = UPRIGHT.has(type) ? 0 : rotation[1] - (isZone(element.thing) ? 0 : 180);
  const before = element.turn ?? wanted;
  element.turn = wanted + 360 * Math.round((before - wanted) / 360);
  element.style.setProperty("--turn", `${element.turn}deg`);
  element.style.transform = `translate(${x * UNIT}px, ${-z * UNIT}px) translate(-50%, -50%) rotate(${element.turn}deg)`;
}
