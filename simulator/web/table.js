// Draws the same view that an Echo Show is sent. Text only ever goes in as text.

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function die({ face, scoring, tap = [] }, place, onTap) {
  const pips = Array.from({ length: 9 }, (_, at) => element("i", { className: PIPS[face].includes(at) ? "pip" : "" }));
  const made = element(tap.length ? "button" : "span", { className: "die" }, ...pips);
  made.classList.toggle("scoring", scoring);
  made.classList.toggle("blank", !face);
  const action = { reroll: ", reroll it", choose: ", choose or release it" }[tap[0]] ?? "";
  made.setAttribute("aria-label", `Die ${place + 1}: ${face || "not thrown"}${scoring ? ", scoring" : ""}${action}`);
  if (tap.length) {
    made.id = `die-${place}`;
    made.onclick = (event) => onTap(tap, `(die ${place + 1})`, event);
  } else {
    made.setAttribute("role", "img");
  }
  return made;
}

function score({ name, total, percent, current }) {
  const bar = element("progress", { max: 100, value: percent });
  bar.setAttribute("aria-hidden", "true");
  const row = element("li", {}, element("span", {}, name), element("b", {}, total), bar);
  if (current) row.setAttribute("aria-current", "true");
  return row;
}

function tumble(dice, faces, before, thrown) {
  // After a reroll only the dice that changed move; one that fell the same way is the one tapped.
  const all = thrown.flat().length >= dice.length;
  dice.forEach((made, place) => {
    const moved = all || faces[place] !== before[place] || made === document.activeElement;
    made.classList.toggle("tumbling", moved && faces[place] > 0);
  });
}

let showing = [];

export function draw(view, thrown, onTap) {
  const focused = byId("table").contains(document.activeElement) && document.activeElement.id;
  byId("title").textContent = [view.title, view.subtitle].filter(Boolean).join(" · ");
  for (const id of ["banner", "headline", "detail"]) byId(id).textContent = view[id];
  byId("table").classList.toggle("won", view.won);
  const dice = view.dice.map((data, place) => die(data, place, onTap));
  byId("dice").replaceChildren(...dice);
  byId("aside").replaceChildren(...view.aside.map((face, place) => die({ face, scoring: true }, place)));
  const button = ({ label, tap }) =>
    element("button", { id: `move-${label}`, onclick: (event) => onTap(tap, label, event) }, label);
  byId("keys").replaceChildren(...view.keys.map(button));
  byId("buttons").replaceChildren(...view.buttons.map(button));
  byId("scores").replaceChildren(...view.scores.map(score));
  // Redrawing must not cost a keyboard player their place.
  if (focused) (byId(focused) ?? byId("buttons").firstChild ?? byId("table")).focus();
  const faces = view.dice.map(({ face }) => face);
  if (thrown.length) tumble(dice, faces, showing, thrown);
  showing = faces;
}
