// Who has the keyboard. A text field has it from a click until Enter, Esc or a click elsewhere; otherwise the table does.

const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=button])";

const isOnTable = (area, event) => area.offsetParent && !event.target.closest("dialog[open]") && !event.isComposing;

/** Call `handle` with each key that is the table's, in lower case. It returns whether it used the key. */
export function onTableKey(area, handle) {
  window.addEventListener("keydown", (event) => {
    if (!isOnTable(area, event) || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!event.target.closest(TYPED_IN) && handle(event.key.toLowerCase())) event.preventDefault();
  });
}

/** Make each field give the keys back once it has been used. */
export function returnKeys(area) {
  window.addEventListener("keydown", (event) => {
    const field = isOnTable(area, event) && event.target.closest(TYPED_IN);
    const isEntered = event.key === "Enter" && field?.tagName === "INPUT";
    if (!field || !(isEntered || event.key === "Escape")) return;
    field.blur();
    if (!isEntered || event.defaultPrevented) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  // A list that is closed without a choice says nothing, and one that is worked by its arrows is not yet done with.
  area.addEventListener("pointermove", (event) => {
    if (event.target.closest(".tt-felt, .tt-tray")) document.activeElement?.closest("select")?.blur();
  });
  onTableKey(area, (key) => {
    const chat = key === "enter" && document.activeElement === document.body && document.querySelector(".tt-chat input");
    if (chat) chat.focus();
    return chat;
  });
}
