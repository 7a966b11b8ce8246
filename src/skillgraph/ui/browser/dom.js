// Small helpers for building a page.

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const div = (className, ...children) => element("div", { className }, ...children);

export const button = (label, onclick, className = "sg-button") =>
  element("button", { type: "button", onclick, className }, label);

/** Wrap HTML that Python made and escaped. Nothing else may be given to innerHTML. */
export const trustedHtml = (html) => element("div", { innerHTML: html });

/** A line for an error. It is hidden while `show` has been given no text. */
export function createNotice() {
  const node = element("div", { className: "sg-error", role: "alert", hidden: true });
  return { node, show: (text) => Object.assign(node, { textContent: text, hidden: !text }) };
}

/** The browser's half of words.py. */
export const translator = (table) => (english, ...values) =>
  (table[english] ?? english).replace(/\{(\d)\}/g, (_, place) => values[place]);

export function saveAs(name, address) {
  element("a", { href: address, download: name }).click();
}

/** `crypto.randomUUID` would do, but it is missing on a page that came over plain HTTP. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");
