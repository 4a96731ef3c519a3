// Which presses are meant. A reply can beat the second of two, which would then land on a new move.

const DOUBLE_KEY_MS = 600;
const DOUBLE_DIE_MS = 350; // shorter than a double click may be, as one die may be rerolled again and again
const BOUNCE_MS = 250;
const LONGEST_PRESS_MS = 700;

let last = {};
let latest = {};
let pressing;
let release = () => {};

// Whatever has just appeared under a double click gets no click.
document.addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  const control = event.target.closest("button, a");
  const name = control && (control.id.startsWith("die-") ? control.id : `${control.id} ${control.textContent}`);
  if (event.detail > 1 && control && name !== latest.name) {
    event.preventDefault();
    release();
    return event.stopPropagation();
  }
  [last, latest] = [latest, { name, id: control?.id, at: event.timeStamp }];
}, true);
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
document.addEventListener("input", () => (latest = {}));

// A button that is drawn again between the press and its release would get no click.
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("button:enabled")) return;
  pressing = new Promise((done) => setTimeout((release = done), LONGEST_PRESS_MS));
});
for (const ending of ["click", "pointercancel"]) document.addEventListener(ending, () => release());

export const pressIsOver = () => pressing;

const sinceLast = () => (latest.id === last.id ? latest.at - last.at : Infinity);

// `detail` counts the clicks of a double click, and is 0 for a key.
export const isNewPress = ({ detail }) => (detail ? detail < 2 : sinceLast() >= DOUBLE_KEY_MS);

export const isNewTapOnDie = ({ detail }) => sinceLast() >= (detail > 1 ? DOUBLE_DIE_MS : BOUNCE_MS);
