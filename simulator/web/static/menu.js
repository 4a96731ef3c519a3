// Draws a page of the menu. Names stay in their fields while other choices are made.

import { byId, control, element, word } from "./dom.js";
import { sheet } from "./sheet.js";

let typed = [];

export const namesTyped = () => [...byId("menu").querySelectorAll("input")].map((input) => input.value);

function field({ label, value }, at) {
  const input = element("input", { id: `name-${at}`, placeholder: label, value: typed[at] ?? value });
  Object.assign(input, { autocomplete: "off", maxLength: 40, ariaLabel: label });
  input.oninput = () => (typed[at] = input.value);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && byId("buttons").firstChild.click());
  return input;
}

function row(label, id, ...children) {
  const made = element("div", { className: "row", role: "group" }, element("div", {}, ...children));
  if (label) {
    made.prepend(element("span", { id }, label));
    made.setAttribute("aria-labelledby", id);
  }
  return made;
}

export function drawMenu(menu, onTap) {
  byId("menu").hidden = !menu;
  if (!menu?.fields.length) typed = [];
  if (!menu) return byId("menu").replaceChildren();
  const options = (list, prefix) => list.map((option, at) => control(option, `${prefix}-${at}`, onTap));
  const rows = menu.rows.map((data, at) => row(data.label, `row-${at}`, ...options(data.options, `row-${at}`)));
  if (menu.fields.length) rows.splice(1, 0, row(word("names"), "names", ...menu.fields.map(field)));
  const text = element("div", { className: "text" }, ...menu.text.map((words) => element("p", {}, words)));
  const tiles = element("div", { className: "tiles" }, ...options(menu.tiles, "tile"));
  // Beside fields, the text says what is wrong with them, and must be seen without scrolling.
  byId("menu").replaceChildren(...(menu.fields.length ? [text, ...rows] : [tiles, ...(menu.sheet ? sheet(menu.sheet, onTap) : []), ...rows, text]));
}
