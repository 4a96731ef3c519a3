// What was said. It outlasts a reload, but never the device's own memory.

import { byId, element, word } from "./dom.js";

const LINES_KEPT = 100;

const main = document.querySelector("main");
const otherTabs = new BroadcastChannel("erased");

let lines = [];
let earlier = JSON.parse(sessionStorage.getItem("transcript") ?? "[]");

function openAtLatest() {
  byId("transcript").scrollTop = byId("transcript").lastChild?.offsetTop ?? 0;
}

// On a phone, the earlier lines and the things to say are shown only on request.
export function showMore(wanted) {
  byId("more").ariaExpanded = wanted;
  main.classList.toggle("more", wanted);
}

byId("more").onclick = () => showMore(!main.classList.contains("more"));

// A phone has no room to write the same words twice.
function markRepeats({ speech, view }) {
  const { menu, detail, headline, card = [] } = view ?? {};
  main.classList.toggle("repeats-menu", Boolean(menu && !menu.fields.length && menu.text.some((words) => speech.includes(words))));
  main.classList.toggle("repeats-detail", Boolean(detail && (headline || card.length) && speech.includes(detail)));
}

new ResizeObserver(openAtLatest).observe(byId("transcript"));

function show([who, words]) {
  const transcript = byId("transcript");
  const line = element("p", { className: who }, element("span", { className: "unseen" }, `${word(who)}: `), words);
  transcript.append(line);
  if (transcript.children.length > LINES_KEPT) transcript.firstChild.remove();
  openAtLatest();
}

function forget() {
  [lines, earlier] = [[], []];
  byId("transcript").replaceChildren();
  sessionStorage.removeItem("transcript");
}

// `erased` changes with each "forget us", in any tab; `blank` says that the device remembers nothing.
export function note(said, reply) {
  const { speech, erased, blank } = reply;
  markRepeats(reply);
  const wasErased = erased > Number(sessionStorage.getItem("erased"));
  if (wasErased || (blank && sessionStorage.getItem("transcript"))) forget();
  if (erased || blank) sessionStorage.setItem("erased", erased); // a reply that never read the table has neither
  if (wasErased) otherTabs.postMessage(erased);
  const added = [...earlier, ["you", said], ["game", speech]].filter(([, words]) => words);
  earlier = [];
  added.forEach(show);
  lines = [...lines, ...added].slice(-LINES_KEPT);
  if (!blank) sessionStorage.setItem("transcript", JSON.stringify(lines));
}

export function onErasedElsewhere(then) {
  otherTabs.onmessage = ({ data }) => {
    if (data <= Number(sessionStorage.getItem("erased"))) return;
    forget();
    then();
  };
}
