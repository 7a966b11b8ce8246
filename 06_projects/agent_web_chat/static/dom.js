// Helpers for building the page. /composer.js comes from the package, and the widget uses it too.

import { element, translator } from "/composer.js";

export { button, element } from "/composer.js";

export const setup = JSON.parse(document.body.dataset.setup);
export const say = translator(setup.words);
export const byId = (id) => document.getElementById(id);

/** Wrap HTML that the server made and escaped. Nothing else may be given to innerHTML. */
export const serverHtml = (html) => element("div", { innerHTML: html });

export function notify(message) {
  byId("notice").textContent = setup.words[message] ?? message;
  byId("notice").hidden = !message;
}
