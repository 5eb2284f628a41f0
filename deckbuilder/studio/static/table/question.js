// A question of the studio's own, asked before something that cannot be taken back.
import { make } from "./dom.js";

/**
 * `answers` has a function for each button's label, which gives the server's answer. If that is a refusal, the
 * question stays open and shows it. `field` is an input to go under the words.
 */
export function ask(parent, words, answers, field = "") {
  const refusal = make("p", "tt-refusal", { role: "alert" });
  const buttons = Object.keys(answers).map((label) => make("button", "", { value: label }, label));
  const cancel = make("button", "", { type: "button", autofocus: !field, onclick: () => dialog.close() }, "Cancel");
  const form = make("form", "", {}, make("p", "", {}, words), field, refusal, make("div", "", {}, ...buttons, cancel));
  const dialog = make("dialog", "tt-question", { ariaLabel: words, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A double click must not restart twice.
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const { error, problems } = await answers[event.submitter.value]();
    form.ariaBusy = null;
    const { message, suggestion, file } = problems?.[0] ?? { message: error };
    if (message) refusal.textContent = [message, suggestion, file && `(${file})`].filter(Boolean).join(" ");
    else dialog.close();
  };
  parent.append(dialog);
  dialog.showModal();
}
