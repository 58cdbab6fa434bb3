// The first module to run: claim the right to write, start the downloads, then let PyScript in.
import { startDownloads } from "./downloads.js";
import { overrideEmptyDatabases, overrideIdleObserver } from "./overrides.js";
import { takeWaitingUpdate } from "./offline.js";
import { claim } from "./tabs.js";
import { followTheme } from "./theme.js";

// A hidden tab paints nothing, and must not wait for a frame.
function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

async function start() {
  const { dataset } = document.getElementById("start");
  claim();
  followTheme();
  const shown = painted();
  // An update removes this build's files, and any request would keep the old worker from leaving.
  await takeWaitingUpdate();
  startDownloads(dataset);
  await shown;

  const pyscript = new URL(dataset.pyscript, rescue.scope);
  for (const giveBack of [overrideEmptyDatabases(), overrideIdleObserver(pyscript)]) {
    addEventListener("py:all-done", giveBack, { once: true });
  }
  await import(pyscript);
}

if (!rescue.failed) start().catch((error) => rescue.fail("load", error));
