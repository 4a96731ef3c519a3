// Text only ever goes in as text.

const WORDS = JSON.parse(document.body.dataset.words);

export const byId = (id) => document.getElementById(id);

export const word = (key, values = {}) => WORDS[key].replace(/%(\w+)/g, (_, name) => values[name]);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function control(data, onTap) {
  const { id, label, tap, chosen, caption, figure } = data;
  const made = element("button", { id, type: "button", disabled: tap?.length === 0, className: figure ? "figure" : "" }, label);
  made.onclick = (event) => onTap(data, label, event);
  if (caption) made.append(element("small", {}, caption));
  if (chosen !== undefined) made.setAttribute("aria-pressed", chosen);
  return made;
}
