// The conversation: it shows the blocks of HTML that exchange.py makes, and works their buttons.

import { button, div, element } from "./dom.js";

/** A click on a `data-action` button goes to the handler of that name, with the button's data. */
function handleActions(root, handlers) {
  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-action]");
    if (target) handlers[target.dataset.action]?.({ ...target.dataset }, target);
  });
}

/** `handlers` has `retry`, `edit`, `download` and `downloadFromFolder`, and `example` for a click on one of the `examples`. */
export function createExchanges({ say, examples, handlers }) {
  const welcome = div(
    "sg-welcome",
    element("h2", {}, say("What can I do for you?")),
    element("p", { className: "sg-muted" }, say("For each message I choose the skills that fit it.")),
    div("sg-examples", ...examples.map((text) => button(text, () => handlers.example(text)))),
  );
  welcome.hidden = true;
  const node = div("sg-exchanges");
  const folder = element("details", { className: "sg-folder", hidden: true });
  const drawnHtml = new WeakMap();

  /** A button without a text of its own copies the code block beside it. */
  async function copy({ text }, target) {
    const content = text ?? target.nextElementSibling.textContent.replace(/\n$/, "");
    const copied = await navigator.clipboard?.writeText(content).then(() => true, () => false);
    target.textContent = copied ? say("Copied") : say("The browser does not allow copying here");
    setTimeout(() => (target.textContent = text ? say("Copy") : say("Copy code")), 2000);
  }
  handleActions(node, { copy, ...handlers });
  handleActions(folder, handlers);

  return {
    node,
    welcome,
    folder,
    /** The list of the working folder's files stays unfolded when they change. */
    drawFolder(html = "") {
      if (html !== drawnHtml.get(folder)) drawnHtml.set(folder, (folder.innerHTML = html));
      folder.hidden = !html;
    },
    /** Only changed blocks are replaced, so an unfolded tool call stays open as the reply grows. */
    draw({ number, blocks }) {
      const exchange = node.children[number - 1] ?? node.appendChild(element("article"));
      blocks.forEach((html, index) => {
        const block = exchange.children[index] ?? exchange.appendChild(element("div"));
        if (html === null || html === drawnHtml.get(block)) return;
        drawnHtml.set(block, (block.innerHTML = html));
      });
      while (exchange.children.length > blocks.length) exchange.lastChild.remove();
      welcome.hidden = true;
    },
    /** Keep the first `turns` exchanges. With null, the thread is not known yet, and nothing shows. */
    trim(turns) {
      while (node.children.length > (turns ?? 0)) node.lastChild.remove();
      welcome.hidden = turns !== 0;
    },
  };
}
