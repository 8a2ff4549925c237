// Every screen is a function of the state, and all that are open are drawn again when it changes.

import { today, watchDate } from "../bridge/clock.js";
import { Dialogs } from "../widgets/dialog.js";
import { watchSoftKeyboard } from "../widgets/soft-keyboard.js";
import { calendar } from "./calendar.js";
import { ending, endingLasts, watchEndings } from "./ending.js";
import { help, keys, teachWhileWaiting } from "./help.js";
import { learn } from "./learn.js";
import { licences } from "./licences.js";
import { menu } from "./menu.js";
import { modeDialog } from "./modes.js";
import { moves } from "./moves.js";
import { newGame } from "./new-game.js";
import { eviction, failure, notice, retryExport, update, watchFailures } from "./notices.js";
import { records } from "./records.js";
import { settings } from "./settings.js";
import { correctCard } from "./tables/correct.js";
import { form } from "./tables/draft.js";
import { clearTable, enterTable } from "./tables/enter.js";
import { pasteTable } from "./tables/paste.js";
import { restOfTable } from "./tables/rest.js";
import { share } from "./tables/share.js";
import { watchDraft } from "./tables/submit.js";
import { unseen } from "./unseen.js";

/** @import { App } from "../app.js" */
/** @import { Request } from "../bridge/messages" */
/** @import { ScreenName } from "../control/navigation.js" */
/** @import { Sheet } from "../widgets/dialog.js" */

/**
 * @typedef {object} Screen
 * @property {(app: App, state: any) => Sheet} draw It changes nothing.
 * @property {() => Request[]} [reads] Their replies are kept up to date in `state.found`.
 * @property {(app: App, state: any) => unknown} [lasts] It closes once this is no longer so.
 */

/** @type {() => Request[]} */
const draft = () => [{ type: "checkDraft", draft: form.draft }];

/** @type {Record<ScreenName, Screen>} */
const SCREENS = {
  calendar: { draw: calendar, reads: () => [{ type: "daily" }] },
  clearTable: { draw: clearTable },
  correctCard: { draw: correctCard, lasts: (app) => app.game?.typed },
  ending: { draw: ending, lasts: endingLasts },
  enterTable: { draw: enterTable, reads: draft },
  eviction: { draw: eviction },
  failure: { draw: failure, lasts: (app) => app.engine.state === "failed" },
  howToPlay: {
    draw: help,
    lasts: (app, { waiting }) => !waiting || app.engine.state === "loading",
  },
  keys: { draw: keys },
  learn: { draw: learn, reads: () => [{ type: "learn" }] },
  licences: { draw: licences },
  menu: { draw: menu, reads: () => [{ type: "par" }] },
  moves: { draw: moves },
  newGame: { draw: newGame, reads: () => [{ type: "daily" }] },
  notice: { draw: notice },
  pasteTable: { draw: pasteTable },
  records: { draw: records, reads: () => [{ type: "records" }, { type: "history" }] },
  restOfTable: { draw: restOfTable, reads: draft },
  retryExport: { draw: retryExport },
  settings: { draw: settings },
  share: { draw: share, reads: () => [{ type: "sharePosition" }], lasts: (app) => app.game },
  unseen: { draw: unseen, reads: () => [{ type: "unseen" }], lasts: (app) => app.playable },
  update: { draw: update },
};

/** @param {App} app */
export function watchScreens(app) {
  const dialogs = new Dialogs();
  app.on("change", () => tend(app));
  app.painters.push(() => dialogs.show(sheets(app)));
  watchEndings(app);
  watchFailures(app);
  watchDraft(app);
  watchSoftKeyboard();
  watchDate(() => app.update());
  teachWhileWaiting(app);
  return dialogs;
}

/** @param {App} app Has the screens closed that are over, and the others' reading renewed. */
function tend(app) {
  const { screens } = app.navigation;
  for (const [name, state] of screens) {
    const { lasts, reads } = SCREENS[name];
    if (lasts && !lasts(app, state)) screens.delete(name);
    else if (reads && app.ready) read(app, name, reads());
  }
}

/**
 * @param {App} app
 * @param {ScreenName} name
 * @param {Request[]} queries
 */
async function read(app, name, queries) {
  const { screens } = app.navigation;
  const stamp = JSON.stringify([app.revision, today(), queries]);
  if (screens.get(name)?.stamp === stamp) return;
  screens.set(name, { ...screens.get(name), stamp });
  const replies = await Promise.all(queries.map((query) => app.read(query)));
  app.navigation.update(name, { found: Object.assign({}, ...replies) });
}

/** @param {App} app The player's screens, and over them the engine's dialogs. */
function sheets(app) {
  /** @type {Map<string, Sheet>} */
  const shown = new Map();
  for (const [name, state] of app.navigation.screens) {
    shown.set(name, { back: () => app.navigation.close(name), ...SCREENS[name].draw(app, state) });
  }
  for (const mode of app.modes)
    if ("searching" in mode) shown.set(mode.kind, modeDialog(app, mode));
  if (shown.has("newGame")) shown.delete("dealing"); // It shows the wait itself.
  document.documentElement.toggleAttribute("data-ending", shown.has("ending"));
  return shown;
}
