// The switch. The page comes afresh in the other language, and its voice and microphone follow its `lang`.

import { byId } from "./dom.js";

const list = byId("locale");

let browsing = false; // a key is moving through the closed list, which is no choice yet

let beforeSwitching;

export const onSwitch = (callback) => (beforeSwitching = callback);

async function choose() {
  const locale = list.value;
  if (locale === document.documentElement.lang) return;
  await beforeSwitching();
  location.search = new URLSearchParams({ locale });
}

for (const option of list.options) {
  const { language, region } = new Intl.Locale(option.value);
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language);
  option.textContent = `${name[0].toUpperCase()}${name.slice(1)} (${region})`;
}

list.onkeydown = (event) => {
  if (event.key === "Enter") return choose();
  if (event.key === "Escape" && list.value !== document.documentElement.lang) {
    list.value = document.documentElement.lang;
    event.stopPropagation(); // or it would also close the menu
  }
  browsing = true;
  setTimeout(() => (browsing = false));
};
list.onchange = () => browsing || choose();
list.onblur = choose;
addEventListener("pageshow", () => (list.value = document.documentElement.lang));
