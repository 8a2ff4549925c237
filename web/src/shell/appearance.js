// Hands the settings to the stylesheet, as attributes of the root element.

import { setAttribute } from "../dom.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function watchAppearance(app) {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { settings, table, aid } = app;
    const chosen = settings?.theme ?? "system";
    const system = systemIsDark.matches ? "dark" : "light";
    setAttribute(root, "data-theme", chosen === "system" ? system : chosen);
    setAttribute(root, "data-felt", settings?.felt ?? null);
    setAttribute(root, "data-back", settings?.back ?? null);
    root.toggleAttribute("data-four-colours", !!settings?.fourColours);
    root.toggleAttribute("data-left-handed", !!settings?.leftHanded);
    root.toggleAttribute("data-hide-time", settings?.showTime === false);
    root.toggleAttribute("data-no-game", !table);
    root.toggleAttribute("data-reviewing", aid?.kind === "review");
  };
  apply();
  app.on("change", apply);
  systemIsDark.addEventListener("change", apply);
}
