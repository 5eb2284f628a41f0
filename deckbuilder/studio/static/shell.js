// The two tabs. A view is a module whose `mount(element)` is called once, when its tab is first opened.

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

for (const tab of document.querySelectorAll("#masthead [role=tab]")) {
  tab.addEventListener("click", () => (location.hash = tab.dataset.view));
}
addEventListener("hashchange", show);
show();
