// What was said. It outlasts a reload, but never the device's own memory.

import { byId, element, word } from "./dom.js";

const LINES_KEPT = 100;

let lines = [];
let earlier = JSON.parse(sessionStorage.getItem("transcript") ?? "[]");

function openAtLatest() {
  byId("transcript").scrollTop = byId("transcript").lastChild?.offsetTop ?? 0;
}

new ResizeObserver(openAtLatest).observe(byId("transcript"));

function show([who, words]) {
  const transcript = byId("transcript");
  const line = element("p", { className: who }, element("span", { className: "unseen" }, `${word(who)}: `), words);
  transcript.append(line);
  if (transcript.children.length > LINES_KEPT) transcript.firstChild.remove();
  openAtLatest();
}

// `blank` says that the device remembers nothing, as after "forget us".
export function note(said, reply, blank) {
  const added = [...(blank ? [] : earlier), ["you", said], ["game", reply]].filter(([, words]) => words);
  earlier = [];
  if (blank && sessionStorage.getItem("transcript")) {
    lines = [];
    byId("transcript").replaceChildren();
  }
  added.forEach(show);
  lines = [...lines, ...added].slice(-LINES_KEPT);
  if (blank) sessionStorage.removeItem("transcript");
  else sessionStorage.setItem("transcript", JSON.stringify(lines));
}
