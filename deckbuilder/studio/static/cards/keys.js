// The keyboard. A key works wherever the focus is, unless the text being typed needs it.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function listenForKeys(element, { search, step, escape, turn, enlarge }) {
  addEventListener("keydown", (event) => {
    if (element.hidden || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { key, target } = event;
    const typing = target.matches("input[type=search], input[type=text]");
    const letters = { b: turn, z: enlarge };
    if (key === "Escape") escape();
    else if (key === "/" && !(typing && target.value)) search();
    else if (key === "Enter" && target.type === "search") step(0);
    else if (key in STEPS && !(typing && (event.shiftKey || caretCanMove(target, STEPS[key])))) step(STEPS[key]);
    else if (key.toLowerCase() in letters && !typing) letters[key.toLowerCase()]();
    else return;
    event.preventDefault();
  });
}

function caretCanMove({ selectionStart, selectionEnd, value }, direction) {
  return selectionStart !== selectionEnd || selectionStart !== (direction < 0 ? 0 : value.length);
}
