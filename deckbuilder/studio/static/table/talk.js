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
  #isFirst = true;
  #act;

  constructor(area, act) {
    this.#act = act;
    const chat = make("form", "tt-chat", {}, this.#lines, this.#input);
    chat.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value) act({ kind: "chat", text: this.#input.value });
      this.#input.value = "";
    };
    area.append(chat, this.#toasts, this.#errors, this.#dialog);
  }

  toast(text) {
    const toast = this.#toasts.appendChild(make("p", "", {}, text));
    if (this.#toasts.children.length > MOST_TOASTS) this.#toasts.firstChild.remove();
    setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
  }

  draw(view) {
    if (isNews(this.#lines, view.messages)) {
      const keyOf = ({ frame, text }) => `${view.table} ${frame} ${text}`;
      reconcile(this.#lines, view.messages, keyOf, (message) => this.#line(message), () => {});
      this.#lines.scrollTop = this.#lines.scrollHeight;
    }
    this.#isFirst = false;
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

  #line({ kind, text, from }) {
    if (kind === "broadcast" && !this.#isFirst) this.toast(withoutMarkup(text));
    const speaker = make("b", "", {}, from ? `${from}: ` : "");
    speaker.style.color = `color-mix(in srgb, ${colour(from, "#aaa")}, white 35%)`;
    return make("p", "", {}, speaker, withoutMarkup(text));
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
