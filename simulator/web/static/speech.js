// Speaks a reply in short parts. Chrome can stop for good about 14 seconds into one, and never say so.

const MS_A_LETTER = 70;
const LETTERS_A_DIGIT = 5;
const LONGEST_PART_MS = 10_000;
const GRACE_MS = 3000;

let speaking; // held on to, or the browser may drop it and its events
let watchdog;

const duration = (words, rate) => (words.replace(/\d/g, "_".repeat(LETTERS_A_DIGIT)).length * MS_A_LETTER) / rate;

// Sentences; or, of one that is too long, as many clauses as fit.
function partsOf(words, lang, rate) {
  return Array.from(new Intl.Segmenter(lang, { granularity: "sentence" }).segment(words)).flatMap(({ segment }) => {
    const [first, ...clauses] = segment.trim().split(/(?<=[,;:]) /);
    const parts = [first];
    for (const clause of clauses) {
      if (duration(parts.at(-1) + clause, rate) > LONGEST_PART_MS) parts.push(clause);
      else parts.push(`${parts.pop()} ${clause}`);
    }
    return parts;
  });
}

function hush() {
  speaking = undefined;
  clearTimeout(watchdog);
  window.speechSynthesis?.cancel();
}

function sayParts([part, ...rest], voice, onEnd) {
  hush();
  if (!part) return onEnd();
  const utterance = Object.assign(new SpeechSynthesisUtterance(part), voice);
  const goOn = () => speaking === utterance && sayParts(rest, voice, onEnd);
  speaking = Object.assign(utterance, { onend: goOn, onerror: goOn });
  watchdog = setTimeout(goOn, 1.5 * duration(part, voice.rate) + GRACE_MS);
  speechSynthesis.speak(utterance);
}

export function sayAloud(words, rate, onEnd) {
  const { lang } = document.documentElement;
  sayParts(window.speechSynthesis ? partsOf(words, lang, rate) : [], { lang, rate }, onEnd);
}
