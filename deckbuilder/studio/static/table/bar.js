// The line above the table: the seats, the speed and the host's controls. Under it, what this visitor should know.
import { colour, isNews, make } from "./dom.js";
import { ask } from "./question.js";

const SPEEDS = [1, 2, 4, 16];
const WATCHING = "Grey";
const HELP = "Drag to move · R shuffles or rolls · F flips · wheel zooms";

const button = (label, onclick, properties = {}) => make("button", "", { onclick, ...properties }, label);
const when = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export class Bar {
  /** Other parts of the page put their buttons here. */
  tools = make("span", "tt-tools");
  #seats = make("span", "tt-seats", { role: "group", ariaLabel: "Seat" });
  #name = make("button", "tt-name", { onclick: () => this.#rename(), hidden: true });
  #status = make("span", "tt-status", {}, "Setting the table…");
  #speeds = make("span", "tt-speeds", { role: "group", ariaLabel: "Speed" }, ...SPEEDS.map(
    (speed) => button(`${speed}×`, () => this.#send("speed", { speed }), { value: speed, disabled: true }),
  ));
  #pause = button("Pause", () => this.#send("pause", { paused: !this.#view.paused }), { disabled: true });
  #save = button("Save", () => this.#offerSave(), { disabled: true });
  #restart = button("Restart", () => this.#offerRestart(), { disabled: true });
  #notices = make("div", "tt-notices", { role: "status" });
  element = make("div", "tt-top", {}, make("div", "tt-bar", {},
    this.#seats, this.#name, this.#status, this.tools, this.#speeds, this.#pause, this.#save, this.#restart,
  ), this.#notices);
  #view;
  #send;
  #request;

  /** `send` shows a refusal itself; `request` leaves that to the question which made it. */
  constructor(send, request) {
    this.#send = send;
    this.#request = request;
  }

  draw(view) {
    const { you, people, away, seats, speed, paused, stale, begun, savedAt } = (this.#view = view);
    if (isNews(this.#seats, [you, people, away, seats])) {
      this.#seats.replaceChildren(...[...seats, WATCHING].map((seat) => this.#seatButton(seat)));
    }
    if (isNews(this.#notices, [you, people, away, seats, paused, stale])) this.#drawNotices(view);
    if (!isNews(this.element, [you, speed, paused, stale, begun, savedAt])) return;
    const title = `You are ${you.name}${you.host ? ", the host" : ""}. Click to change your name.`;
    Object.assign(this.#name, { textContent: you.name, title, hidden: false });
    for (const each of this.#speeds.children) {
      Object.assign(each, { disabled: !you.host, ariaPressed: Number(each.value) === speed });
    }
    Object.assign(this.#pause, { disabled: !you.host && you.colour === WATCHING, ariaPressed: paused });
    const isWaiting = Boolean(savedAt && !begun && you.host);
    Object.assign(this.#save, { textContent: isWaiting ? "Take up" : "Save", disabled: !you.host });
    this.#save.title = savedAt ? `A game was saved on ${when(savedAt)}.` : "";
    this.#save.classList.toggle("tt-lit", isWaiting);
    this.#restart.disabled = !you.host;
    this.#restart.classList.toggle("tt-lit", stale);
    this.#status.textContent = this.#status.title = HELP;
  }

  #seatButton(seat) {
    const { you, people, away } = this.#view, isMine = seat === you.colour;
    const [sitter, owner] = [people, away].map((list) => seat !== WATCHING && list.find((one) => one.colour === seat));
    const label = seat === WATCHING ? "Watch" : seat;
    const element = button(label, () => isMine || this.#sit(seat, owner), {
      disabled: Boolean(sitter) && !isMine,
      ariaPressed: isMine,
      title: sitter ? `${seat}: ${sitter.name}` : owner ? `${seat}: ${owner.name}, who is away` : label,
    });
    element.style.setProperty("--seat", colour(seat));
    return element;
  }

  #drawNotices({ you, people, away, seats, paused, stale }) {
    const notices = [], notice = (...parts) => notices.push(make("p", "", {}, ...parts));
    if (you.colour === WATCHING) {
      const lost = you.lostSeat ? `Somebody took the ${you.lostSeat} seat while you were away. ` : "";
      const isFree = (seat) => !people.some((person) => person.colour === seat);
      const advice = seats.some(isFree) ? "To sit down, click a colour above." : "Every seat is taken.";
      notice(`${lost}You are watching. ${advice}`, ...away.map(({ name, colour: seat }) => button(
        `Go on as ${name}${seat === WATCHING ? "" : `, ${seat}`}?`, () => this.#send("go_on", { name }),
      )));
    }
    if (!people.some((person) => person.host)) {
      notice("The host is away.", button("Be the host", () => this.#send("claim_host", {})));
    }
    if (paused) {
      const resume = button("Resume", () => this.#send("pause", { paused: false }));
      notice(make("b", "", {}, "The game is paused."), you.host || you.colour !== WATCHING ? resume : "");
    }
    if (stale && you.host) notice("The game's files have changed. Restart to play the new version.");
    this.#notices.replaceChildren(...notices);
  }

  #sit(seat, owner) {
    const body = { gesture: { kind: "change_seat", colour: seat } };
    if (!owner) return this.#send("act", body);
    ask(this.element, `${seat} is the seat of ${owner.name}, who is away. If you take it you will see that hand, and `
      + "everybody will be told.", { "Take the seat": () => this.#send("act", body) });
  }

  #rename() {
    const field = make("input", "", { value: this.#view.you.name, ariaLabel: "Name", autofocus: true });
    ask(this.element, "What should the table call you?", { OK: () => this.#request("rename", { name: field.value }) }, field);
    field.select();
  }

  #offerRestart() {
    if (!this.#view.begun) return this.#send("restart", {});
    ask(this.element, "Restart, and lose the game on the table? The seats, the bots and the house rules stay.", {
      "Restart the game": () => this.#request("restart", {}),
    });
  }

  #offerSave() {
    const { savedAt, begun } = this.#view;
    const save = () => this.#request("save", {}), takeUp = () => this.#request("take_up", {});
    if (!savedAt) {
      ask(this.element, "Save this game, to take it up another time?", { "Save the game": save });
    } else if (begun) {
      ask(this.element, `A game was saved on ${when(savedAt)}. Saving replaces it. Taking it up ends the game on the table.`,
        { "Save over it": save, "Take it up": takeUp });
    } else {
      ask(this.element, `Take up the game that was saved on ${when(savedAt)}?`, { "Take it up": takeUp });
    }
  }
}
