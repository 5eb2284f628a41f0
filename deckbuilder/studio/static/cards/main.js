// The Cards view. `view` holds all that the user has chosen, so a new version of the game changes none of it.

import { counted, make } from "../dom.js";
import { follow } from "../live.js";
import { CloseUp } from "./close-up.js";
import { Grid } from "./grid.js";
import { itemsOf, matches } from "./items.js";
import { Toolbar } from "./toolbar.js";
import { visionFilters } from "./vision.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function mount(element) {
  const view = { text: "", group: "", zoom: 23, guides: false, vision: "", chosen: null, bleed: 0 };
  let items = [];
  const toolbar = new Toolbar(view, draw);
  const grid = new Grid(choose);
  const closeUp = new CloseUp(() => choose(null));
  const empty = make("p", { className: "empty" }, "Reading the game\u2026");
  const problems = make("ul", { className: "problems", ariaLabel: "Problems", hidden: true });
  const wall = make("div", { className: "wall" }, make("div", { className: "scroller" }, grid.element, empty), problems);
  element.append(visionFilters(), toolbar.element, make("div", { className: "room" }, wall, closeUp.element));

  function draw() {
    toolbar.offer(new Map(items.map((item) => [item.group, item.groupTitle])));
    const shown = items.filter((item) => matches(item, view));
    element.style.setProperty("--scale", view.zoom / 100);
    element.style.setProperty("--vision", view.vision ? `url(#vision-${view.vision})` : "none");
    element.classList.toggle("guides", view.guides);
    grid.show(items, shown, view);
    closeUp.show(items.find((item) => item.key === view.chosen), view);
    const designs = shown.filter((item) => item.count);
    const copies = designs.reduce((sum, item) => sum + item.count, 0);
    toolbar.tally.textContent = designs.length ? `${counted(copies, "card")} in ${counted(designs.length, "design")}` : "";
    empty.hidden = shown.length > 0;
    empty.textContent = items.length ? "No card matches." : "The cards will appear when the mistakes below are mended.";
  }

  function choose(key) {
    const looked = key ?? view.chosen;
    view.chosen = key;
    draw();
    grid.reveal(looked);
  }

  function problemRow(problem) {
    const item = problem.card && items.find((item) => item.count && [item.id, item.name].includes(problem.card));
    return make(
      "li",
      { className: problem.severity },
      make("b", {}, problem.place ?? problem.severity),
      item ? make("button", { onclick: () => choose(item.key) }, item.name) : problem.card && make("i", {}, problem.card),
      make("span", {}, problem.message, " ", make("small", {}, problem.suggestion)),
    );
  }

  addEventListener("keydown", (event) => {
    if (element.hidden || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    if (event.key === "/") toolbar.search.focus();
    else if (event.key === "Escape") choose(null);
    else if (event.key in STEPS) choose(grid.order?.[grid.order.indexOf(view.chosen) + STEPS[event.key]] ?? view.chosen);
    else return;
    event.preventDefault();
  });

  follow((game) => {
    items = itemsOf(game.cards);
    view.bleed = game.bleed;
    problems.replaceChildren(...game.problems.map(problemRow));
    problems.hidden = !game.problems.length;
    draw();
  });
}
