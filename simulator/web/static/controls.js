// Gives each control of a view an id, by which a press that had to wait finds it again.

const MEANT_TO_REPEAT = ["KeyIn", "KeyDie", "PickLine", "ScrollSheet", "ChangeSetup", "ChangeSpeed", "GiveHeadStart", "TakeHeadStart", "SetLimit"];

export const isMeantToRepeat = ({ tap }) => MEANT_TO_REPEAT.includes(tap?.[0]);

export function identify({ dice, card, keys, moves, tools, menu }) {
  const lists = (prefix, rows = []) => rows.map((row, at) => [`${prefix}-${at}`, row.options ?? row.cells]);
  const byLabel = Object.entries({ card, keys, buttons: moves, tools });
  const byPlace = [["die", dice], ["tile", menu?.tiles ?? []], ...lists("person", menu?.people), ...lists("row", menu?.rows), ...lists("cell", menu?.sheet?.rows)];
  for (const [prefix, list] of byLabel) list.forEach((control) => (control.id = `${prefix}-${control.label}`));
  for (const [prefix, list] of byPlace) list.forEach((control, at) => (control.id = `${prefix}-${at}`));
  return [...byLabel, ...byPlace].flatMap(([, list]) => list);
}

// A yes or a no is for one question, and a tap on a die or a box is for the face or the points that were seen.
function meaning({ id, label, caption, entry, face, tap }) {
  const question = ["Yes", "No"].includes(tap[0]) ? tap[1] : "";
  return `${id} ${label ?? entry ?? (tap[0] === "Roll" ? "" : face)} ${caption} ${question}`;
}

export const sameControl = (pressed, controls) => controls.find((each) => each.tap?.length && meaning(each) === meaning(pressed));
