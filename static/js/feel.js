// What follows a roll once it has been painted: a tumble, a flourish, a sound and a buzz.
// It moves only by transform and opacity, and adds nothing to the regions that Python draws.
import { sound } from "./sound.js";

const MOST_TUMBLING = 12;
const OUT = "cubic-bezier(0.2, 0.5, 0.5, 1)";
const BUZZES = { "": [12], critical: [25, 45, 25, 45, 110], fumble: [170], rescued: [20, 70, 60] };
const FLOURISHES = { critical, fumble, rescued };

let moving = [];
let stage;

// `throws` are those of py/tableside/ui/shell/throws.py.
export function perform({ throws, vibrate }) {
  const seen = throws
    .map((each) => ({ ...each, place: document.querySelector(`[data-pulse="${each.card}"]`) }))
    .filter(({ place }) => place);
  if (!seen.length) return;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) seen.forEach(show);
  const moment = seen.find((each) => each.moment)?.moment ?? "";
  if (vibrate) navigator.vibrate?.(BUZZES[moment]);
  sound(moment);
}

// A redraw reuses elements, which must not go on moving for a roll that has gone.
export function settle() {
  for (const animation of moving) animation.cancel();
  moving = [];
  stage?.remove();
  stage = undefined;
}

function move(element, frames, duration, more = {}) {
  if (element) moving.push(element.animate(frames, { duration, easing: "ease-out", ...more }));
}

function show({ place, dice, moment }) {
  const shapes = place.querySelectorAll(".shape");
  const thrown = dice.map((at) => shapes[at]).filter(Boolean);
  // Measured before anything moves.
  if (moment) FLOURISHES[moment](place, place.closest(".card"));
  if (thrown.length && thrown.length <= MOST_TUMBLING) thrown.forEach(tumble);
  else if (!moment) move(place, { transform: ["none", "translateY(4px)", "none"] }, 140);
}

// The outline spins while the face only rocks, so it can be read throughout.
function tumble(shape, order) {
  const way = order % 2 ? -1 : 1;
  const duration = 300 + 20 * (order % 4);
  const hop = [`translateY(-6%) rotate(${-14 * way}deg) scale(0.84)`, `rotate(${8 * way}deg) scale(1.04)`];
  move(shape, { transform: ["none", ...hop, "none"], offset: [0, 0.25, 0.65, 1] }, duration);
  move(shape.firstChild, { transform: [`rotate(${-360 * way}deg)`, "none"] }, duration);
}

// Gives a function that adds a passing piece over the middle of an element, sized in its heights.
function over(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  stage ??= document.body.appendChild(Object.assign(document.createElement("div"), { id: "flourish" }));
  return (className, frames, duration, more) => {
    const piece = stage.appendChild(Object.assign(document.createElement("span"), { className }));
    Object.assign(piece.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px`, fontSize: `${height}px` });
    move(piece, frames, duration, { easing: OUT, ...more });
    moving.at(-1).onfinish = () => piece.remove();
  };
}

function stamp(card, delay) {
  const frames = { transform: ["none", "scale(1.22) rotate(-3deg)", "none"] };
  move(card?.querySelector(".stamp"), frames, 320, { delay });
}

function swell(card, delay) {
  move(card?.querySelector(".total"), { transform: ["none", "scale(1.16)", "none"] }, 380, { delay });
}

function critical(place, card) {
  const add = over(place.querySelector(".highest .shape") ?? place);
  add("glow", { transform: ["scale(1.6)", "scale(4.5)"], opacity: [0.6, 0] }, 800, { delay: 80 });
  for (let ray = 0; ray < 14; ray++) {
    const at = (far, size) => `rotate(${(ray * 360) / 14 + 8}deg) translateX(${far}em) scale(${size})`;
    const frames = { transform: [at(0.6, 0.6), at(ray % 2 ? 1.3 : 1.9, 1)], opacity: [1, 1, 1, 1, 1, 0] };
    add(ray % 2 ? "star" : "ray", frames, 850, { delay: 120 });
  }
  swell(card, 120);
  stamp(card, 200);
}

function fumble(place, card) {
  const die = place.querySelector(".lowest .shape") ?? place;
  const add = over(die);
  for (const [order, side] of [-0.75, 0.5, -0.3, 0.95, 0.15].entries()) {
    const at = (far, down) => `translate(${side * far}em, ${down}em) rotate(${side * far * 300}deg)`;
    const frames = { transform: [at(0.5, -0.2), at(1.1, -0.7), at(1.5, 0), at(1.7, 1.4)], opacity: [1, 1, 1, 0] };
    add("shard", frames, 620, { delay: 220 + 25 * order, easing: "linear" });
  }
  const shudder = { transform: [0, -6, 5, -4, 2, 0].map((x) => `translateX(${x}px)`) };
  move(card?.querySelector(".total"), shudder, 360, { delay: 220 });
  stamp(card, 260);
}

function rescued(place, card) {
  const add = over([...place.querySelectorAll(".boost .shape")].at(-1) ?? place);
  for (const delay of [120, 300]) {
    add("ripple", { transform: ["scale(0.9)", "scale(2.4)"], opacity: [0.9, 0] }, 700, { delay });
  }
  for (const [order, side] of [-0.6, 0.1, 0.65].entries()) {
    const at = (up) => `translate(${side}em, ${-up}em)`;
    add("lift", { transform: [at(0.3), at(1.3)], opacity: [1, 1, 0] }, 700, { delay: 160 + 70 * order });
  }
  move(card?.querySelector(".total"), { transform: ["none", "translateY(-7px)", "none"] }, 380, { delay: 160 });
  stamp(card, 240);
}

// The next tap gets the whole machine.
addEventListener("pointerdown", settle, true);
