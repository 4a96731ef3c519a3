// Draws a page of the menu. A name stays in its field until the skill has it.

import { byId, control, element, word } from "./dom.js";
import { sheet } from "./sheet.js";

let typed = [];

const fields = () => [...byId("menu").querySelectorAll("input")];

export const namesTyped = () => fields().map((input) => input.value);

export function namesSent(names) {
  typed = typed.map((name, at) => (name === names[at] ? undefined : name));
}

export function pointAtRefusedName() {
  fields().find((input) => input.ariaInvalid === "true")?.focus();
  byId("reason")?.scrollIntoView({ block: "nearest" });
}

// Enter goes on to the next empty field, and starts the game if there is none.
function goOn(from) {
  const empty = fields().slice(from + 1).find((input) => !input.value.trim());
  if (empty) empty.focus();
  else byId("buttons").firstChild.click();
}

function field({ label, value, problem }, at) {
  const input = element("input", { id: `name-${at}`, placeholder: label, value: typed[at] ?? value });
  Object.assign(input, { autocomplete: "off", maxLength: 40, ariaLabel: label, ariaInvalid: Boolean(problem) });
  input.oninput = () => (typed[at] = input.value);
  input.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && goOn(at));
  if (!problem) return [input];
  input.setAttribute("aria-describedby", "reason");
  return [input, element("p", { id: "reason" }, problem)];
}

function row(label, id, ...children) {
  const made = element("div", { className: "row", role: "group" }, element("div", {}, ...children));
  if (label) {
    made.prepend(element("span", { id }, label));
    made.setAttribute("aria-labelledby", id);
  }
  return made;
}

function person({ label, options }, at, onTap) {
  const name = element("span", { id: `person-${at}` }, label);
  const made = element("div", { className: "person", role: "group" }, name, ...options.map((option) => control(option, onTap)));
  made.setAttribute("aria-labelledby", name.id);
  return made;
}

// Controls go above whatever may change its height: a sheet's paging, and the count of players.
export function drawMenu(menu, onTap) {
  byId("menu").hidden = !menu;
  if (!menu?.fields.length) typed = [];
  if (!menu) return byId("menu").replaceChildren();
  const options = (list) => list.map((option) => control(option, onTap));
  const people = menu.people.map((data, at) => person(data, at, onTap));
  const rows = menu.rows.map((data, at) => row(data.label, `row-${at}`, ...options(data.options)));
  if (menu.fields.length) rows.splice(1, 0, row(word("names"), "names", ...menu.fields.flatMap(field)));
  const paragraphs = menu.fields.some(({ problem }) => problem) ? [] : menu.text;
  const text = element("div", { className: "text" }, ...paragraphs.map((words) => element("p", {}, words)));
  const tiles = element("div", { className: "tiles" }, ...options(menu.tiles));
  // Beside fields, the text says what is wrong, and must be seen without scrolling.
  byId("menu").replaceChildren(...(menu.fields.length ? [text, ...rows] : [tiles, ...people, ...rows, ...(menu.sheet ? sheet(menu.sheet, onTap) : []), text]));
}
