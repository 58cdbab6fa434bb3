// What must work when nothing else does: a plain message, Retry, Repair and the player's raw data.
// This is ES5, so that a browser too old for the rest can still run it.
var rescue = (function () {
  "use strict";

  var KEY_PREFIX = "tableside:";
  var SCOPE = location.href.split(/[?#]/)[0].replace(/[^/]*$/, "");
  var CACHE_PREFIX = "tableside:" + location.pathname.replace(/[^/]*$/, "") + ":";
  var PATIENCE_MS = 30000;
  var MESSAGES = {
    old: "This browser is too old for Tableside, or has WebAssembly switched off. " +
      "It needs Safari 16.4, Chrome 112 or Firefox 121, or newer.",
    load: "Tableside could not start. Check your connection and try again. " +
      "Your saved characters have not been touched.",
    crash: "Something went wrong inside Tableside. Retry goes back to your last saved action.",
    slow: "This is taking longer than it should. You can keep waiting, or try again."
  };

  var root = document.documentElement;
  var shell = document.querySelector(".loading");
  var watchdog;
  var self = {
    keyPrefix: KEY_PREFIX,
    cachePrefix: CACHE_PREFIX,
    scope: SCOPE,
    failed: false,
    fail: fail,
    stillLoading: stillLoading,
    loaded: loaded,
    repair: repair,
    download: download,
    sharesFiles: sharesFiles,
    shareFile: shareFile
  };

  function fail(reason, error) {
    if (self.failed) return;
    self.failed = true;
    loaded();
    if (error) console.error(error);
    shell.removeChild(shell.querySelector("progress"));
    show(reason);
  }

  // A connection that stalls raises no error, so silence has to count as one.
  function stillLoading() {
    clearTimeout(watchdog);
    watchdog = setTimeout(function () { warn("slow"); }, PATIENCE_MS);
  }

  function warn(reason) {
    if (!shell.querySelector("button")) show(reason);
  }

  function loaded() {
    clearTimeout(watchdog);
    removeEventListener("error", onError, true);
    removeEventListener("unhandledrejection", onError);
  }

  // A rejection may come from a script that an in-app browser has added, so the message is shown
  // but start-up is left to finish if it can.
  function onError(event) {
    var source = event.target.src || event.filename || "";
    if (source.indexOf(SCOPE + "assets/") === 0) fail("load");
    else if (event.type === "unhandledrejection") warn("load");
  }

  function show(reason) {
    ["ready", "waking", "screen"].forEach(function (name) { root.removeAttribute("data-" + name); });
    ["notices", "head", "main", "pad", "nav", "toast", "dialog"].forEach(function (id) {
      var region = document.getElementById(id);
      while (region.firstChild) region.removeChild(region.firstChild);
    });
    document.getElementById("app").removeAttribute("inert");
    var message = shell.querySelector("p");
    message.setAttribute("role", "alert");
    message.setAttribute("data-testid", "error");
    message.textContent = MESSAGES[reason];
    if (!shell.querySelector("button")) {
      addButton("Retry", function () { location.reload(); });
      addButton("Repair", repair);
      addButton("Download my data", downloadRawData);
    }
    document.getElementById("main").appendChild(shell);
  }

  function addButton(label, action) {
    var button = document.createElement("button");
    button.type = "button";
    button.textContent = label;
    button.onclick = action;
    shell.appendChild(button);
  }

  function downloadRawData() {
    var keys = Object.create(null);
    try {
      Object.keys(localStorage).forEach(function (key) {
        if (key.indexOf(KEY_PREFIX) === 0) keys[key.slice(KEY_PREFIX.length)] = localStorage.getItem(key);
      });
    } catch (blocked) {
      // A blocked store has nothing in it to give.
    }
    var text = JSON.stringify({ format: "tableside-raw", keys: keys }, null, 1);
    (sharesFiles() ? shareFile : download)("tableside-raw.json", text, "application/json", function () {});
  }

  // On an iPhone a download can be refused unheard, and in the home-screen app it saves nothing.
  // Chrome elsewhere is kept out: its `canShare` accepts kinds of file that its `share` then refuses.
  function sharesFiles() {
    var iPad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
    var apple = navigator.standalone || iPad || /iPhone|iPad/.test(navigator.userAgent);
    return Boolean(apple && navigator.canShare &&
      navigator.canShare({ files: [new File(["{}"], "tableside.json", { type: "application/json" })] }));
  }

  // The sheet opens only during a tap. `done` hears later whether the file went anywhere.
  function shareFile(name, text, mediaType, done) {
    new Promise(function (resolve) {
      resolve(navigator.share({ files: [new File([text], name, { type: mediaType })] }));
    }).then(function () { done(true); }, function () { done(false); });
  }

  function download(name, text, mediaType) {
    var link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: mediaType }));
    link.download = name;
    document.body.appendChild(link);
    link.click();
    document.body.removeChild(link);
    // Safari reads the file only after the player has answered its prompt.
    setTimeout(function () { URL.revokeObjectURL(link.href); }, 300000);
  }

  function repair() {
    function reload() { location.reload(); }
    if (!window.Promise || !window.fetch) return reload();
    // Clearing the offline copy with no way to fetch another would end the evening.
    fetch(SCOPE, { method: "HEAD", cache: "no-store" }).then(function () {
      // Each step may be missing or refused, and the next is still worth trying.
      [dropWorker, dropCaches, refetchAssets, reload].reduce(function (before, step) {
        return before.then(step, step);
      }, Promise.resolve());
    }, function () {
      alert("Repair needs a connection, so nothing was changed.");
    });
  }

  function dropWorker() {
    return navigator.serviceWorker.getRegistration(SCOPE).then(function (registration) {
      return registration && registration.scope === SCOPE && registration.unregister();
    });
  }

  function dropCaches() {
    return caches.keys().then(function (names) {
      return Promise.all(names.map(function (name) {
        return name.indexOf(CACHE_PREFIX) === 0 && caches.delete(name);
      }));
    });
  }

  // A damaged file can sit in the HTTP cache too, which a reload does not look past.
  function refetchAssets() {
    var urls = document.documentElement.outerHTML.match(/assets\/[0-9a-f]{12}\/[\w.-]+/g);
    return Promise.all(urls.filter(function (url, at) { return urls.indexOf(url) === at; }).map(function (url) {
      return fetch(url, { cache: "reload" }).then(function (response) { return response.blob(); });
    }));
  }

  // DecompressionStream is not used. It came with Safari 16.4, the oldest that Pyodide supports.
  function newEnough() {
    return window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && "inert" in root &&
      CSS.supports("selector(:has(a))");
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  stillLoading();
  if (!newEnough()) fail("old");
  return self;
})();
