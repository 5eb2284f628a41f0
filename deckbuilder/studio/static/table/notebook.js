// The notebook: the public tabs to read, and the seat's own to write in.
import { formatted } from "./bbcode.js";
import { isNews, make, reconcile } from "./dom.js";

const LONGEST_NOTE = 10000;

export class Notebook {
  button = make("button", "", { title: "The rules and your notes (N)", ariaPressed: false }, "Notebook");
  element = make("section", "tt-window tt-notebook", { hidden: true, ariaLabel: "Notebook" });
  #strip = make("div", "tt-notebook-tabs", { role: "tablist" });
  #page = make("div", "tt-notebook-page", { role: "tabpanel", tabIndex: 0 });
  #field = make("textarea", "", { ariaLabel: "Your notes", maxLength: LONGEST_NOTE, hidden: true });
  #write = make("button", "", {}, "Write");
  #footer = make("footer", "", {}, make("p", "", {}, "Only your seat can read this tab."), this.#write);
  #tabs = [];
  #chosen = null;
  /** The tab in the field, which the views that arrive meanwhile must not overwrite. */
  #editing = null;
  #act;

  constructor(act) {
    this.#act = act;
    const close = make("button", "", { onclick: () => this.close() }, "Close");
    this.element.append(make("header", "", {}, this.#strip, close), this.#page, this.#field, this.#footer);
    this.button.onclick = () => this.#show(!this.isOpen);
    this.#write.onclick = () => this.#edit(this.#editing ? null : this.#tab);
    this.#field.oninput = () => this.#act({ kind: "write", index: this.#editing.index, body: this.#field.value });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get #tab() {
    return this.#tabs.find((tab) => tab.index === this.#chosen) ?? this.#tabs[0];
  }

  close() {
    this.#show(false);
  }

  draw(view) {
    this.#tabs = view.notebook;
    const isSameTab = this.#tab?.index === this.#editing?.index && this.#tab?.owner === this.#editing?.owner;
    if (isNews(this.#field, view.table) || (this.#editing && !isSameTab)) this.#edit(null);
    else this.#redraw();
  }

  #show(isOpen) {
    this.element.hidden = !isOpen;
    this.button.ariaPressed = isOpen;
    this.#edit(null);
  }

  #edit(tab) {
    this.#editing = tab;
    this.#field.value = tab?.body ?? "";
    this.#redraw();
    if (tab) this.#field.focus();
  }

  #choose(index) {
    this.#chosen = index;
    this.#edit(null);
    this.#page.scrollTop = 0;
  }

  #redraw() {
    const tab = this.#tab;
    const create = ({ index }) => make("button", "", { role: "tab", onclick: () => this.#choose(index) });
    reconcile(this.#strip, this.#tabs, ({ index }) => index, create, (button, each) => {
      if (isNews(button, each.title)) button.replaceChildren(...formatted(each.title));
      button.ariaSelected = each === tab;
    });
    if (isNews(this.#page, tab?.body ?? "")) this.#page.replaceChildren(...formatted(tab?.body ?? ""));
    this.#page.hidden = Boolean(this.#editing);
    this.#field.hidden = !this.#editing;
    this.#footer.hidden = !tab?.owner;
    if (isNews(this.#write, this.#page.hidden)) this.#write.textContent = this.#editing ? "Done" : "Write";
  }
}
