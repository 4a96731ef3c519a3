// The browser's own voice and microphone.

import { byId, word } from "./dom.js";
import { play } from "./sounds.js";
import { sayAloud } from "./speech.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const TROUBLE = {
  "not-allowed": "mic_refused", "service-not-allowed": "mic_refused", "audio-capture": "mic_missing", "no-speech": "mic_quiet",
};

const button = byId("microphone");
const recognition = Recognition && new Recognition();
let afterSpeech;

function finish() {
  const then = afterSpeech;
  afterSpeech = undefined;
  then?.();
}

// `then` follows when the words end or are muted, but not if other words cut them off.
export function speak({ speech = "", rate = 1, sound } = {}, then = undefined) {
  afterSpeech = then;
  if (!byId("mute").checked) play(sound);
  sayAloud(byId("mute").checked ? "" : speech, rate, finish);
}

function showListening(on) {
  button.ariaPressed = on;
  button.textContent = word(on ? "listening" : "speak");
}

export function listen() {
  if (button.ariaPressed === "true") return;
  showListening(true);
  recognition.start();
}

export function stopListening() {
  afterSpeech = undefined;
  if (button.ariaPressed === "true") recognition.abort();
}

export function setUpVoice(onHeard, onTrouble) {
  byId("mute").checked = localStorage.getItem("mute") === "true";
  byId("mute").onchange = () => {
    localStorage.setItem("mute", byId("mute").checked);
    speak({}, afterSpeech);
  };
  if (!recognition) return;
  recognition.lang = document.documentElement.lang;
  recognition.maxAlternatives = 5;
  recognition.onresult = ({ results }) => onHeard(...Array.from(results[0], ({ transcript }) => transcript));
  recognition.onerror = ({ error }) => error === "aborted" || onTrouble(word(TROUBLE[error] ?? "mic_broken"));
  recognition.onend = () => showListening(false);
  button.hidden = false;
  button.onclick = () => {
    if (button.ariaPressed === "true") return stopListening();
    speak();
    onTrouble("");
    listen();
  };
}
