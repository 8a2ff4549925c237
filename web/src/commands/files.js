// Handing a file to the player, and reading one of theirs.

import { el } from "../dom.js";
import { isIosApp } from "../platform.js";

/** @typedef {"sent" | "cancelled" | "refused"} Handover A refusal may be mended by a fresh tap. */

const DOWNLOAD_GRACE_MS = 60_000;

let sharing = false;

/**
 * In the installed iOS app, a download can open a preview with no way back (WebKit bug 236943).
 * @param {File} file
 * @returns {Promise<Handover>}
 */
export async function handOver(file) {
  if (isIosApp() && "share" in navigator) return share(file);
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return "sent";
}

/**
 * @param {File} file
 * @returns {Promise<Handover>}
 */
async function share(file) {
  if (sharing) return "cancelled"; // The second half of a double tap.
  sharing = true;
  try {
    await navigator.share({ files: [file] }); // With a title, iOS would save that as a file too.
    return "sent";
  } catch (error) {
    return error instanceof Error && error.name === "AbortError" ? "cancelled" : "refused";
  } finally {
    sharing = false;
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} Null if it cannot be read.
 */
export function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
