// What the script and the players say: broadcasts, chat, dialogs and errors.
import { colour, isNews, make, reconcile } from "./dom.js";

const TOAST_MILLISECONDS = 4000;
const MOST_TOASTS = 2;

const withoutMarkup = (text) => String(text).replace(/\[(\/?(b|i|u|s|sub|sup)|[0-9a-f]{6}|-)\]/gi, "");

export class Talk {
  #lines = make("div", "tt-lines", { role: "log" });
  #input = make("input", "", { placeholder: "Chat", ariaLabel: "Chat", maxLength: 500 });
  #toasts = make("div", "tt-toasts");
  #errors = make("div", "tt-errors", { role: "alert" });
  #dialog = make("form", "tt-dialog", { hidden: true });
  /** The frame of the newest line. A seat's earlier lines come with the seat, and are not news. */
  #newest = Infinity;
  #table;
  #act;

  constructor(area, act) {
    this.#act = act;
    const chat = make("form", "tt-chat", {}, this.#lines, this.#toasts, this.#input);
    chat.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value) act({ kind: "chat", text: this.#input.value });
      this.#input.value = "";
    };
    // Toasts take their room from the lines.
    new ResizeObserver(() => this.#showLastLine()).observe(this.#lines);
    area.append(chat, this.#errors, this.#dialog);
  }

  /** `line` is the same words in the chat, and is hidden for as long as the toast shows. */
  toast(text, line = {}) {
    const end = () => {
      toast.remove();
      line.hidden = false;
      this.#showLastLine();
    };
    const toast = this.#toasts.appendChild(make("p", "", { end }, text));
    line.hidden = true;
    if (this.#toasts.children.length > MOST_TOASTS) this.#toasts.firstChild.end();
    setTimeout(end, TOAST_MILLISECONDS);
  }

  #showLastLine() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  draw(view) {
    if (this.#table && this.#table !== view.table) this.#newest = 0;
    if (isNews(this.#lines, view.messages)) {
      const keyOf = ({ frame, text }) => `${view.table} ${frame} ${text}`;
      reconcile(this.#lines, view.messages, keyOf, (message) => this.#line(message), () => {});
      this.#showLastLine();
    }
    [this.#table, this.#newest] = [view.table, view.messages.at(-1)?.frame ?? 0];
    this.showProblems(view.problems);
    if (isNews(this.#dialog, view.dialog ?? null)) this.#ask(view.dialog);
  }

  showProblems(problems) {
    if (!isNews(this.#errors, problems)) return;
    this.#errors.replaceChildren(...problems.map(({ file, line, message, source }) => make("p", "", {},
      make("b", "", {}, file ? `${file}${line ? `:${line}` : ""} ` : ""), message,
      source ? make("code", "", {}, source) : "",
    )));
  }

  #line({ kind, text, from, frame }) {
    // A notice is the studio's own, and any brackets in it are part of somebody's name.
    const words = kind === "notice" ? text : withoutMarkup(text);
    const speaker = make("b", "", {}, from ? `${from}: ` : "");
    speaker.style.color = `color-mix(in srgb, ${colour(from, "#aaa")}, white 35%)`;
    const line = make("p", "", {}, speaker, words);
    if (["broadcast", "notice"].includes(kind) && frame >= this.#newest) this.toast(words, line);
    return line;
  }

  #ask(dialog) {
    this.#dialog.hidden = !dialog;
    if (!dialog) return;
    const options = dialog.options?.map((text, index) => new Option(text, index + 1));
    const field = options ? make("select", "", {}, ...options) : make("input", "", { hidden: dialog.kind !== "Input" });
    field.value = dialog.default ?? "";
    const onclick = () => this.#act({ kind: "answer", cancel: true });
    this.#dialog.replaceChildren(
      make("p", "", {}, withoutMarkup(dialog.text ?? "")), field,
      make("button", "", {}, "OK"), make("button", "", { type: "button", onclick }, "Cancel"),
    );
    this.#dialog.onsubmit = (event) => {
      event.preventDefault();
      this.#act({ kind: "answer", value: options ? Number(field.value) : field.value });
    };
  }
}
