// What the view lists: each card, then each different back.

import { counted } from "../dom.js";

export function itemsOf(cards) {
  const items = cards.map((card) => ({
    ...card,
    key: `card ${card.id}`,
    group: `kind ${card.kind}`,
    groupTitle: card.kind,
    facts: [...card.fields, ["kind", card.kind], ["count", `${card.count}`], ["pile", card.pile], ["id", card.id]],
  }));
  const wearers = new Map();
  for (const card of cards.filter((card) => card.back)) {
    if (!wearers.has(card.back.key)) wearers.set(card.back.key, []);
    wearers.get(card.back.key).push(card);
  }
  return [...items, ...[...wearers.values()].map(backOf)];
}

function backOf(cards) {
  const copies = cards.reduce((sum, card) => sum + card.count, 0);
  return {
    key: `back ${cards[0].id}`,
    name: cards[0].backName ?? "default-back",
    group: "backs",
    groupTitle: "Backs",
    face: cards[0].back,
    count: 0,
    problems: [],
    stale: cards.every((card) => card.stale),
    facts: [["on", counted(copies, "card")], ["kinds", [...new Set(cards.map((card) => card.kind))].join(", ")]],
  };
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of the search is in the item's name or values, whatever the case and accents. */
export function matches(item, { text, group }) {
  if (group && group !== item.group) return false;
  item.words ??= folded([item.name, ...item.facts.map(([, value]) => value)].join("\n"));
  return folded(text).split(/\s+/).every((word) => item.words.includes(word));
}
