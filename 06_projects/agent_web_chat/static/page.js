// What the page's scripts share. /shared.js comes from the package, and the widget uses it too.

import { openDrafts, translator } from "/shared.js";

export const setup = JSON.parse(document.body.dataset.setup);
export const say = translator(setup.words);
export const drafts = openDrafts(setup.user);
export const byId = (id) => document.getElementById(id);

export function notify(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = !message;
}
