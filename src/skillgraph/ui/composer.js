// What both chats do in the browser: the message box with its drafts, and a transcript's buttons.

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const button = (label, onclick, className = "") =>
  element("button", { type: "button", onclick, className }, label);

/** The browser's half of words.py. */
export const translator = (table) => (english, ...values) =>
  (table[english] ?? english).replace(/\{(\d)\}/g, (_, place) => values[place]);

export function saveAs(name, address) {
  element("a", { href: address, download: name }).click();
}

/** A click on a `data-action` button inside `root` goes to the handler of that name. */
export function handleActions(root, say, handlers) {
  async function copy({ text }, target) {
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    target.textContent = copied ? say("Copied") : say("The browser does not allow copying here");
    setTimeout(() => (target.textContent = say("Copy")), 2000);
  }
  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-action]");
    if (target) ({ copy, ...handlers })[target.dataset.action]?.({ ...target.dataset }, target);
  });
}

/** Each thread's draft: `text`, `replacing`, `files`, and `sent` until the thread is seen to have it. */
function draftsOf(owner) {
  const drafts = new Map();
  const place = (key) => `sg-draft:${owner}:${key}`;
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {} // full or forbidden: the draft then lasts as long as the page
  };
  return {
    get(key) {
      const stored = () => withStorage((storage) => JSON.parse(storage.getItem(place(key))));
      if (!drafts.has(key)) drafts.set(key, { text: "", ...stored(), files: [] });
      return drafts.get(key);
    },
    set(key, draft) {
      drafts.set(key, { text: "", files: [], ...draft });
      const json = JSON.stringify(draft, (name, value) => (name === "files" ? undefined : value));
      const matters = draft.text || draft.sent;
      withStorage((storage) => (matters ? storage.setItem(place(key), json) : storage.removeItem(place(key))));
    },
  };
}

const joined = (first, second) => ({
  ...second,
  text: [first.text, second.text].filter(Boolean).join("\n\n"),
  files: [...(first.files ?? []), ...second.files],
  replacing: first.replacing ?? second.replacing,
  sent: first.sent ?? second.sent,
});

/**
 * `send` gets `{text, files, replacing}`. The host calls `show({thread, turns, busy})` whenever it
 * has read the thread, with `turns: null` while it cannot. A message that the thread turns out not
 * to have comes back into the box.
 */
export function createComposer({ say, owner, limits, send, stop }) {
  const drafts = draftsOf(owner);
  let state = { thread: null, turns: null, busy: false };
  let key = ""; // threads with nothing stored share one draft, as their ids do not outlast the page

  const box = element("textarea", { rows: 1, ariaLabel: say("Message"), placeholder: say("Ask something") });
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  const attach = button("+", () => picker.click(), "sg-attach");
  attach.ariaLabel = attach.title = say("Attach files");
  // Stop has a place of its own, so that a second click on Send cannot land on it.
  const stopButton = button(say("Stop"), stop, "sg-stop");
  const sendButton = button(say("Send"), submit, "sg-send");
  const chips = element("div", { className: "sg-chips" });
  const problem = element("div", { className: "sg-error", role: "alert", hidden: true });
  const row = element("div", { className: "sg-row" }, attach, box, stopButton, sendButton);
  const node = element("div", { className: "sg-composer" }, problem, chips, row, picker);

  function change(changes) {
    drafts.set(key, { ...drafts.get(key), ...changes });
    draw();
  }

  function draw() {
    const { text, files, replacing } = drafts.get(key);
    if (box.value !== text) box.value = text;
    box.style.height = "auto";
    if (box.scrollHeight) box.style.height = `${box.scrollHeight}px`;
    stopButton.hidden = !state.busy;
    sendButton.disabled = state.busy || state.turns === null;
    const chip = (label, changes) => button(`${label} ×`, () => change(changes), "sg-file");
    chips.replaceChildren(
      ...(replacing ? [chip(say("Editing an earlier message"), { replacing: null })] : []),
      ...files.map((file) => chip(file.name, { files: files.filter((other) => other !== file) })),
    );
  }

  function refuse(message) {
    problem.textContent = message;
    problem.hidden = !message;
    return Boolean(message);
  }

  function addFiles(added) {
    const files = [...drafts.get(key).files, ...added];
    const sizes = files.map((file) => file.size);
    const { files: most, fileBytes, allBytes } = limits;
    const fits = files.length <= most && Math.max(...sizes) <= fileBytes && sizes.reduce((a, b) => a + b, 0) <= allBytes;
    const rule = "A message takes {0} files of up to {1} MB each, and {2} MB in all.";
    if (!refuse(fits ? "" : say(rule, most, fileBytes / 1e6, allBytes / 1e6))) change({ files });
  }

  function submit() {
    const { files, replacing } = drafts.get(key);
    const text = box.value.replace(/^\s*\n/, "").trimEnd(); // pasted code keeps its first indent
    const length = [...text].length;
    if (sendButton.disabled) return;
    if (!text) return refuse(files.length ? say("Say what to do with the files.") : "");
    const rule = "The message has {0} characters, and the limit is {1}.";
    if (refuse(length > limits.characters ? say(rule, length.toLocaleString(), limits.characters.toLocaleString()) : "")) return;
    drafts.set(key, { sent: { text, files, replacing, turns: state.turns } });
    show({ ...state, busy: true });
    box.focus();
    send({ text, files, replacing });
  }

  function show(next) {
    const nextKey = next.turns === 0 && !next.busy ? "" : next.thread;
    if (next.thread !== state.thread) refuse("");
    else if (nextKey !== key) {
      drafts.set(nextKey, joined(drafts.get(key), drafts.get(nextKey)));
      drafts.set(key, {});
    }
    [state, key] = [next, nextKey];
    const { sent, ...draft } = drafts.get(key);
    if (sent && next.turns !== null && !next.busy) {
      drafts.set(key, next.turns > sent.turns ? draft : joined(sent, draft));
    }
    draw();
  }

  box.oninput = () => change({ text: box.value });
  box.onkeydown = (event) => {
    // While Chinese or Japanese is being composed, Enter picks a word.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      submit();
    }
  };
  box.onpaste = ({ clipboardData }) => {
    if (!clipboardData.types.includes("text/plain")) addFiles(clipboardData.files);
  };
  node.ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  node.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    addFiles(event.dataTransfer.files);
  };
  picker.onchange = () => {
    addFiles(picker.files);
    picker.value = "";
  };

  return {
    node,
    box,
    show,
    awaitsReceipt: () => Boolean(drafts.get(key).sent),
    forget: (thread) => drafts.set(thread, {}),
    edit({ number, text }) {
      const draft = drafts.get(key);
      const kept = draft.replacing ? { ...draft, text: "" } : draft;
      change(joined({ text, replacing: Number(number) }, kept));
      box.focus();
    },
  };
}
