// The message box, with its attachments and its edits of earlier messages.

import { button, createNotice, div, element } from "./dom.js";

// An edit is `replacing` a turn, whose `original` text and `attached` files it starts from.
const NEW_MESSAGE = { text: "", files: [], replacing: null, original: "", attached: [], removed: [] };

// A thread's draft is the message in the box, the `parked` ones that the user has left for another,
// and the one that was `sent`, until the thread is seen to have it.
const NEW_DRAFT = { ...NEW_MESSAGE, parked: [], sent: null };

const messageOf = ({ parked, sent, turns, ...message }) => ({ ...NEW_MESSAGE, ...message });
const hasWork = ({ text, original, files, removed }) => text !== original || files.length + removed.length > 0;

/** Put `message` in the box. What is there joins it if both are for the same turn, and else is parked. */
function withMessage(draft, message) {
  const others = [messageOf(draft), ...draft.parked].filter(hasWork);
  const twin = others.find((other) => other.replacing === message.replacing) ?? NEW_MESSAGE;
  const text = [message.text, twin.text].filter(Boolean).join("\n\n");
  const parked = others.filter((other) => other !== twin);
  return { ...message, text, files: [...message.files, ...twin.files], parked, sent: draft.sent };
}

/** Take the message out of the box, and bring back the new message if one was parked. */
const withoutMessage = ({ parked, sent }) => withMessage({ ...NEW_DRAFT, parked, sent }, NEW_MESSAGE);

/**
 * `send` gets `{message, files, replacing, without_files}`. The host calls `show({thread, turns,
 * running})` whenever it has read the thread, with `turns: null` while it cannot. A message that the
 * thread turns out not to have comes back into the box.
 */
export function createComposer({ say, drafts, limits, send, stop }) {
  let state = { thread: null, turns: null, running: false };
  let key = ""; // Threads with nothing stored share one draft, as their ids do not outlast the page.
  const draftAt = (place = key) => ({ ...NEW_DRAFT, ...drafts.get(place) });

  const box = element("textarea", { rows: 1, ariaLabel: say("Message"), placeholder: say("Ask something") });
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  const attach = button("+", () => picker.click(), "sg-attach");
  attach.ariaLabel = attach.title = say("Attach files");
  // Stop has a place of its own, so that a second click on Send cannot land on it.
  const stopButton = button(say("Stop"), stop, "sg-stop");
  const sendButton = button(say("Send"), submit, "sg-send");
  const [chips, problem] = [div("sg-chips"), createNotice()];
  const node = div("sg-composer", problem.node, chips, div("sg-row", attach, box, stopButton, sendButton), picker);

  function change(changes) {
    drafts.set(key, { ...draftAt(), ...changes });
    draw();
  }

  function draw() {
    const { text, files, replacing, attached, removed, parked } = draftAt();
    if (box.value !== text) box.value = text;
    box.style.height = "auto";
    if (box.scrollHeight) box.style.height = `${box.scrollHeight}px`;
    stopButton.hidden = !state.running;
    sendButton.disabled = state.running || state.turns === null;
    const chip = (label, onclick) => button(label, onclick, "sg-file");
    const kept = attached.filter((name) => !removed.includes(name));
    chips.replaceChildren(
      ...(replacing ? [chip(`${say("Editing an earlier message")} ×`, endEdit)] : []),
      ...kept.map((name) => chip(`${name} ×`, () => change({ removed: [...removed, name] }))),
      ...files.map((file) => chip(`${file.name} ×`, () => change({ files: files.filter((other) => other !== file) }))),
      ...parked.map((message) => chip(say("Not sent: {0}", message.text.slice(0, 30)), () => switchTo(message))),
    );
  }

  /** Go on with the message for that turn where the user left it, or else begin with `fresh`. */
  function switchTo(fresh) {
    const draft = draftAt();
    const begun = draft.parked.find((message) => message.replacing === fresh.replacing);
    const parked = draft.parked.filter((message) => message !== begun);
    if (draft.replacing !== fresh.replacing) change(withMessage({ ...draft, parked }, begun ?? fresh));
    box.focus();
  }

  /** What the user typed into the edit stays in the box, as a new message. */
  function endEdit() {
    const draft = draftAt();
    const text = draft.text === draft.original ? "" : draft.text;
    change(withMessage(withoutMessage(draft), { ...NEW_MESSAGE, text, files: draft.files }));
  }

  function addFiles(added) {
    const sizes = [...draftAt().files, ...added].map((file) => file.size);
    const { files: most, fileBytes, allBytes } = limits;
    if (sizes.length > most || Math.max(...sizes) > fileBytes || sizes.reduce((a, b) => a + b, 0) > allBytes) {
      return problem.show(say("A message takes {0} files of up to {1} MB each, and {2} MB in all.", most, fileBytes / 1e6, allBytes / 1e6));
    }
    problem.show("");
    change({ files: [...draftAt().files, ...[...added].map(drafts.keepFile)] });
  }

  async function submit() {
    const [thread, chosen] = [state.thread, draftAt().files];
    const files = await Promise.all(chosen.map(drafts.readFile)).catch(() => null);
    if (sendButton.disabled || thread !== state.thread) return;
    if (!files) return problem.show(say("A file could not be read. Attach it again."));
    const draft = draftAt();
    const text = box.value.replace(/^\s*\n/, "").trimEnd(); // Pasted code keeps its first indent.
    if (!text) return problem.show(files.length ? say("Say what to do with the files.") : "");
    const [length, most] = [[...text].length, limits.characters];
    if (length > most) {
      return problem.show(say("The message has {0} characters, and the limit is {1}.", length.toLocaleString(), most.toLocaleString()));
    }
    problem.show("");
    drafts.set(key, { ...withoutMessage(draft), sent: { ...messageOf(draft), text, turns: state.turns } });
    show({ ...state, running: true });
    box.focus();
    send({ message: text, files, replacing: draft.replacing, without_files: draft.removed });
  }

  function show(next) {
    const nextKey = next.turns === 0 && !next.running ? "" : next.thread;
    if (next.thread !== state.thread) problem.show("");
    else if (nextKey !== key) {
      const [from, to] = [draftAt(), draftAt(nextKey)];
      drafts.set(nextKey, { ...withMessage(to, messageOf(from)), sent: from.sent ?? to.sent });
      drafts.set(key, {});
    }
    [state, key] = [next, nextKey];
    const { sent } = draftAt();
    if (sent && next.turns !== null && !next.running) {
      const draft = { ...draftAt(), sent: null };
      drafts.set(key, next.turns > sent.turns ? draft : withMessage(draft, messageOf(sent)));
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
    isRunning: () => state.running,
    awaitsReceipt: () => Boolean(draftAt().sent),
    edit: ({ number, text, names }) =>
      switchTo({ ...NEW_MESSAGE, text, original: text, replacing: Number(number), attached: JSON.parse(names) }),
  };
}
