// The game's cards and problems. The server holds each request until it has something new.

const RETRY_MS = 1000;
const followers = [];
let game = null;
let request = null;

/** Call `onGame` with the game now and after each change, and `onLost` when the server does not answer. */
export function follow(onGame, onLost = () => {}) {
  followers.push({ onGame, onLost });
  if (game) onGame(game);
}

async function listen() {
  let version = "";
  for (;;) {
    // A browser allows few connections to one server, so a hidden tab gives its own up.
    while (document.hidden) await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
    request = new AbortController();
    let news;
    try {
      news = await (await fetch(`/api/cards?after=${version}`, { signal: request.signal })).json();
    } catch {
      if (request.signal.aborted) continue;
    }
    if (!news?.cards && news?.version !== version) {
      version = "";
      for (const { onLost } of followers) onLost();
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    } else if (news.cards) {
      game = news;
      version = news.version;
      for (const { onGame } of followers) onGame(game);
    }
  }
}

addEventListener("visibilitychange", () => document.hidden && request?.abort());
listen();
