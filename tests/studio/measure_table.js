// What a player has before them, in pixels of the screen.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  const isPainted = (element) => getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.dataset.id ?? element.ariaLabel ?? element.textContent;
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 2 && inner.right < outer.right + 2 && inner.top > outer.top - 2 && inner.bottom < outer.bottom + 2;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const topAt = (box) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const least = (numbers) => (numbers.length ? Math.round(Math.min(...numbers) * 10) / 10 : null);

  function zoomOf(element) {
    if (!element) return 1;
    const { c, d } = new DOMMatrix(getComputedStyle(element).transform);
    return Math.hypot(c, d) * zoomOf(element.parentElement);
  }

  const overflows = (words) => words.scrollWidth > words.clientWidth + 1 || !isWithin(boxOf(words), boxOf(words.parentElement));

  const felt = document.querySelector(".tt-felt"), room = boxOf(felt);
  const pieces = all(".tt-piece").filter(({ thing }) => !thing.hand);
  // Round or square ones are tokens.
  const cards = pieces.filter(({ thing: { type, size } }) => /Card|Deck/.test(type) && size[2] > size[0] * 1.2);
  const onBoard = [...pieces, ...all(".tt-outlines polyline, .tt-tag").filter(isSeen)];
  const boxes = onBoard.map(boxOf);
  const span = (from, to) => Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
  // By their boxes, since a panel that lets clicks pass still hides what is under it.
  const covers = all(".tt-xml, .tt-chat, .tt-tray, .tt-toasts").filter((each) => isSeen(each) && isPainted(each)).map(boxOf);
  const hasWords = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const worded = all(".tt *").filter((element) => hasWords(element) && isSeen(element));
  const controls = all(".tt :is(button, input, select, a), .tt-tray > *").filter(isSeen);

  const scrolledTo = controls.filter((control) => !control.contains(topAt(boxOf(control))));
  const unreachable = scrolledTo.filter((control) => {
    const dock = control.closest(".tt-dock");
    if (dock) dock.scrollTop += boxOf(control).top - boxOf(dock).top;
    const isReached = control.contains(topAt(boxOf(control)));
    dock?.scrollTo(0, 0);
    return !isReached;
  });
  return {
    layout: document.querySelector(".tt-area").dataset.layout,
    text: least(worded.map((element) => parseFloat(getComputedStyle(element).fontSize) * zoomOf(element))),
    card: least(cards.map((card) => boxOf(card.querySelector(".tt-face")).width)),
    hand: least(all(".tt-tray > * > *").map((card) => boxOf(card).width)),
    share: least([(100 * room.width * room.height) / (innerWidth * innerHeight)]),
    fill: least([100 * Math.max(span("left", "right") / room.width, span("top", "bottom") / room.height)]),
    zones: all("[data-type=Hand], .tt-tag, .tt-tray").filter(isSeen).length,
    covered: onBoard.filter((each) => !isWithin(boxOf(each), room) || covers.some((cover) => overlap(cover, boxOf(each)))).map(nameOf),
    cut: all(".tt-xml > span").filter(overflows).map((words) => words.textContent),
    scrolledTo: scrolledTo.map(nameOf),
    unreachable: unreachable.map(nameOf),
  };
}
