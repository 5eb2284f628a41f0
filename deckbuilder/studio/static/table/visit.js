// This tab's visit to the table: it joins, waits for each new view, and sends requests.

const RETRY_MILLISECONDS = 1500;
const LAST_VISIT = "deckbuilder.table";
const BROWSER = "deckbuilder.browser";
const SILENCE = { problems: [{ message: "The studio does not answer." }] };

async function post(name, body) {
  const response = await fetch(`/api/table/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    keepalive: name === "leave",
  });
  return { status: response.status, ...(await response.json()) };
}

/** A duplicated or restored tab has the old one's storage, but may have another person in front of it. */
function tokenBeforeReload() {
  const token = sessionStorage.getItem(LAST_VISIT);
  sessionStorage.removeItem(LAST_VISIT);
  return performance.getEntriesByType("navigation")[0]?.type === "reload" ? token : null;
}

function browserName() {
  if (!localStorage.getItem(BROWSER)) localStorage.setItem(BROWSER, crypto.randomUUID());
  return localStorage.getItem(BROWSER);
}

export class Visit {
  #token = tokenBeforeReload();
  #queue = Promise.resolve();
  #isOpen = true;

  constructor() {
    window.addEventListener("pagehide", () => {
      this.#isOpen = false;
      if (!this.#token) return;
      sessionStorage.setItem(LAST_VISIT, this.#token);
      post("leave", { token: this.#token, may_return: true }).catch(() => {});
    });
    window.addEventListener("pageshow", () => (this.#isOpen = true));
  }

  /** Gives the answer. Requests go one at a time, since a drop must not overtake its pick-up. */
  send(name, body) {
    this.#queue = this.#queue.then(() => post(name, { ...body, token: this.#token })).catch(() => SILENCE);
    return this.#queue;
  }

  /**
   * Call `onView` with each new view, and `onProblems` while there is none to be had.
   * Only a failure waits on a timer, which the browser slows in a background tab.
   */
  async watch(onView, onProblems) {
    for (let seen = null, hasJoined = false; ; ) {
      // The Back button can bring a closed page to life again.
      if (!this.#isOpen) await new Promise((wake) => window.addEventListener("pageshow", wake, { once: true }));
      const request = hasJoined
        ? post("view", { token: this.#token, seen })
        : post("join", { token: this.#token, browser: browserName() });
      const answer = await request.catch(() => SILENCE);
      if (answer.token) {
        this.#token = answer.token;
        hasJoined = true;
      } else if (answer.objects) {
        onView(answer);
      } else if (answer.status === 401) {
        hasJoined = false;
      } else if (!answer.version && this.#isOpen) {
        onProblems(answer.problems ?? [{ message: answer.error }]);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
      seen = answer.version;
    }
  }
}
