// The Table view: a window on the stand-in. It draws what its seat is sent, and sends back gestures.
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { make } from "./dom.js";
import { Panel } from "./panel.js";
import { listen } from "./pointer.js";
import { Room } from "./room.js";
import { Talk } from "./talk.js";
import { addTools } from "./tools.js";
import { Visit } from "./visit.js";

const STYLES = ["table.css", "room.css", "bar.css", "tools.css"];
// A carry or a drop follows a pick-up, whose refusal has been explained. A late second click needs no comment.
const QUIET = new Set(["carry", "drop", "click"]);

export function mount(element) {
  for (const name of STYLES) {
    document.head.append(make("link", "", { rel: "stylesheet", href: new URL(name, import.meta.url) }));
  }
  const visit = new Visit();

  async function send(name, body) {
    const answer = await visit.send(name, body);
    const { refused, error, problems } = answer;
    if (error || problems) talk.toast(error ?? problems[0].message);
    const isQuiet = QUIET.has(body.gesture?.kind) && refused !== "the game is paused";
    const isExplained = isQuiet || refused === "the script blocked it";
    if (refused && !isExplained) talk.toast(`Not possible: ${refused}.`);
    return answer;
  }

  const act = (gesture) => send("act", { gesture });
  const bar = new Bar(send, (name, body) => visit.send(name, body));
  const board = new Board();
  const area = make("div", "tt-area", {}, board.felt, board.tray);
  const panel = new Panel(area, act);
  const room = new Room(area, board, panel);
  const talk = new Talk(area, act);
  area.append(board.preview);
  const follow = listen(area, board, act);
  const drawTools = addTools(area, board, bar.tools, act);
  bar.tools.append(make("button", "", { onclick: () => room.fit() }, "Fit"), room.toggle);
  element.append(make("div", "tt", {}, bar.element, area));

  function draw(view) {
    bar.draw(view);
    board.draw(view);
    panel.draw(view);
    room.draw(view);
    drawTools(view);
    talk.draw({ ...view, messages: [...view.messages, ...view.notices].sort((a, b) => a.frame - b.frame) });
    follow(view);
  }

  visit.watch(draw, (problems) => talk.showProblems(problems));
}
