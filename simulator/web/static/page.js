// The conversation: typing, tapping and speaking all go to the skill, and its reply is shown and said.

import { keepHistoryInStep } from "./back.js";
import { byId, element, word } from "./dom.js";
import { onSwitch } from "./language.js";
import { namesSent, namesTyped } from "./menu.js";
import { isNewPress, isNewTapOnDie } from "./presses.js";
import { draw } from "./table.js";
import { note, onErasedElsewhere } from "./transcript.js";
import { listen, setUpVoice, speak, stopListening } from "./voice.js";

const TAB = crypto.randomUUID();
const TIME_OUT_MS = 10_000;
const MEANT_TO_REPEAT = ["KeyIn", "PickLine", "ScrollSheet", "ChangeSetup", "ChangeSpeed", "Toggle", "SetLevel", "RealDice"];
const CLOSED = {
  title: word("title"), banner: word("closed"), headline: "", detail: "", won: false,
  dice: [1, 2, 3, 4, 5, 6].map((face) => ({ face })), aside: [], card: [], tables: [], keys: [], scores: [], steps: [], tools: [],
  phrases: [], moves: [{ label: word("open"), tap: null }],
};

let view = CLOSED;
let queue = Promise.resolve();
let waiting = 0;
let waitingChoices = 0; // of those, the taps on dice and on the set-up's options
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
    headers: { "Content-Type": "application/json", "X-Tab": TAB },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIME_OUT_MS),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

function suggest(phrase) {
  return element("button", { type: "button", onclick: (event) => isNewPress(event) && !waiting && say(phrase) }, element("q", {}, phrase));
}

const namesAsTap = () => ["ChangeSetup", view.moves[0].tap[1], JSON.stringify({ part: { names: namesTyped() } })];

// Names that have been typed are a part of the set-up, so they go before any words or tap.
async function sendFields() {
  const names = namesTyped();
  if (names.every((name, at) => name === view.menu.fields[at].value)) return;
  await post({ tap: namesAsTap() });
  namesSent(names);
}

// Gives whether it got through.
async function exchange(body, said, { spoken, quiet }) {
  let reply;
  try {
    await sendFields();
    reply = await post(body);
  } catch (error) {
    complain(causeOf(error));
    if (view === CLOSED) draw(view, 0, tap);
    return false;
  }
  complain("");
  view = reply.view ?? { ...CLOSED, detail: reply.speech || word("closed_detail") };
  draw(view, reply.thrown.flat().length, tap);
  keepHistoryInStep();
  byId("phrases").replaceChildren(...view.phrases.map(suggest));
  note(said, reply);
  speak(quiet ? {} : reply, spoken && reply.listening ? () => listen() : undefined);
  return true;
}

function showBusy(change) {
  waiting += change;
  byId("table").ariaBusy = waiting > 0;
  byId("busy").textContent = waiting ? word("busy") : "";
}

// `body` is asked for only when its turn comes, and may by then have nothing to send.
function send(body, said, how = {}) {
  if (!how.spoken) stopListening();
  showBusy(1);
  queue = queue.then(() => body() && exchange(body(), said, how)).finally(() => showBusy(-1));
  return queue;
}

const say = (words, spoken, alternatives) => send(() => ({ say: words, alternatives }), words, { spoken });

// For a control as it is once the replies before it are in.
function tapOn(control) {
  if (control?.tap?.length) return { tap: control.tap };
}

async function choose(body, label) {
  waitingChoices += 1;
  await send(body, label);
  waitingChoices -= 1;
}

// A press may wait for the player's own choices, but never for a move whose outcome they have not seen.
function tap(args, label, event, die) {
  const moveIsUnseen = waiting > waitingChoices;
  if (die !== undefined && args[0] !== "Roll") {
    if (args[0] === "KeyDie" || (!moveIsUnseen && isNewTapOnDie(event))) choose(() => tapOn(view.dice[die]), label);
  } else if (MEANT_TO_REPEAT.includes(args?.[0])) {
    const { id } = event.currentTarget;
    if (waiting) queue.then(() => byId(id)?.click());
    else if (args[0] === "ChangeSetup") choose(() => ({ tap: args }), "");
    else send(() => ({ tap: args }), label);
  } else if (moveIsUnseen || (event.isTrusted && !isNewPress(event))) {
    return;
  } else if (waiting) {
    send(() => tapOn([...view.moves, ...view.tools, ...view.card].find((each) => each.label === label)), label);
  } else {
    send(() => tapOn({ tap: args }) ?? { open: true }, label);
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
setUpVoice(heard, complain);
onErasedElsewhere(() => send(() => ({ open: true }), "", { quiet: true }));

// The page comes afresh in another language. It brings back an open set-up by sending its names.
onSwitch(async () => {
  await queue;
  if (view.menu?.fields.length) sessionStorage.setUp = JSON.stringify({ tap: namesAsTap() });
});
const opening = sessionStorage.setUp ? JSON.parse(sessionStorage.setUp) : { open: true };
delete sessionStorage.setUp;
send(() => opening);
