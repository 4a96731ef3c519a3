// The conversation: typing, tapping and speaking all go to the skill, and its reply is shown and said.

import { byId, draw, element } from "./table.js";

const LINES_KEPT = 100;
const CLOSED = {
  title: "The Dice Game", banner: "The microphone is off", headline: "", detail: "", won: false,
  dice: [], aside: [], keys: [], scores: [], buttons: [{ label: "Open the game", tap: null }],
};

let lines = JSON.parse(sessionStorage.getItem("transcript") ?? "[]");
let queue = Promise.resolve();

function show([who, words]) {
  const transcript = byId("transcript");
  const speaker = element("span", { className: "unseen" }, who === "you" ? "You: " : "Game: ");
  transcript.append(element("p", { className: who }, speaker, words));
  if (transcript.children.length > LINES_KEPT) transcript.firstChild.remove();
  transcript.scrollTop = transcript.scrollHeight;
}

function note(who, words) {
  if (!words) return;
  lines = [...lines, [who, words]].slice(-LINES_KEPT);
  sessionStorage.setItem("transcript", JSON.stringify(lines));
  show([who, words]);
}

function speak(words, rate) {
  window.speechSynthesis?.cancel();
  if (!words || byId("mute").checked) return;
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(words), { rate }));
}

async function exchange(body, said) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("exchange", { method: "POST", headers, body: JSON.stringify(body) });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.message);
    byId("problem").textContent = "";
    note("you", said);
    note("game", reply.speech);
    draw(reply.view ?? CLOSED, reply.thrown, tap);
    speak(reply.speech, reply.rate);
  } catch (error) {
    const cause = error instanceof TypeError ? "is dice-game serve still running?" : error.message;
    byId("problem").textContent = `That didn't get through: ${cause}`;
  }
}

function send(body, said) {
  queue = queue.then(() => exchange(body, said));
}

function tap(args, label, event) {
  // The reply can beat the second click of a double click, which would then land on a new move.
  // A key only adds points, and is meant to be pressed twice.
  if (event.detail < 2 || args?.[0] === "key") send(args ? { tap: args } : { open: true }, label);
}

function listenWith(Recognition) {
  const [button, recognition] = [byId("microphone"), new Recognition()];
  recognition.lang = "en-US";
  recognition.onresult = ({ results }) => send({ say: results[0][0].transcript }, results[0][0].transcript);
  recognition.onerror = ({ error }) => (byId("problem").textContent = `The microphone stopped: ${error}.`);
  recognition.onend = () => button.setAttribute("aria-pressed", "false");
  button.hidden = false;
  button.onclick = () => {
    if (button.getAttribute("aria-pressed") === "true") return recognition.stop();
    speak("");
    button.setAttribute("aria-pressed", "true");
    recognition.start();
  };
}

byId("form").onsubmit = (event) => {
  event.preventDefault();
  const words = byId("words").value.trim();
  byId("words").value = "";
  if (words) send({ say: words }, words);
};
byId("mute").checked = localStorage.getItem("mute") === "true";
byId("mute").onchange = () => {
  localStorage.setItem("mute", byId("mute").checked);
  speak("");
};

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
if (Recognition) listenWith(Recognition);
lines.forEach(show);
send({ open: true });
