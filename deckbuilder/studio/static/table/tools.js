// What the game gives every table: the notebook, the ruler and the search window.
import { onTableKey, returnKeys } from "./keys.js";
import { Notebook } from "./notebook.js";
import { Ruler } from "./ruler.js";
import { Search } from "./search.js";

/** Returns a function to call with each new view. */
export function addTools(area, board, buttons, act) {
  const notebook = new Notebook(act), ruler = new Ruler(board), search = new Search(act);
  area.append(search.element, notebook.element);
  buttons.append(notebook.button, ruler.button);
  returnKeys(area);
  onTableKey(area, (key) => {
    if (key === "escape") [notebook, search, ruler].find((tool) => tool.isOpen)?.close();
    const button = { n: notebook.button, m: ruler.button }[key];
    button?.click();
    return button;
  });
  return (view) => {
    notebook.draw(view);
    search.draw(view);
  };
}
