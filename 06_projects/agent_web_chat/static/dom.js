// Helpers for building the page.

export const byId = (id) => document.getElementById(id);

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Wrap HTML that the server made and escaped. Nothing else may be given to innerHTML. */
export const serverHtml = (html) => element("div", { innerHTML: html });

export const button = (label, onclick, className = "") =>
  element("button", { type: "button", onclick, className }, label);

export function notify(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = !message;
}
