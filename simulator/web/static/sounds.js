// The page's own short sounds, in place of those in Amazon's library.

// Each is a wave, the seconds from note to note, and the notes in hertz.
const TUNES = {
  roll: ["square", 0.04, 190, 120, 230, 140, 170],
  bank: ["sine", 0.11, 880, 1319],
  bust: ["triangle", 0.16, 233, 175],
  painful_bust: ["triangle", 0.17, 262, 233, 196, 147],
  great_throw: ["triangle", 0.08, 523, 659, 784],
  hot_dice: ["triangle", 0.07, 523, 659, 784, 1047],
  lead: ["sine", 0.1, 659, 784, 988],
  comeback: ["sine", 0.09, 392, 523, 659, 988],
  win: ["triangle", 0.13, 523, 659, 784, 1047, 784, 1047],
};
const LOUDNESS = 0.12;

let audio;

export function play(name) {
  if (!TUNES[name]) return;
  audio ??= new AudioContext();
  const [type, seconds, ...notes] = TUNES[name];
  notes.forEach((frequency, place) => {
    const start = audio.currentTime + place * seconds;
    const [note, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * seconds);
  });
}
