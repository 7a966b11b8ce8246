// The user's own accounts at the services that skills act on: their list, and how to connect one.

import { button, createNotice, div, element } from "./dom.js";

/**
 * `handlers` has `list`, `setKey` and `disconnect`, which return promises, and `connected`, which is
 * told an account's name. A host that can receive an OAuth redirect also has `signIn`.
 */
export function createAccounts({ say, handlers }) {
  const node = element("section", { className: "sg-accounts", ariaLabel: say("Your accounts"), hidden: true });
  let drawn = "";

  /** Controls whose `work` shows its failure beside them. */
  function withNotice(makeControls) {
    const problem = createNotice();
    const attempt = (work) => () => {
      problem.show("");
      return work().catch((error) => problem.show(error.message));
    };
    return div("", div("sg-actions", ...makeControls(attempt)), problem.node);
  }

  function connectControls({ name, kind }, attempt) {
    if (kind === "oauth" && handlers.signIn) {
      return [button(say("Sign in to {0}", name), attempt(() => handlers.signIn(name)), "sg-button sg-primary")];
    }
    if (kind === "oauth") {
      return [div("sg-command", say("To sign in, run this in a terminal:"), element("code", {}, `skillgraph connect ${name} --skills skills`))];
    }
    const label = say("Your key for {0}", name);
    // With any other `autocomplete`, a browser may fill in the password of the chat itself.
    const key = element("input", { type: "password", autocomplete: "one-time-code", className: "sg-input", placeholder: label, ariaLabel: label });
    const save = attempt(async () => {
      await handlers.setKey(name, key.value);
      key.value = "";
      handlers.connected(name);
      await refresh();
    });
    key.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && save());
    return [key, button(say("Connect"), save, "sg-button sg-primary")];
  }

  function accountRow(account) {
    const state = account.connected ? div("sg-connected", `✓ ${say("Connected")}`) : div("sg-muted", say("Not connected"));
    const disconnect = () => handlers.disconnect(account.name).then(refresh);
    const controls = withNotice((attempt) =>
      account.connected ? [button(say("Disconnect"), attempt(disconnect))] : connectControls(account, attempt),
    );
    return div("sg-account", div("sg-skill-heading", element("b", {}, account.name), state), controls);
  }

  async function refresh() {
    const accounts = await handlers.list();
    // Drawing the same list again would lose a key that the user has just pasted.
    if (drawn !== (drawn = JSON.stringify(accounts))) {
      node.replaceChildren(element("h3", {}, say("Your accounts")), ...accounts.map(accountRow));
      node.hidden = !accounts.length;
    }
    return accounts;
  }

  const find = async (name) => (await refresh()).find((account) => account.name === name);

  /** For a card. It offers to connect even a connected account, whose key the service has refused. */
  async function cardControls(name, ...others) {
    const account = await find(name).catch(() => null);
    async function goOn() {
      if ((await find(name))?.connected === false) throw new Error(say("{0} is not connected yet.", name));
      handlers.connected(name);
    }
    const refusal = say("{0} may have refused the key or sign-in that you saved. Connect it again.", name);
    return withNotice((attempt) => [
      ...(account?.connected ? [div("sg-warning", refusal)] : []),
      ...(account ? connectControls(account, attempt) : []),
      button(say("Already connected"), attempt(goOn)),
      ...others,
    ]);
  }

  return { node, refresh, cardControls };
}
