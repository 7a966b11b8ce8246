// Cards that ask the user something: to approve a tool call, connect an account or download the local model.

import { button, createNotice, div, element, trustedHtml } from "./dom.js";

/**
 * `decide` gets the decisions, by call id, once all are made. `preview(tool, args)` resolves to HTML
 * that says what an edited call would change. The host calls `show` with the thread's state.
 */
export function createCards({ say, drafts, accounts, decide, preview, fetchModel }) {
  const node = div("sg-cards");
  let [drawn, isAnswered] = ["", false];

  function approvalCards(key, calls) {
    const decisions = {};
    return calls.map((call) =>
      (call.account ? accountCard : approvalCard)(call, {
        say,
        accounts,
        preview,
        typed: { ...drafts.get(key)[call.id] },
        save: (typed) => drafts.set(key, { ...drafts.get(key), [call.id]: typed }),
        decide(decision) {
          decisions[call.id] = decision;
          isAnswered = Object.keys(decisions).length === calls.length;
          if (isAnswered) decide(decisions);
        },
      }),
    );
  }

  function downloadCard(html) {
    const actions = div("sg-actions", button(say("Download the model"), agree, "sg-button sg-primary"));
    function agree() {
      isAnswered = true;
      actions.replaceWith(element("progress", { max: 100, ariaLabel: say("Downloading") }));
      fetchModel();
    }
    return element("section", { className: "sg-card", tabIndex: -1 }, trustedHtml(html), actions);
  }

  return {
    node,
    /** Returns whether it drew new cards. Answers that did not take effect can be given again. */
    show({ thread, turns, running, pending = [], download }) {
      const [key, wanted] = [`${thread}:cards`, JSON.stringify([thread, pending, download])];
      if (turns !== null && !running && !pending.length) drafts.set(key, {});
      if (wanted === drawn && (running || !isAnswered)) return false;
      [drawn, isAnswered] = [wanted, false];
      node.replaceChildren(...(download ? [downloadCard(download)] : approvalCards(key, pending)));
      return true;
    },
    /** The calls that waited for this account go on. */
    connected(name) {
      for (const card of node.children) if (card.dataset.account === name) card.dispatchEvent(new Event("connected"));
    },
    showProgress({ stage, percent }) {
      const bar = node.querySelector("progress");
      if (!bar || !stage) return;
      bar.value = percent;
      bar.previousSibling.textContent = `${stage}: ${percent}%`;
    },
  };
}

/** Show a decision on its card. The card keeps its size, or a double click would land on the next. */
function markDecided(card, actions, isRejected, label) {
  card.nextElementSibling?.focus();
  card.inert = true;
  card.dataset.decision = isRejected ? "rejected" : "approved";
  actions.append(div("sg-decision", `${isRejected ? "✕" : "✓"} ${label}`));
}

function accountCard(call, { say, accounts, decide }) {
  const properties = { className: "sg-card", tabIndex: -1, ariaLabel: say("Connect your {0} account to go on.", call.account) };
  const card = element("section", properties, trustedHtml(call.html));
  function finish(action, label) {
    if (card.inert) return;
    markDecided(card, card.querySelector(".sg-actions") ?? card, action === "reject", label);
    decide({ action });
  }
  card.dataset.account = call.account;
  card.addEventListener("connected", () => finish("approve", say("Connected")));
  const decline = button(say("Not now"), () => finish("reject", say("Not connected")));
  accounts.cardControls(call.account, decline).then((controls) => card.inert || card.append(controls));
  return card;
}

/** `typed` is what the user has entered so far: the `reason`, and the `texts` of edited arguments. */
function approvalCard(call, { say, preview, typed, save, decide }) {
  const [request, editors, effect, problem] = [trustedHtml(call.html), div("sg-editors"), div(""), createNotice()];
  const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const label = say("Reason, if you reject");
  const reason = element("input", { className: "sg-input", placeholder: label, ariaLabel: label, value: typed.reason ?? "" });
  reason.oninput = () => save(Object.assign(typed, { reason: reason.value }));
  const editButton = button(say("Edit"), () => showEditors()?.focus());
  let shownEffect = "";

  function showEditors() {
    editButton.disabled = true;
    request.querySelector(".sg-fields").remove();
    for (const [name, value] of Object.entries(call.args)) {
      const text = typed.texts?.[name] ?? asText(value);
      const editor = element("textarea", { className: "sg-input", value: text, rows: Math.min(text.split("\n").length, 8) });
      editor.oninput = () => {
        save(Object.assign(typed, { texts: { ...typed.texts, [name]: editor.value } }));
        showEffect("");
      };
      editors.append(element("label", {}, name, editor));
    }
    return editors.querySelector("textarea");
  }

  const changes = () => Object.entries(typed.texts ?? {}).filter(([name, text]) => text !== asText(call.args[name]));

  /** The warning that came with the call holds only for the arguments that came with it. */
  function showEffect(html) {
    request.querySelector(".sg-preview")?.toggleAttribute("hidden", changes().length > 0);
    const advice = div("sg-muted", say("Press Approve again to run the edited call."));
    effect.replaceChildren(...(html ? [trustedHtml(html), advice] : []));
    problem.show("");
    shownEffect = html;
  }

  async function approve(event) {
    if (event.detail > 1) return; // A double click must not pass the warning that its first half brought.
    if (!changes().length) return finish({ action: "approve" });
    const [args, texts, seen] = [{ ...call.args }, typed.texts, shownEffect];
    for (const [name, text] of changes()) {
      try {
        args[name] = typeof args[name] === "string" ? text : JSON.parse(text);
      } catch {
        return problem.show(say("{0} must be JSON, such as 3 or true, and {1} is not.", name, text));
      }
    }
    const html = await preview(call.tool, args).catch((error) => void problem.show(error.message));
    if (html === undefined || texts !== typed.texts) return; // The check failed, or the user has typed on.
    if (html && html !== seen) showEffect(html);
    else finish({ action: "edit", args });
  }

  function finish(decision) {
    if (card.inert) return;
    const isRejected = decision.action === "reject";
    markDecided(card, actions, isRejected, isRejected ? say("Rejected") : say("Approved"));
    decide(decision);
  }

  const actions = div(
    "sg-actions",
    button(say("Approve"), approve, "sg-button sg-primary"),
    editButton,
    button(say("Reject"), () => finish({ action: "reject", reason: reason.value.trim() })),
    reason,
  );
  const properties = { className: "sg-card", tabIndex: -1, ariaLabel: say("The agent asks to run {0}", call.tool) };
  const card = element("section", properties, request, editors, effect, problem.node, actions);
  if (typed.texts) {
    showEditors();
    showEffect("");
  }
  return card;
}
