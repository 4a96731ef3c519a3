// Draws a result's tables of figures, and the button that copies it.

import { byId, element, word } from "./dom.js";

function table(rows) {
  const cell = (text, gold, row, column) => row && column
    ? element("td", { className: gold ? "gold" : "" }, text)
    : element("th", { scope: row ? "row" : "col", className: gold ? "gold" : "" }, text);
  return element("table", {}, ...rows.map(({ texts, gold = [] }, row) => element("tr", {}, ...texts.map((text, at) => cell(text, gold[at], row, at)))));
}

export function drawResult({ tables, share }) {
  byId("tables").replaceChildren(...tables.map(table));
  const button = Object.assign(byId("share"), { hidden: !share, textContent: word("share") });
  button.onclick = () => navigator.clipboard.writeText(share).then(
    () => (button.textContent = word("shared")),
    () => (byId("problem").textContent = word("not_shared", { result: share })),
  );
}
