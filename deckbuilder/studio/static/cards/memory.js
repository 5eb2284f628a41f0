// What the user has chosen lasts through a reload of the tab.

const NAME = "cards view";

export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME));
  } catch {
    return null; // The browser may be set to store nothing.
  }
}

export function rememberOnLeaving(current) {
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(NAME, JSON.stringify(current()));
    } catch {
      // As above.
    }
  });
}
