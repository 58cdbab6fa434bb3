// Runs the camera in <div data-scan="ACTION"> for as long as that is on show, and taps the action
// with the text of each QR code that it sees. The decoder loads on first use.
import { send } from "./controller.js";

// A character's code is over 130 modules wide, which the usual 640 by 480 cannot resolve.
const CAMERA = { video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } } };
const DECODING = { effort: Infinity, timeLimit: 60 };
// Frames take turns at these sizes, as a code that is missed at one is often read at the other.
const SCALES = [1, 0.75];
// Between frames, so that the page still answers taps.
const REST_MS = 80;
const REPEAT_MS = 3000;

const NOT_SECURE = "The camera works only when the address starts with https. Paste the link instead.";
const NO_DECODER = "The code reader could not be loaded. Reload when you're online, or paste the link instead.";
const MISSING = "No camera was found. Paste the link instead.";
const REFUSED = "Tableside isn't allowed to use the camera. Allow it in the browser's settings, or paste the link instead.";
const BUSY = "The camera isn't answering. Close any other app that is using it, or paste the link instead.";
const CAUSES = { NotAllowedError: REFUSED, SecurityError: REFUSED, NotFoundError: MISSING, OverconstrainedError: MISSING };

// The viewfinder in use, with its stream once the camera has answered.
let current;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function followViewfinder() {
  const holder = document.hidden ? null : document.querySelector("[data-scan]");
  if (holder === current?.holder) return;
  if (current) stop(current);
  current = holder ? { holder } : undefined;
  if (current) start(current);
}

function stop(scan) {
  scan.stopped = true;
  for (const track of scan.stream?.getTracks() ?? []) track.stop();
}

async function start(scan) {
  const status = make("p", { textContent: "Waiting for the camera…" });
  scan.holder.replaceChildren(status);
  if (!isSecureContext) return fail(scan, NOT_SECURE);
  if (!navigator.mediaDevices?.getUserMedia) return fail(scan, MISSING);
  const loading = import("./qr-decode.js").catch(() => undefined);
  try {
    scan.stream = await navigator.mediaDevices.getUserMedia(CAMERA);
    // The dialog can close while the browser is still asking.
    if (scan.stopped) return stop(scan);
    const video = await show(scan);
    const decoder = await loading;
    if (!decoder) return fail(scan, NO_DECODER);
    await watch(scan, video, decoder.decodeQR);
  } catch (error) {
    fail(scan, CAUSES[error.name] ?? BUSY, retryButton());
  }
}

async function show(scan) {
  // An iPhone plays a video in place and unasked only if it is inline and muted.
  const video = make("video", { playsInline: true, muted: true, autoplay: true, srcObject: scan.stream });
  video.setAttribute("aria-label", "What the camera sees");
  scan.holder.replaceChildren(video);
  await video.play();
  return video;
}

async function watch(scan, video, decode) {
  const context = make("canvas").getContext("2d", { willReadFrequently: true });
  let last = {};
  let frames = 0;
  // The failure screen removes the viewfinder without a draw.
  while (!scan.stopped && scan.holder.isConnected && !rescue.failed) {
    if (!scan.stream.active) return fail(scan, BUSY, retryButton());
    const text = read(video, SCALES[frames++ % SCALES.length], context, decode);
    if (text && (text !== last.text || performance.now() - last.time > REPEAT_MS)) {
      last = { text, time: performance.now() };
      send("tap", scan.holder.dataset.scan, JSON.stringify([text]));
    }
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  stop(scan);
}

function read(video, scale, context, decode) {
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (!width) return undefined;
  Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, 0, width, height);
  const frame = context.getImageData(0, 0, width, height);
  try {
    return decode(frame, DECODING);
  } catch {
    return undefined; // The decoder throws for a frame with no code in it.
  }
}

function fail(scan, why, ...controls) {
  if (scan.stopped) return;
  stop(scan);
  const message = make("p", { textContent: why });
  message.setAttribute("role", "alert");
  scan.holder.replaceChildren(message, ...controls);
}

function retryButton() {
  const onclick = ({ target }) => {
    target.closest('[role="dialog"]').focus();
    current = undefined;
    followViewfinder();
  };
  return make("button", { type: "button", textContent: "Try again", onclick });
}

document.addEventListener("visibilitychange", followViewfinder);
