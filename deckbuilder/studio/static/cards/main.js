// The Cards view. `view` holds all that the user has chosen, so a new version of the game changes none of it.

import { make } from "../dom.js";
import { follow } from "../live.js";
import { CloseUp } from "./close-up.js";
import { Grid } from "./grid.js";
import { Inquiry } from "./inquiry.js";
import { itemsOf, matches } from "./items.js";
import { listenForKeys } from "./keys.js";
import { recall, rememberOnLeaving } from "./memory.js";
import { Summary } from "./summary.js";
import { Toolbar } from "./toolbar.js";
import { visionFilters } from "./vision.js";

const FRESH = { text: "", group: "", zoom: 23, guides: false, vision: "", since: "", onlyChanges: false, theme: "", chosen: null };

export function mount(element) {
  const recalled = recall();
  const view = { ...FRESH, ...recalled?.view };
  // Where the wall was before a reload, until the cards are there to go back to.
  let awaitedPlace = recalled?.place;
  let game = null;
  let items = [];
  const [changes, theme] = [new Inquiry(update), new Inquiry(update)];
  const revisions = new Inquiry(() => revisions.answer && toolbar.offerRevisions(revisions.answer));
  const toolbar = new Toolbar(view, change);
  const summary = new Summary(view, change);
  const grid = new Grid(choose);
  const closeUp = new CloseUp(() => choose(null));
  const empty = make("p", { className: "empty" }, "Reading the game\u2026");
  const problems = make("ul", { className: "problems", ariaLabel: "Problems", hidden: true });
  grid.scroller.append(empty);
  const room = make("div", { className: "room" }, summary.element, grid.scroller, closeUp.element, problems);
  element.append(visionFilters(), toolbar.element, make("div", { className: "frame" }, room));

  function change(choices) {
    Object.assign(view, choices);
    update();
  }

  function update() {
    if (!game) return;
    changes.ask(view.since && `/api/changes?since=${encodeURIComponent(view.since)}`);
    theme.ask(view.theme && `/api/theme?name=${encodeURIComponent(view.theme)}`);
    items = itemsOf(game.cards, changes.answer?.cards, theme.answer?.cards);
    draw();
  }

  function draw() {
    const place = awaitedPlace ?? grid.place(view.chosen);
    const shown = items.filter((item) => matches(item, view));
    const comparing = view.since && !changes.answer && !changes.message;
    toolbar.show(new Map(items.map((item) => [item.group, item.groupTitle])), game.themes);
    element.style.setProperty("--scale", view.zoom / 100);
    element.style.setProperty("--vision", view.vision ? `url(#vision-${view.vision})` : "none");
    element.classList.toggle("guides", view.guides);
    summary.show(items, shown, view, changes, theme);
    grid.show(items, shown, view);
    closeUp.show(items.find((item) => item.key === view.chosen), view);
    empty.hidden = shown.length > 0 || comparing;
    empty.textContent = items.length ? "No card matches." : "The cards will appear when the mistakes below are mended.";
    grid.goTo(place);
    if (items.length && !comparing) awaitedPlace = null;
  }

  function choose(key) {
    if (!game) return;
    const looked = key ?? view.chosen;
    view.chosen = key;
    draw();
    grid.reveal(looked);
    closeUp.takeScrollKeys();
  }

  function step(by) {
    const from = grid.order.indexOf(grid.focused() ?? view.chosen);
    choose((from < 0 || !by ? grid.order[0] : grid.order[from + by] ?? grid.order[from]) ?? view.chosen);
  }

  function escape() {
    if (closeUp.isEnlarged) closeUp.enlarge();
    else if (!closeUp.element.hidden) choose(null);
    else change({ text: "" });
  }

  function problemRow(problem) {
    const card = problem.card && game.cards.find((card) => [card.id, card.name].includes(problem.card));
    return make(
      "li",
      { className: problem.severity },
      make("b", {}, problem.place ?? problem.severity),
      card ? make("button", { onclick: () => choose(`card ${card.identity}`) }, card.name) : problem.card && make("i", {}, problem.card),
      make("span", {}, problem.message, " ", make("small", {}, problem.suggestion)),
    );
  }

  listenForKeys(element, { search: () => toolbar.search.select(), step, escape, turn: () => closeUp.turn(), enlarge: () => closeUp.enlarge() });
  rememberOnLeaving(() => ({ view, place: awaitedPlace ?? grid.place(view.chosen) }));
  revisions.ask("/api/revisions");
  // A commit changes none of the game's files, but is made in another window.
  addEventListener("focus", () => [revisions, changes].forEach((inquiry) => inquiry.repeat()));

  follow((news) => {
    game = news;
    view.bleed = game.bleed;
    problems.replaceChildren(...game.problems.map(problemRow));
    problems.hidden = !game.problems.length;
    changes.repeat();
    theme.repeat();
    update();
  });
}
