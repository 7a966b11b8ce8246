// Cards that ask the user something: to approve a tool call, or to download the model.

import { button, element, notify, say, serverHtml } from "./dom.js";

/**
 * One card for each call. `resume` gets the decisions, by call id, once all are made. If it
 * resolves to false they did not arrive, and can be made again.
 */
export function approvalCards(calls, resume) {
  let decisions = {};
  const cards = calls.map((call) =>
    approvalCard(call, async (decision) => {
      decisions[call.id] = decision;
      if (Object.keys(decisions).length < calls.length || (await resume(decisions))) return;
      decisions = {};
      for (const card of cards) card.inert = false;
    }),
  );
  return cards;
}

function approvalCard(call, decide) {
  const request = serverHtml(call.html);
  const reason = element("input", { placeholder: say("Reason, if you reject"), ariaLabel: say("Reason, if you reject") });
  const editors = new Map();

  function edit(event) {
    event.target.disabled = true;
    request.querySelector(".sg-fields").remove();
    for (const [name, value] of Object.entries(call.args)) {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      const rows = Math.min(text.split("\n").length, 8);
      editors.set(name, element("textarea", { defaultValue: text, rows }));
      actions.before(element("label", {}, name, editors.get(name)));
    }
    card.querySelector("textarea")?.focus();
  }

  function approve() {
    const changed = [...editors].filter(([, editor]) => editor.value !== editor.defaultValue);
    const args = { ...call.args };
    for (const [name, { value }] of changed) {
      try {
        args[name] = typeof args[name] === "string" ? value : JSON.parse(value);
      } catch {
        return notify(say("{0} must be JSON, such as 3 or true, and {1} is not.", name, value));
      }
    }
    finish(changed.length ? { action: "edit", args } : { action: "approve" });
  }

  function finish(decision) {
    card.nextElementSibling?.focus();
    card.inert = true; // it stays, or a double click would land on the card that took its place
    decide(decision);
  }

  const actions = element(
    "div",
    { className: "actions" },
    button(say("Approve"), approve, "primary"),
    button(say("Edit"), edit),
    button(say("Reject"), () => finish({ action: "reject", reason: reason.value })),
    reason,
  );
  const properties = { className: "card", tabIndex: -1, ariaLabel: say("The agent asks to run {0}", call.tool) };
  const card = element("section", properties, request, actions);
  return card;
}

/** `start` is called with a function that shows each progress event. */
export function downloadCard(html, start) {
  const text = serverHtml(html);
  const bar = element("progress", { max: 1, ariaLabel: say("Downloading") });

  function agree() {
    actions.replaceWith(bar);
    start(({ stage, done, total }) => {
      bar.value = total ? done / total : 0;
      text.textContent = `${stage}: ${Math.floor(bar.value * 100)}%`;
    });
  }

  const actions = element("div", { className: "actions" }, button(say("Download the model"), agree, "primary"));
  return element("section", { className: "card download", tabIndex: -1 }, text, actions);
}
