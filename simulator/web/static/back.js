// Escape, and the browser's Back, press the game's own Back button.

import { byId, word } from "./dom.js";

const button = () => byId(`tools-${word("back")}`);

let leaving = false; // the page itself is taking its entry out of the history

// While there is such a button, the history has an entry for Back to use up.
export function keepHistoryInStep() {
  if (leaving || Boolean(button()) === Boolean(history.state?.inMenu)) return;
  if (button()) return history.pushState({ inMenu: true }, "");
  leaving = true;
  history.back();
}

addEventListener("popstate", () => {
  const pressed = !leaving && button();
  leaving = false;
  if (pressed) pressed.click();
  else keepHistoryInStep();
});
addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && button()?.click());
