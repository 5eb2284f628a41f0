// What the view lists: each card, then each different back, and among them the cards that have been removed.

import { counted } from "../dom.js";

/** `changes` and `themed` are the server's cards for a chosen revision or theme, if any. */
export function itemsOf(cards, changes = [], themed = []) {
  const [changeOf, themedOf] = [changes, themed].map((list) => new Map(list.map((each) => [each.id, each])));
  const present = cards.map((card) => ({ ...inTheme(card, themedOf.get(card.id)), change: changeOf.get(card.id) }));
  const ids = new Set(cards.map((card) => card.id));
  const removed = changes.filter((change) => change.change === "removed" && !ids.has(change.id));
  const backs = Map.groupBy(present.filter((card) => card.back || card.backProblems.length), (card) => card.back?.key ?? card.backName);
  const names = [...backs.values()].map(backName);
  return [
    ...[...present, ...removed.map((change) => ({ ...change.before, change }))].map(cardItem),
    ...[...backs.values()].map((wearers, index) => backItem(wearers, index - names.indexOf(names[index]))),
  ];
}

function inTheme(card, themed) {
  if (!themed) return card;
  const { face, back, backName, backProblems, backStale } = themed;
  const { problems, stale } = card.usable ? themed : card;
  return { ...card, face, back, backName, backProblems, backStale, problems, stale };
}

function cardItem(card) {
  return {
    ...card,
    name: card.name || "No name",
    key: `card ${card.identity}`,
    group: `kind ${card.kind}`,
    groupTitle: card.kind || "No kind",
    // A new back is marked once, under Backs, and not on each card that has it.
    mark: card.change && !card.change.onlyBack ? card.change.change : "",
    before: card.change?.change === "changed" && card.change.before,
    facts: [...card.fields, ["kind", card.kind], ["count", `${card.count}`], ["pile", card.pile], ["id", card.id]],
  };
}

const backName = (cards) => cards[0].backName ?? "default-back";

function backItem(cards, number) {
  const before = cards.find((card) => card.change?.back)?.change.before;
  return {
    key: `back ${backName(cards)} ${number}`,
    name: backName(cards),
    group: "backs",
    groupTitle: "Backs",
    face: cards[0].back,
    count: 0,
    problems: cards.flatMap((card) => card.backProblems),
    stale: cards.every((card) => card.backStale),
    mark: before ? "changed" : "",
    before: before && { face: before.back },
    facts: [["on", copiesOf(cards)], ["kinds", [...new Set(cards.map((card) => card.kind))].join(", ")]],
  };
}

/** Such as "12 cards, 3 pieces". It counts what `validate` counts. */
export function copiesOf(items, { designs = false } = {}) {
  const sum = (list) => list.reduce((total, item) => total + item.count, 0);
  const [cards, pieces] = [false, true].map((piece) => items.filter((item) => item.usable && item.piece === piece));
  const inDesigns = designs ? ` in ${counted(cards.length, "design")}` : "";
  const parts = [cards.length && counted(sum(cards), "card") + inDesigns, pieces.length && counted(sum(pieces), "piece")];
  return parts.filter(Boolean).join(", ");
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of the search is in the item's name or values, whatever the case and accents. */
export function matches(item, { text, group, since, onlyChanges }) {
  if ((group && group !== item.group) || (since && onlyChanges && !item.mark)) return false;
  item.words ??= folded([item.name, ...item.facts.map(([, value]) => value)].join("\n"));
  return folded(text).split(/\s+/).every((word) => item.words.includes(word));
}
