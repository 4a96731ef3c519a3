// Draws the score sheet, and the chart of a finished game.

import { byId, element, word } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

function cell(data, label, onTap) {
  const { id, entry, total, tap, note } = data;
  const parts = [element("b", {}, entry), " ", element("span", {}, total)];
  if (note) parts.splice(1, 0, " ", element("span", {}, note));
  if (!tap.length) return element("td", {}, element("div", {}, ...parts));
  const onclick = (event) => onTap(data, label, event);
  return element("td", {}, element("button", { id, type: "button", onclick }, ...parts));
}

export function sheet({ names, rows, earlier }, onTap) {
  const heading = (words, scope) => element("th", { scope }, words);
  const head = element("tr", {}, heading(word("round"), "col"), ...names.map((name) => heading(name, "col")));
  const body = rows.map(({ label, cells }) =>
    element("tr", {}, heading(label, "row"), ...cells.map((data, at) =>
      cell(data, `${names[at]}: ${data.entry}`, onTap))));
  const query = new URLSearchParams(location.search);
  if (earlier) query.set("game", "last");
  return [
    element("table", { className: "sheet" }, element("thead", {}, head), element("tbody", {}, ...body)),
    element("a", { id: "save", href: `sheet.csv?${query}`, download: "" }, word("save")),
  ];
}

function shape(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function drawChart(chart) {
  byId("chart").hidden = !chart;
  if (!chart) return;
  const picture = shape("svg", { viewBox: chart.box, preserveAspectRatio: "none", role: "img", "aria-label": chart.label });
  picture.append(...chart.lines.map(({ path, colour }) => shape("path", { d: path, stroke: colour })));
  byId("chart").replaceChildren(element("span", {}, chart.top), picture, element("span", {}, chart.end));
}
