// The licences, in a dialog: the installed iOS app has no way back from another page.

import { receive } from "../cache/download.js";
import { el } from "../dom.js";
import { Dialog } from "./dialog.js";

export async function openLicences() {
  const text = el("pre", { class: "licences" }, "Loading…");
  new Dialog("licences", "Licences").show(text);
  text.textContent = await receive("licences.txt", "no-cache").then(
    (bytes) => new TextDecoder().decode(bytes),
    (error) => error.message,
  );
}
