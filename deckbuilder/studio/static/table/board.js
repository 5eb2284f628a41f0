// The table from above, its camera and the preview of a card.
import { isNews, make, picture, reconcile } from "./dom.js";
import { extentOf, holds, union } from "./extent.js";
import { Hand, HandTags, isInHand, sideOf } from "./hands.js";
import { UNIT, countPiles, drawLines, dress, isCard, isZone, paint, place } from "./pieces.js";

// Pixels round the board: for a caption, and for a hand's tag as well.
const EDGE = 4, TAGGED_EDGE = 24;
// Of the window's height, when the panels and the hand lie over the board.
const OVERLAID = 0.19;
// Pixels to a unit, so that two piles alone do not fill the window.
const LARGEST_FIT = 44;
// A refused card lies where it was dropped for a moment, and must not shrink the board for the rest of the game.
const LINGER_MILLISECONDS = 1000;

export class Board {
  stage = make("div", "tt-stage");
  #outlines = this.stage.appendChild(make("div", "tt-outlines"));
  #tags = new HandTags();
  felt = make("div", "tt-felt", {}, this.stage, this.#tags.element);
  hand = new Hand();
  tray = this.hand.tray;
  preview = make("div", "tt-preview", { hidden: true });
  /** Where the pointer has what it carries, which is ahead of where the stand-in has it. */
  carriedTo = null;
  #things = [];
  #seat = null;
  #camera = { x: 0, z: 0, scale: 10 };
  #isFitted = true;
  #isOverlaid = false;
  #areHandsUsed = false;
  #lines = [];
  #extent = extentOf([]);
  #drawingBack = null;

  constructor() {
    new ResizeObserver(() => this.#frame()).observe(this.felt);
  }

  draw(view) {
    const isNewTable = isNews(this.felt, [view.table, view.surface]);
    this.#seat = view.you.colour;
    const things = view.objects.filter(({ type, position }) => type === "Hand" || (type !== "Scripting" && position[1] > 0));
    this.#areHandsUsed = (this.#areHandsUsed && !isNewTable) || things.some(isInHand);
    this.#things = things.filter((thing) => this.#areHandsUsed || thing.type !== "Hand");
    const owners = Object.fromEntries(view.people.map((person) => [person.colour, person.name]));
    const counts = countPiles(this.#things);
    reconcile(this.stage, this.#things, (thing) => thing.handle, () => make("div", "tt-piece"), (element, thing) => {
      dress(element, thing, thing.type === "Hand" && owners[thing.hand], counts.get(thing));
      // A standee's picture is laid back from its base, so the nearer of two is in front.
      const rise = thing.type === "Figurine" ? 600 - thing.position[2] : thing.position[1];
      const height = thing.holder ? 2e6 : Math.round(rise * 1000);
      element.style.zIndex = isZone(thing) ? 0 : height;
      element.classList.toggle("tt-in-hand", thing.type === "Hand" || isInHand(thing));
      this.#place(element);
    });
    this.hand.draw(things, this.#seat, this.#areHandsUsed);
    this.#tags.draw(this.#things, view.people);
    if (isNewTable) {
      this.felt.style.backgroundImage = picture(view.surface);
      this.#lines = view.lines;
      this.stage.classList.toggle("tt-outlined", view.lines.length > 0);
      this.#outlines.replaceChildren(drawLines(view.lines));
      // The first view may come while the pieces are still landing.
      this.fit({ withMoving: true });
    } else {
      // Before anybody has played, pieces are only landing where the save lays them.
      this.#keepInSight(!view.begun);
    }
  }

  #extentNow(withMoving = false) {
    const things = this.#things.filter((thing) => !thing.hand && !thing.holder && (withMoving || !thing.moving));
    return extentOf(things, this.#lines);
  }

  /** Until the player moves the camera, it draws back to show whatever stays out of sight. */
  #keepInSight(isSettled) {
    const now = this.#extentNow();
    const isInSight = holds(this.#extent, now);
    if (isSettled || isInSight) this.#drawingBack = clearTimeout(this.#drawingBack);
    if (!isInSight) {
      if (isSettled && !this.carriedTo) this.#extent = union(this.#extent, now);
      else this.#drawingBack ??= setTimeout(() => this.#keepInSight(true), LINGER_MILLISECONDS);
    }
    if (this.carriedTo) return;
    if (isNews(this.#tags.element, [this.#extent, this.#areHandsUsed, this.#tags.element.children.length])) this.#frame();
  }

  #place(element) {
    const { holder, position } = element.thing;
    const carried = holder === this.#seat && this.carriedTo;
    element.classList.toggle("tt-carried", Boolean(carried));
    place(element, carried ? carried.x : position[0], carried ? carried.z : position[2]);
  }

  carry(point) {
    this.carriedTo = point;
    if (point) for (const element of this.stage.querySelectorAll(".tt-held")) this.#place(element);
  }

  /** Show a thing large. */
  magnify(thing) {
    const isWorthIt = thing && picture(thing.image) && (isCard(thing) ? !thing.concealed : thing.interactable);
    this.preview.hidden = !isWorthIt;
    if (!isWorthIt) return;
    this.preview.style.setProperty("--shape", thing.size[0] / thing.size[2]);
    paint(this.preview, thing);
    if (thing.type === "Figurine") this.preview.style.background = `#2a2233 ${picture(thing.image)} center / contain no-repeat`;
  }

  /** The point of the table under the pointer. For what is carried, a hand's tag stands for that hand. */
  pointAt({ clientX, clientY }) {
    const zone = this.carriedTo && this.#tags.zoneAt({ clientX, clientY });
    if (zone) return { x: zone.position[0], z: zone.position[2] };
    const box = this.felt.getBoundingClientRect(), { x, z, scale } = this.#camera;
    return {
      x: x + (clientX - box.left - box.width / 2) / scale,
      z: z - (clientY - box.top - box.height / 2) / scale,
    };
  }

  /** Pixels to a unit, if the whole board had a window of this size. */
  scaleIn(width, height) {
    const [left, right, near, far] = this.#extent, edge = this.#edges(height);
    const across = (width - edge.left - edge.right) / (right - left), along = (height - edge.near - edge.far) / (far - near);
    return Math.max(Math.min(across, along, LARGEST_FIT), 1);
  }

  /** The height of the window that the whole board needs at a scale. */
  heightAt(scale) {
    const [, , near, far] = this.#extent, edge = this.#edges(0);
    return (far - near) * scale + edge.near + edge.far;
  }

  #edges(height) {
    const edge = { left: EDGE, right: EDGE, near: EDGE, far: EDGE };
    for (const thing of this.#things) if (thing.type === "Hand") edge[sideOf(thing)] = TAGGED_EDGE;
    if (this.#isOverlaid) edge.near = edge.far = height * OVERLAID;
    return edge;
  }

  /** Say whether the panels and the hand lie over the board. */
  overlay(isOverlaid) {
    this.#isOverlaid = isOverlaid;
    this.#frame();
  }

  fit({ withMoving } = {}) {
    this.#extent = this.#extentNow(withMoving);
    this.#isFitted = true;
    this.#frame();
  }

  #frame() {
    if (this.#isFitted) {
      const { clientWidth: width, clientHeight: height } = this.felt;
      const [left, right, near, far] = this.#extent, edge = this.#edges(height), scale = this.scaleIn(width, height);
      const x = (left + right + (edge.right - edge.left) / scale) / 2, z = (near + far + (edge.far - edge.near) / scale) / 2;
      this.#camera = { x, z, scale };
    }
    this.#look();
  }

  /** Move the camera so that `point` of the table is under the pointer. */
  pin(point, event) {
    const now = this.pointAt(event);
    this.#camera.x += point.x - now.x;
    this.#camera.z += point.z - now.z;
    this.#isFitted = false;
    this.#look();
  }

  zoom(factor, event) {
    const point = this.pointAt(event);
    this.#camera.scale = Math.min(Math.max(this.#camera.scale * factor, 3), 240);
    this.pin(point, event);
  }

  #look() {
    const { x, z, scale } = this.#camera;
    this.stage.style.transform = `scale(${scale / UNIT}) translate(${-x * UNIT}px, ${z * UNIT}px)`;
    // One pixel of the screen, for what must not shrink with the table.
    this.stage.style.setProperty("--dot", `${UNIT / scale}px`);
    this.stage.style.setProperty("--zoom", scale);
    this.felt.classList.toggle("tt-fitted", this.#isFitted);
    this.#tags.place(this.#extent, (across, along) => [(across - x) * scale, (z - along) * scale]);
  }
}
