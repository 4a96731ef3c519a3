// The browser's own voice and microphone.

import { byId, word } from "./dom.js";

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
export function speak(words, rate = 1, then = undefined) {
  afterSpeech = then;
  window.speechSynthesis?.cancel();
  if (!words || byId("mute").checked || !window.speechSynthesis) return finish();
  const ended = () => afterSpeech === then && finish();
  const { lang } = document.documentElement;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { rate, lang, onend: ended, onerror: ended }));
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

// The page comes afresh in the other language, and its voice and microphone follow its `lang`.
function setUpLocales() {
  for (const option of byId("locale").options) {
    const names = new Intl.DisplayNames(option.value, { type: "language", languageDisplay: "standard", style: "short" });
    option.textContent = names.of(option.value);
  }
  byId("locale").onchange = () => (location.search = new URLSearchParams({ locale: byId("locale").value }));
}

export function setUpVoice(onHeard, onTrouble) {
  setUpLocales();
  byId("mute").checked = localStorage.getItem("mute") === "true";
  byId("mute").onchange = () => {
    localStorage.setItem("mute", byId("mute").checked);
    speak("", 1, afterSpeech);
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
    speak("");
    onTrouble("");
    listen();
  };
}
