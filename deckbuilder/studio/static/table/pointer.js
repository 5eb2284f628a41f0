// Turns the mouse and the keys into the stand-in's gestures.
import { make } from "./dom.js";
import { onTableKey } from "./keys.js";

const DRAG_PIXELS = 4;
const KEYS = {
  r: { kind: "randomize" },
  s: { kind: "open_search" },
  f: { kind: "flip" },
  q: { kind: "rotate", degrees: -90 },
  e: { kind: "rotate", degrees: 90 },
};

/** Returns a function to call with each new view, since what lies under a still pointer changes too. */
export function listen(area, board, act) {
  const menu = area.appendChild(make("div", "tt-menu", { hidden: true }));
  let view = null, pointer = null, press = null, isCarrying = false;

  const thingAt = (target) => target?.closest(".tt-piece, .tt-tray > *, .tt-found")?.thing;
  const held = () => view?.objects.find((thing) => thing.holder === view.you.colour);
  const hovered = () => held() ?? (pointer && thingAt(document.elementFromPoint(pointer.clientX, pointer.clientY)));
  const magnify = () => board.magnify(press?.isDragging && !held() ? null : hovered());

  function destination(event) {
    const { left, right, top } = board.tray.getBoundingClientRect();
    const isOverHand = !board.tray.hidden && event.clientX > left && event.clientX < right && event.clientY > top;
    return isOverHand && (held() ?? press.thing).type === "Card" ? { hand: view.you.colour } : board.pointAt(event);
  }

  async function carry(event) {
    board.carry(board.pointAt(event));
    if (isCarrying) return;
    isCarrying = true;
    await act({ kind: "carry", ...destination(event) });
    setTimeout(() => (isCarrying = false), 60);
  }

  function release(event) {
    if (press?.isDragging && press.thing) act({ kind: "drop", ...destination(event) });
    press = null;
    area.classList.remove("tt-dragging");
  }

  area.addEventListener("pointerdown", (event) => {
    if (!menu.contains(event.target)) menu.hidden = true;
    if (event.button === 2 || !event.target.closest(".tt-felt, .tt-tray") || event.target.closest("button, a")) return;
    const thing = event.button === 0 ? event.target.closest(".tt-loose")?.thing : null;
    press = { thing, event, point: board.pointAt(event) };
  });
  window.addEventListener("pointermove", (event) => {
    pointer = event;
    if (press && !press.isDragging) {
      if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) < DRAG_PIXELS) return;
      press.isDragging = true;
      area.classList.add("tt-dragging");
      if (press.thing) act({ kind: "pick_up", object: press.thing.handle, top: !press.event.shiftKey });
    }
    if (press?.thing) carry(event);
    else if (press) board.pin(press.point, event);
    if (area.offsetParent) magnify();
  });
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", () => release(pointer));
  board.felt.addEventListener("wheel", (event) => {
    event.preventDefault();
    board.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 100) / 600), event);
  }, { passive: false });

  function pressButton(event, right) {
    const button = event.target.closest("button.tt-object-button");
    if (button) act({ kind: "press", object: thingAt(button).handle, index: Number(button.dataset.index), right });
    return button;
  }

  board.felt.addEventListener("click", (event) => {
    const step = event.target.closest(".tt-step");
    if (step) act({ kind: "count", object: thingAt(step).handle, down: step.value === "minus" });
    else pressButton(event, false);
  });
  board.felt.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (pressButton(event, true)) return;
    const thing = thingAt(event.target)?.interactable ? thingAt(event.target) : null;
    const own = thing ? [["Flip", KEYS.f], [thing.count ? "Shuffle" : "Roll", KEYS.r]] : [];
    if (thing?.count && thing.type !== "Infinite") own.push(["Search", KEYS.s]);
    const scripted = (thing ?? view).menu.map((label) => [label, { kind: "menu", label }]);
    menu.replaceChildren(...[...own, ...scripted].map(([label, gesture]) => make("button", "", {
      onclick() {
        menu.hidden = true;
        act({ ...gesture, object: thing?.handle });
      },
    }, label)));
    const box = area.getBoundingClientRect();
    Object.assign(menu.style, { left: `${event.clientX - box.left}px`, top: `${event.clientY - box.top}px` });
    menu.hidden = !menu.firstChild;
  });

  onTableKey(area, (key) => {
    if (key === "escape") menu.hidden = true;
    const gesture = /^[1-9]$/.test(key) ? { kind: "draw", count: Number(key) } : KEYS[key];
    const thing = hovered();
    return gesture && thing?.handle && act({ ...gesture, object: thing.handle });
  });

  return (latest) => {
    view = latest;
    if (!press && !held()) board.carry(null);
    magnify();
  };
}
