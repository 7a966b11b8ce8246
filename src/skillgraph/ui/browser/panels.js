// The two side panels: the list of threads, and the list of skills.

import { button, div, element, newId, trustedHtml } from "./dom.js";

/**
 * `handlers` has `search`, `open`, `rename`, `export`, `delete` and `close`. If `link` gives a
 * thread's address, its row is a link. `show` takes what `ChatSession.listing` returns.
 */
export function createThreadList({ say, language, link, handlers }) {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const label = say("Search threads");
  const search = element("input", { type: "search", className: "sg-input", ariaLabel: label, placeholder: label });
  const list = element("ul");
  let [rows, typing] = [new Map(), null];

  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(handlers.search, 200);
  };
  search.onkeydown = (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    search.value = "";
    handlers.search();
    handlers.close();
  };

  function threadRow({ id, title }) {
    const opener = element(link ? "a" : "button", { className: "sg-thread", title }, element("span", {}, title), element("time"));
    opener.onclick = () => handlers.open(id);
    if (link) opener.href = link(id);
    const actions = div("sg-actions");
    const action = (text, onclick) => button(text, onclick, "sg-action");

    function offerActions() {
      const exportThread = () => handlers.export(id);
      actions.replaceChildren(action(say("Rename"), askName), action(say("Export"), exportThread), action(say("Delete"), askSure));
    }
    function askName() {
      const name = element("input", { className: "sg-input", value: title, maxLength: 200, ariaLabel: say("New name") });
      const done = () => {
        offerActions();
        if (name.value.trim() && name.value !== title) handlers.rename(id, name.value);
      };
      name.onkeydown = ({ key, isComposing }) => isComposing || ({ Enter: done, Escape: offerActions })[key]?.() || true;
      actions.replaceChildren(name, action(say("Done"), done));
      name.focus();
      name.select();
    }
    function askSure() {
      // The question takes the place of Delete, so that a double click deletes nothing.
      const [question, keep] = [element("p", {}, say("Delete this thread for good?")), action(say("Keep"), offerActions)];
      actions.replaceChildren(question, button(say("Yes, delete"), () => handlers.delete(id), "sg-action sg-failed"), keep);
      keep.focus();
    }

    offerActions();
    const more = element("summary", { ariaLabel: say("Actions for {0}", title) }, "⋯");
    return element("li", {}, opener, element("details", {}, more, actions));
  }

  /** Rows are used again, so that a refresh leaves a half-typed name and the focus alone. */
  function show({ threads, open }) {
    const before = rows;
    rows = new Map();
    for (const thread of threads) {
      const key = JSON.stringify([thread.id, thread.title]);
      const row = before.get(key) ?? threadRow(thread);
      row.firstChild.ariaCurrent = thread.id === open?.id ? "page" : null;
      row.querySelector("time").textContent = dates.format(new Date(thread.updated));
      rows.set(key, row);
    }
    const wanted = rows.size || !search.value ? [...rows.values()] : [element("li", { className: "sg-muted" }, say("No threads found"))];
    if (wanted.length !== list.children.length || wanted.some((row, place) => row !== list.children[place])) {
      list.replaceChildren(...wanted);
    }
  }

  return { node: div("sg-threads", search, list), show, searchText: () => search.value.trim() };
}

/**
 * `modes` maps a skill's name to "Pin" or "Off", and `onChange` gets it after each change. `show`
 * takes what `ChatSession.skills` returns. The list of `accounts` stands above the skills.
 */
export function createSkillList({ say, modes, accounts, onChange }) {
  const list = div("");
  const node = div("sg-skills", accounts.node, list);
  const choices = [
    ["Auto", say("Auto"), say("Used when it fits the message")],
    ["Pin", say("Pin"), say("Used for every message")],
    ["Off", say("Off"), say("Never used")],
  ];
  let drawn = "";

  function setMode(name, mode) {
    const { [name]: _, ...others } = modes;
    onChange((modes = mode === "Auto" ? others : { ...others, [name]: mode }));
  }

  function skillRow(name, ...description) {
    const group = newId(); // Two chats on one page must not share their radio buttons.
    const radios = choices.map(([mode, label, title]) => {
      const checked = (Object.hasOwn(modes, name) ? modes[name] : "Auto") === mode;
      const radio = element("input", { type: "radio", name: group, checked, onchange: () => setMode(name, mode) });
      return element("label", { title }, radio, label);
    });
    const control = element("div", { className: "sg-modes", role: "radiogroup", ariaLabel: name }, ...radios);
    return div("sg-skill-row", div("sg-skill-heading", element("b", {}, name), control), ...description);
  }

  function show({ skills, problems }) {
    // Drawing the same list again would shut a skill that the user has just opened.
    if (drawn === (drawn = JSON.stringify([skills, problems]))) return;
    // A pinned skill that has broken keeps its row, or the user could not unpin it.
    const missing = Object.keys(modes).filter((name) => !skills.some((skill) => skill.name === name));
    const errorsOf = (name) =>
      problems.filter(({ skill }) => skill === name).map(({ path, message }) => div("sg-error", path ? `${path}: ${message}` : message));
    list.replaceChildren(
      ...errorsOf(""),
      ...missing.map((name) => skillRow(name, div("sg-warning", say("This skill is not loaded.")))),
      ...skills.map(({ name, html }) => skillRow(name, trustedHtml(html), ...errorsOf(name))),
    );
  }

  /** A choice lasts, so the panel's button says when there is one. */
  const buttonLabel = () => (Object.keys(modes).length ? say("Skills ({0} set)", Object.keys(modes).length) : say("Skills"));

  return { node, show, buttonLabel };
}
