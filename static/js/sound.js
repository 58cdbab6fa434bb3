// The dice's sounds, synthesised. Audio may be missing or refused, and nothing throws.
const LATEST_MS = 400;
const IDLE_MS = 10_000;
// A note is its start and length in seconds, its loudness, and the pitches that it slides between.
const CLATTER = [[0, 0.03, 0.3, 1300, 500], [0.07, 0.03, 0.22, 1700, 700], [0.12, 0.03, 0.16, 1100, 450], [0.16, 0.04, 0.1, 1500, 600]];
const TUNES = {
  critical: [[0.18, 0.2, 0.2, 523], [0.26, 0.2, 0.2, 659], [0.34, 0.2, 0.2, 784], [0.42, 0.7, 0.22, 1047], [0.42, 0.7, 0.08, 1568]],
  fumble: [[0.2, 0.22, 0.3, 392, 370], [0.4, 0.5, 0.3, 311, 208]],
  rescued: [[0.18, 0.2, 0.2, 440, 587], [0.32, 0.5, 0.2, 880]],
};

let wanted = false;
let audio;
let idle;

export function wantSound(on) {
  wanted = on;
}

// Safari starts audio only within a tap, and a roll is heard after it.
function wake() {
  if (!wanted) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
    // A running context drains the battery, even in silence.
    clearTimeout(idle);
    idle = setTimeout(() => audio.suspend().catch(() => {}), IDLE_MS);
  } catch {
    // The dice roll in silence.
  }
}

function note([start, length, loudness, pitch, end = pitch]) {
  const at = audio.currentTime + start;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.type = "triangle";
  tone.frequency.setValueAtTime(pitch, at);
  tone.frequency.exponentialRampToValueAtTime(end, at + length);
  volume.gain.setValueAtTime(0.001, at);
  volume.gain.exponentialRampToValueAtTime(loudness, at + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

export async function sound(moment) {
  if (!wanted || !audio) return;
  const asked = performance.now();
  try {
    await audio.resume();
    // A refused start is granted at some later tap, when the sound would mean nothing.
    if (performance.now() - asked < LATEST_MS) [...CLATTER, ...(TUNES[moment] ?? [])].forEach(note);
  } catch {
    // The dice roll in silence.
  }
}

// Making the context is slow, so it is done while the finger is down.
for (const type of ["pointerdown", "click", "submit"]) addEventListener(type, wake, true);
