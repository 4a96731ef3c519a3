// Draws the same view that an Echo Show is sent: its steps one by one, and then the board.

import { byId, control, element, word } from "./dom.js";
import { drawMenu, pointAtRefusedName } from "./menu.js";
import { drawResult } from "./result.js";
import { drawChart } from "./sheet.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

let showing = [];
let nextStep;
let place; // the id of the control that a keyboard player was on

function die(data, at, goldMeans, onTap) {
  const { id, face, scoring, tap = [] } = data;
  const pips = Array.from({ length: 9 }, (_, n) => element("i", { className: PIPS[face].includes(n) ? "pip" : "" }));
  const made = element(tap.length ? "button" : "span", { className: "die" }, ...pips);
  made.classList.toggle("scoring", Boolean(scoring));
  made.classList.toggle("blank", !face);
  const label = word("die", { place: at + 1, face: face || word("blank") });
  made.ariaLabel = [label, scoring && goldMeans, tap.length && word(tap[0])].filter(Boolean).join(", ");
  if (tap.length) {
    made.id = id;
    made.onclick = (event) => onTap(data, word("tapped", { place: at + 1 }), event);
  } else {
    made.role = "img";
  }
  return made;
}

function score({ name, total, percent, current, place, colour, mates = [] }) {
  const bar = element("progress", { max: 100, value: percent, ariaHidden: "true" });
  const line = (words) => element("span", {}, words);
  const row = element("li", {}, line(name), element("b", {}, total), ...mates.map(line), bar);
  if (colour) row.style.setProperty("--bar", colour);
  if (current) row.ariaCurrent = "true";
  if (place) row.firstChild.dataset.place = place;
  return row;
}

function drawDice({ dice, gold_means: goldMeans }, thrown, onTap) {
  // After a reroll only the dice that changed move; one that fell the same way is the one tapped.
  const made = dice.map((data, at) => die(data, at, goldMeans, onTap));
  dice.forEach(({ face }, at) => {
    const moved = thrown >= dice.length || face !== showing[at] || place === `die-${at}`;
    made[at].classList.toggle("tumbling", thrown > 0 && moved && face > 0);
  });
  byId("dice").replaceChildren(...made);
  showing = dice.map(({ face }) => face);
}

function atStep(view, at) {
  const { banner, subtitle = view.subtitle, headline, faces, gold, seat } = view.steps[at];
  const idle = (controls) => controls.map((each) => ({ ...each, tap: [] }));
  const scores = view.scores.map((row) => ({
    ...row, ...(at < row.earlier?.until && row.earlier), current: row.seat === seat, place: null,
  }));
  const dice = faces.map((face, n) => ({ face, scoring: gold[n] }));
  return { ...view, banner, subtitle, headline, detail: "", dice, aside: [], card: [], tables: [], share: "", keys: [], won: false, chart: null, scores, moves: idle(view.moves) };
}

function paint(view, thrown, onTap, replaying) {
  const held = document.activeElement;
  const inPlay = held.closest("#table, #tools, #buttons, #skip");
  if (inPlay && held.id !== "skip" && held.id !== "table") place = held.id;
  byId("title").textContent = [view.title, view.subtitle].filter(Boolean).join(" · ");
  const isAnotherPage = byId("banner").textContent !== view.banner;
  for (const id of ["banner", "headline", "detail"]) byId(id).textContent = view[id];
  byId("table").classList.toggle("won", view.won);
  byId("board").hidden = Boolean(view.menu);
  byId("skip").hidden = !replaying;
  drawMenu(view.menu, onTap);
  drawChart(view.chart);
  drawResult(view);
  drawDice(view, thrown, onTap);
  byId("dice").classList.toggle("big", Boolean(view.big));
  byId("aside").replaceChildren(...view.aside.map((face, at) => die({ face, scoring: true }, at, word("scoring"))));
  for (const [id, controls] of Object.entries({ card: view.card, keys: view.keys, buttons: view.moves, tools: view.tools })) {
    byId(id).replaceChildren(...controls.map((data) => control(data, onTap)));
  }
  byId("scores").replaceChildren(...view.scores.map(score));
  if (isAnotherPage) byId("menu").scrollTop = byId("board").scrollTop = 0;
  // A keyboard player keeps their place. If it has gone they get no other move, only the table.
  const same = byId(replaying ? "skip" : place);
  if (inPlay) (same && !same.disabled ? same : byId("table")).focus({ preventScroll: true });
  pointAtRefusedName();
}

export function draw(view, thrown, onTap, at = 0) {
  clearTimeout(nextStep);
  const step = view.steps[at];
  if (!step) return paint(view, view.steps.length ? 1 : thrown, onTap, false);
  paint(atStep(view, at), 1, onTap, true);
  nextStep = setTimeout(() => draw(view, thrown, onTap, at + 1), step.ms);
  // The second click of a double click on a move is no wish to skip.
  byId("skip").onclick = ({ detail }) => detail < 2 && draw(view, 0, onTap, view.steps.length);
}
