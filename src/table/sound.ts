/** Each sound's notes in hertz, played one after another. */
const TUNES = { move: [330], home: [523, 784], refusal: [147], win: [523, 659, 784, 1047] };
const NOTE_GAP = 0.09;
const NOTE_LENGTH = 0.22;
const VOLUME = 0.07;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;

export type Sound = keyof typeof TUNES;

/** Silent in a browser without audio. */
export function playSound(sound: Sound): void {
  if (typeof AudioContext === 'undefined') return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  TUNES[sound].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const fader = new GainNode(context);
    fader.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + NOTE_LENGTH);
    tone.connect(fader).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  });
}
