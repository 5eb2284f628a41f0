// The Table view: a window on the stand-in. It draws what its seat is sent, and sends back gestures.
import { Board } from "./board.js";
import { colour, isNews, make } from "./dom.js";
import { Panel } from "./panel.js";
import { listen } from "./pointer.js";
import { Talk } from "./talk.js";

const SPEEDS = [1, 2, 4, 16];
const RETRY_MILLISECONDS = 1500;
const LAST_VISIT = "deckbuilder.table";
const HELP = "Drag to move · R shuffles or rolls · F flips · wheel zooms";
// A carry or a drop follows a pick-up, whose refusal has been explained. A late second click needs no comment.
const QUIET = new Set(["carry", "drop", "click"]);

async function post(name, body) {
  const response = await fetch(`/api/table/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    keepalive: name === "leave",
  });
  return { status: response.status, ...(await response.json()) };
}

class TableView {
  #token = null;
  #seat = null;
  #queue = Promise.resolve();
  #seats = make("span", "tt-seats", { role: "group", ariaLabel: "Seat" });
  #speeds = make("span", "tt-speeds", { role: "group", ariaLabel: "Speed" });
  #status = make("span", "tt-status", {}, "Setting the table…");
  #restart = make("button", "", { onclick: () => this.#send("restart", {}) }, "Restart");
  #board = new Board();
  #panel;
  #talk;
  #follow;

  constructor(element) {
    const board = this.#board, act = (gesture) => this.#send("act", { gesture });
    const area = make("div", "tt-area", {}, board.felt, board.tray);
    this.#panel = new Panel(area, act);
    area.append(this.#panel.element, board.preview);
    this.#talk = new Talk(area, act);
    this.#follow = listen(area, board, act);
    const fit = make("button", "", { onclick: () => board.fit() }, "Fit");
    const bar = make("div", "tt-bar", {}, this.#seats, this.#status, this.#speeds, fit, this.#restart);
    element.append(make("div", "tt", {}, bar, area));
    // Kept only between leaving and coming back, so that a duplicated tab is a new visitor.
    window.addEventListener("pagehide", () => {
      sessionStorage.setItem(LAST_VISIT, JSON.stringify({ token: this.#token, colour: this.#seat }));
      post("leave", { token: this.#token }).catch(() => {});
    });
  }

  /** Requests go one at a time, since a drop must not overtake its pick-up. */
  #send(name, body) {
    this.#queue = this.#queue
      .then(() => post(name, { ...body, token: this.#token }))
      .then(({ refused, error, problems }) => {
        if (error || problems) this.#talk.toast(error ?? problems[0].message);
        const isExplained = QUIET.has(body.gesture?.kind) || refused === "the script blocked it";
        if (refused && !isExplained) this.#talk.toast(`Not possible: ${refused}.`);
      })
      .catch(() => this.#talk.toast("The studio does not answer."));
    return this.#queue;
  }

  async watch() {
    const before = JSON.parse(sessionStorage.getItem(LAST_VISIT) ?? "{}");
    sessionStorage.removeItem(LAST_VISIT);
    for (let seen = null; ; ) {
      const request = this.#token
        ? post("view", { token: this.#token, seen })
        : post("join", { token: before.token, colour: this.#seat ?? before.colour });
      const answer = await request.catch(() => ({ problems: [{ message: "The studio does not answer." }] }));
      if (answer.token) {
        this.#token = answer.token;
      } else if (answer.objects) {
        this.#draw(answer);
      } else if (!answer.version) {
        if (answer.status === 401) this.#token = null;
        this.#talk.showProblems(answer.problems ?? [{ message: answer.error }]);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
      seen = answer.version;
    }
  }

  #draw(view) {
    this.#seat = view.you.colour;
    this.#board.draw(view);
    this.#panel.draw(view);
    this.#talk.draw(view);
    this.#follow(view);
    if (isNews(this.#seats, [view.you, view.people, view.seats, view.speed, view.stale])) this.#drawBar(view);
  }

  #drawBar({ you, people, seats, speed, stale }) {
    this.#seats.replaceChildren(...[...seats, "Grey"].map((seat) => {
      const isTaken = seat !== "Grey" && seat !== you.colour && people.some((person) => person.colour === seat);
      const onclick = () => seat !== you.colour && this.#send("act", { gesture: { kind: "change_seat", colour: seat } });
      const button = make("button", "", { onclick, disabled: isTaken, ariaPressed: seat === you.colour });
      button.textContent = seat === "Grey" ? "Watch" : seat;
      button.style.setProperty("--seat", colour(seat));
      return button;
    }));
    this.#speeds.replaceChildren(...SPEEDS.map((times) => make("button", "", {
      onclick: () => this.#send("speed", { speed: times }), disabled: !you.host, ariaPressed: times === speed,
    }, `${times}×`)));
    this.#status.textContent = stale ? "The game's files have changed. Restart to play the new version." : HELP;
    this.#status.classList.toggle("tt-stale", stale);
    this.#restart.classList.toggle("tt-stale", stale);
    this.#restart.disabled = !you.host;
  }
}

export function mount(element) {
  document.head.append(make("link", "", { rel: "stylesheet", href: new URL("table.css", import.meta.url) }));
  new TableView(element).watch();
}
