// Explains why the game cannot start, when the game's own script is in no state to. The builder
// inlines this in the page's head, in syntax that old browsers can read.

const OLDEST = "Safari 16.4, Chrome 112 or Firefox 114";

function obstacle() {
  if (location.protocol === "file:") {
    return (
      "Spider Solitaire cannot run straight from a file. Put this folder on a web server, " +
      "or run “python3 -m http.server” in it and open the address that it prints."
    );
  }
  if (typeof WebAssembly !== "object") {
    return (
      "Spider Solitaire needs WebAssembly, which is switched off or missing in this browser. " +
      "On an iPhone or iPad in Lockdown Mode, exclude this site from it."
    );
  }
  return isTooOld() ? `This browser is too old for Spider Solitaire. It needs ${OLDEST}.` : "";
}

function isTooOld() {
  if (typeof DecompressionStream !== "function") return true;
  const found = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  if (found) return Number(found[2]) < (found[1] === "Chrome" ? 112 : 114);
  const safari = /Version\/(\d+\.\d+).* Safari\//.exec(navigator.userAgent);
  return safari !== null && Number(safari[1]) < 16.4;
}

/**
 * @param {string} explanation
 * @param {() => void} [retry]
 */
function fail(explanation, retry) {
  document.documentElement.setAttribute("data-engine", "failed");
  const show = () => {
    const notice = /** @type {HTMLElement} */ (document.getElementById("unsupported"));
    notice.textContent = `${explanation} `;
    notice.hidden = false;
    if (!retry) return;
    const button = notice.appendChild(document.createElement("button"));
    button.textContent = "Retry";
    button.onclick = retry;
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
  else show();
}

/** @param {string} url One of the page's own files. */
function failToLoad(url) {
  fail(`Could not load ${url.split("/").pop()}: it is missing or damaged.`, () => {
    const reload = () => location.reload();
    // Replace a bad copy in the HTTP cache, or the reload would only meet it again.
    fetch(url, { cache: "reload" })
      .then((response) => response.blob())
      .then(reload, reload);
  });
}

/** @param {Event} event */
function onError({ target }) {
  if (!(target instanceof HTMLElement) || !target.hasAttribute("integrity")) return;
  // The builder gives our script and stylesheet a digest, so a cut-off one fails like a missing one.
  failToLoad(target.getAttribute("src") || target.getAttribute("href") || "");
}

const explanation = obstacle();
if (explanation) fail(explanation);
else addEventListener("error", onError, true);
