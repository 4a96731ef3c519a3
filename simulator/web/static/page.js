// The conversation: typing, tapping and speaking all go to the skill, and its reply is shown and said.

import { keepHistoryInStep } from "./back.js";
import { Refusal, check, exchange, isReady } from "./connection.js";
import { identify, isMeantToRepeat, sameControl } from "./controls.js";
import { byId, element, word } from "./dom.js";
import { onSwitch } from "./language.js";
import { namesSent, namesTyped } from "./menu.js";
import { isNewPress, isNewTapOnDie, pressIsOver } from "./presses.js";
import { draw } from "./table.js";
import { note, onErasedElsewhere, showMore } from "./transcript.js";
import { listen, setUpVoice, speak, stopListening } from "./voice.js";

const SHORT_WAIT_MS = 3000;
const ASK_AGAIN_MS = 2000;
const CLOSED = {
  title: word("title"), banner: word("closed"), headline: "", detail: "", won: false,
  dice: [1, 2, 3, 4, 5, 6].map((face) => ({ face })), aside: [], card: [], tables: [], keys: [], scores: [], steps: [], tools: [],
  phrases: [], moves: [{ label: word("open"), tap: null }],
};

let view = CLOSED;
let controls = identify(view);
let queue = Promise.resolve();
let waiting = 0;
let surprises = 0; // counts what a press that is waiting cannot have allowed for
let lost; // the exchange that got no answer, until the page knows what became of it
let unanswered; // what is in the box has been sent, and not changed since

function complain(words) {
  byId("problem").textContent = words;
}

// An example has made-up names or points, so it only goes into the box.
function suggest(phrase) {
  function onclick(event) {
    if (!view.examples.includes(phrase)) return isNewPress(event) && say(phrase);
    Object.assign(byId("words"), { value: phrase }).focus();
    unanswered = undefined;
  }
  return element("button", { type: "button", onclick }, element("q", {}, phrase));
}

async function show(reply, said, { spoken, quiet } = {}) {
  await pressIsOver();
  if (reply.thrown.length && reply.view?.banner !== view.banner) surprises += 1; // the dice ended the turn
  complain("");
  view = reply.view ?? { ...CLOSED, detail: reply.speech || word("closed_detail") };
  controls = identify(view);
  showMore(false);
  draw(view, reply.thrown.flat().length, tap);
  keepHistoryInStep();
  byId("phrases").replaceChildren(...view.phrases.map(suggest));
  note(said, reply);
  speak(quiet ? {} : reply, spoken && reply.listening ? () => listen() : undefined);
  if (!reply.ready && !byId("notice").textContent) awaitReadiness();
}

async function awaitReadiness() {
  byId("notice").textContent = word("preparing");
  do await new Promise((go) => setTimeout(go, ASK_AGAIN_MS));
  while (!(await isReady()));
  byId("notice").textContent = "";
}

// Shows the true table after an exchange that got no answer. Gives whether that exchange was made.
async function recover() {
  const reply = await check().catch(() => undefined);
  if (!reply) {
    complain(word("down"));
    if (view === CLOSED) draw(view, 0, tap);
    lost.retry ??= setInterval(() => waiting || enqueue(() => lost && recover()), ASK_AGAIN_MS);
    return false;
  }
  const { said, sent, retry } = lost;
  const made = sent && reply.made;
  lost = clearInterval(retry);
  await show(reply, made ? said : "");
  if (!made) complain(word("unanswered"));
  else if (byId("words").value.trim() === said) byId("words").value = "";
  return made;
}

const namesAsTap = () => ["ChangeSetup", view.moves[0].tap[1], JSON.stringify({ part: { names: namesTyped() } })];

// Names that have been typed are a part of the set-up, so they go before any words or tap.
async function sendFields() {
  const names = namesTyped();
  if (names.every((name, at) => name === view.menu.fields[at].value)) return;
  await exchange({ tap: namesAsTap() });
  namesSent(names);
}

// Gives whether it was made. If the one before it turns out to have been, this is not made as well.
async function make(bodyNow, said, how) {
  if (lost && ((await recover()) || lost)) return false;
  const body = bodyNow();
  if (!body) return false;
  let reply, sent;
  try {
    await sendFields();
    sent = true;
    reply = await exchange(body);
  } catch (error) {
    surprises += 1;
    if (error instanceof Refusal) return complain(word("refused", { cause: error.message }));
    lost = { said, sent };
    return recover();
  }
  await show(reply, said, how);
  return true;
}

function showBusy(change) {
  waiting += change;
  byId("busy").textContent = waiting ? word("busy") : "";
  document.body.classList.toggle("busy", waiting > 0);
}

function enqueue(task) {
  showBusy(1);
  queue = queue.then(task).finally(() => showBusy(-1));
  return queue;
}

// `bodyNow` is asked only when its turn comes, and may by then have nothing to send.
function send(bodyNow, said, how = {}) {
  if (!how.spoken) stopListening();
  return enqueue(() => make(bodyNow, said, how));
}

const say = (words, spoken, alternatives) => send(() => ({ say: words, alternatives }), words, { spoken });

// A press during a wait is made next, on the same control. If it can no longer be meant, the page says so.
function tap(pressed, label, event) {
  const repeats = isMeantToRepeat(pressed);
  const isDie = "face" in pressed && pressed.tap[0] !== "Roll";
  if (!repeats && event.isTrusted && !(isDie ? isNewTapOnDie : isNewPress)(event)) return;
  if (!pressed.tap) return send(() => ({ open: true }), label);
  const [known, since] = [surprises, performance.now()];
  function bodyNow() {
    const inTime = repeats || performance.now() - since < SHORT_WAIT_MS;
    const control = (pressed.id.startsWith("tools-") || (inTime && known === surprises)) && sameControl(pressed, controls);
    return control ? { tap: control.tap } : complain(word("too_late", { label }));
  }
  send(bodyNow, pressed.tap[0] === "ChangeSetup" ? "" : label);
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
