// A question to the server that is asked again after each save. Only one request is out at a time.

const inWords = ({ file, line, message, suggestion }) => [line && `${file}:${line}:`, message, suggestion].filter(Boolean).join(" ");

export class Inquiry {
  /** The last full answer to this question, which stays while the game has a mistake. */
  answer = null;
  /** Why there is no fresh answer. */
  message = "";
  #url = "";
  #due = false;
  #busy = false;
  #answered;

  constructor(answered) {
    this.#answered = answered;
  }

  /** An empty `url` asks nothing. */
  ask(url) {
    if (url === this.#url) return;
    [this.#url, this.answer, this.message] = [url, null, ""];
    this.repeat();
  }

  async repeat() {
    this.#due = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#due && this.#url) {
      this.#due = false;
      const url = this.#url;
      const reply = await fetch(url).then((response) => response.json()).catch(() => ({ error: "The studio does not answer." }));
      if (url !== this.#url) continue;
      this.message = reply.problems?.slice(0, 2).map(inWords).join(" ") ?? reply.error ?? reply.message ?? "";
      if (!reply.message) this.answer = this.message ? null : reply;
      this.#answered();
    }
    this.#busy = false;
  }
}
