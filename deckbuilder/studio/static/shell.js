// The two tabs. A view is a module whose `mount(element)` is called once, when its tab is first opened.

import { counted } from "./dom.js";
import { follow } from "./live.js";

const VIEWS = { cards: "./cards/main.js", table: "./table/main.js" };
const mounted = new Set();

async function show() {
  const wanted = location.hash === "#table" ? "table" : "cards";
  for (const name of Object.keys(VIEWS)) {
    document.getElementById(`tab-${name}`).setAttribute("aria-selected", name === wanted);
    document.getElementById(`view-${name}`).hidden = name !== wanted;
  }
  if (mounted.has(wanted)) return;
  mounted.add(wanted);
  const view = await import(VIEWS[wanted]);
  await view.mount(document.getElementById(`view-${wanted}`));
}

function report(mood, text) {
  const status = document.getElementById("studio-status");
  status.dataset.mood = mood;
  status.textContent = text;
}

function showGame({ name, problems }) {
  document.title = `${name} \u00b7 Studio`;
  document.getElementById("game-name").textContent = name;
  const errors = problems.filter((problem) => problem.severity === "error").length;
  if (errors) report("error", counted(errors, "mistake"));
  else if (problems.length) report("warning", counted(problems.length, "warning"));
  else report("good", "Watching your files");
}

follow(showGame, () => report("stopped", "The studio has stopped"));
for (const tab of document.querySelectorAll("#masthead [role=tab]")) {
  tab.addEventListener("click", () => (location.hash = tab.dataset.view));
}
addEventListener("hashchange", show);
show();
