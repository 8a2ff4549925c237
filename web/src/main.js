// Puts the page together: the stored table first, then the engine behind it.

import { App } from "./app.js";
import { watchAppearance } from "./shell/appearance.js";
import { watchSaving } from "./shell/backup.js";
import { watchEndings } from "./shell/endings.js";
import { Installation } from "./shell/installation.js";
import { followLinks, hasDealLink } from "./shell/links.js";
import { watchEngine } from "./shell/loading.js";
import { watchMessages } from "./shell/messages.js";
import { openNewGame } from "./shell/new-game.js";
import { watchQuestions } from "./shell/question.js";
import { watchShortcuts } from "./shell/shortcuts.js";
import { watchStrip } from "./shell/strip.js";
import { buildToolbar } from "./shell/toolbar.js";
import { watchVerdicts } from "./shell/verdict.js";
import { Table } from "./table/table.js";

async function main() {
  const app = new App();
  const installation = new Installation(app);
  watchAppearance(app);
  buildToolbar(app, installation);
  watchStrip(app, installation);
  new Table(app);
  watchMessages(app);
  watchEndings(app);
  watchVerdicts(app);
  watchQuestions(app);
  watchSaving(app);
  watchShortcuts(app);
  watchEngine(app);
  followLinks(app);

  await app.showLastView();
  if (!app.table && !hasDealLink()) openNewGame(app);
  app.startEngine();
  installation.watch();
}

// The guard for unsupported browsers has run by now, and may have explained why there is no game.
if (document.documentElement.dataset.engine !== "failed") main();
