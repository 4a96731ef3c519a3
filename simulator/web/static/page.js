// The conversation: typing, tapping and speaking all go to the skill, and its reply is shown and said.

import { byId, element, word } from "./dom.js";
import { namesTyped } from "./menu.js";
import { draw } from "./table.js";
import { note } from "./transcript.js";
import { listen, setUpVoice, speak, stopListening } from "./voice.js";

const TIME_OUT_MS = 10_000;
const DOUBLE_KEY_MS = 600;
const DOUBLE_DIE_MS = 250; // shorter than a double click, as one die may be rerolled again and again
const MEANT_TO_REPEAT = ["key", "line", "sheet", "set_up", "setting"];
const CLOSED = {
  title: word("title"), banner: word("closed"), headline: "", detail: word("closed_detail"), won: false,
  dice: [1, 2, 3, 4, 5, 6].map((face) => ({ face })), aside: [], card: [], tables: [], keys: [], scores: [], steps: [], tools: [],
  phrases: [], moves: [{ label: word("open"), tap: null }],
};

let view = CLOSED;
let queue = Promise.resolve();
let waiting = 0;
let lastPress = {};
let unanswered; // what is in the box has been sent, and not changed since

function complain(words) {
  byId("problem").textContent = words;
}

function causeOf(error) {
  if (error.name === "TimeoutError") return word("slow");
  return error instanceof TypeError ? word("down") : word("refused", { cause: error.message });
}

async function post(body) {
  const response = await fetch(`exchange${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIME_OUT_MS),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

function suggest(phrase) {
  return element("button", { type: "button", onclick: (event) => isNew(event) && say(phrase) }, `“${phrase}”`);
}

// Gives whether it got through.
async function exchange(body, said, spoken) {
  let reply;
  try {
    reply = await post(body);
  } catch (error) {
    complain(causeOf(error));
    if (view === CLOSED) draw(view, 0, tap);
    return false;
  }
  complain("");
  view = reply.view ?? CLOSED;
  draw(view, reply.thrown.flat().length, tap);
  byId("phrases").replaceChildren(...view.phrases.map(suggest));
  note(said, reply.speech, reply.blank);
  speak(reply.speech, reply.rate, spoken && reply.listening ? () => listen() : undefined);
  return true;
}

function showBusy(change) {
  waiting += change;
  byId("table").ariaBusy = waiting > 0;
  byId("busy").textContent = waiting ? word("busy") : "";
}

// `body` is asked for only when its turn comes, and may by then have nothing to send.
function send(body, said, spoken = false) {
  if (!spoken) stopListening();
  showBusy(1);
  queue = queue.then(() => body() && exchange(body(), said, spoken)).finally(() => showBusy(-1));
  return queue;
}

const say = (words, spoken, alternatives) => send(() => ({ say: words, alternatives }), words, spoken);

// The reply can beat the second of two presses, which would then land on a new move.
function isNew({ detail, timeStamp, currentTarget: { id } }, gap) {
  const since = id === lastPress.id ? timeStamp - lastPress.timeStamp : Infinity;
  lastPress = { id, timeStamp };
  if (gap !== undefined) return since >= gap;
  return !waiting && (detail ? detail < 2 : since >= DOUBLE_KEY_MS);
}

function tap(args, label, event, die) {
  if (die !== undefined) {
    const now = () => view.dice[die]?.tap?.length && { tap: view.dice[die].tap };
    if (isNew(event, DOUBLE_DIE_MS)) send(now, label);
  } else if (MEANT_TO_REPEAT.includes(args?.[0])) {
    const { id } = event.currentTarget;
    if (waiting) queue.then(() => byId(id)?.click());
    else send(() => ({ tap: args }), args[0] === "set_up" ? "" : label);
  } else if (isNew(event)) {
    const body = args ? { tap: args[0] === "begin" ? [...args, ...namesTyped()] : args } : { open: true };
    send(() => body, label);
  }
}

async function submit(event) {
  event.preventDefault();
  const box = byId("words");
  const line = { words: box.value.trim() };
  if (!line.words || unanswered) return;
  unanswered = line;
  box.select();
  const answered = await say(line.words);
  if (unanswered !== line) return;
  unanswered = undefined;
  if (answered) box.value = "";
}

async function heard(words, ...alternatives) {
  if (!(await say(words, true, alternatives))) byId("words").value ||= words;
}

byId("form").onsubmit = submit;
byId("words").oninput = () => (unanswered = undefined);
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
document.addEventListener("input", () => (lastPress = {}));
setUpVoice(heard, complain);
send(() => ({ open: true }));
