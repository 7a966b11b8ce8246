// The conversation. A turn runs on the server whatever the page does: the page that started it gets
// a stream of views, and any other reads the thread until it has ended.

import { createComposer, handleActions, saveAs } from "/composer.js";
import { approvalCards, downloadCard } from "./cards.js";
import { byId, element, notify, say, setup } from "./dom.js";
import { loadSkills, showSkills, turnOptions } from "./options.js";
import { request, stream, threadPath, Unreachable } from "./server.js";
import { linkedThread, listThreads, showThreads, threadLink } from "./threads.js";

const MILLISECONDS_BETWEEN_READS = 700;
const exchanges = byId("exchanges");
const composer = createComposer({ say, owner: setup.user, limits: setup.limits, send, stop });
const drawnHtml = new WeakMap();
let state = { thread: null, turns: null, busy: false };
let visit = new AbortController(); // aborted whenever the page moves on, so late answers are dropped
let download = null;

const pause = () => new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_READS));
const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, 0)).join("");

function setState(changes) {
  composer.show((state = { ...state, ...changes }));
}

function moveOn() {
  visit.abort();
  visit = new AbortController();
  notify("");
  return visit.signal;
}

/** Only changed blocks are replaced, so an unfolded tool call stays open as the reply grows. */
function draw({ number, blocks }) {
  const exchange = exchanges.children[number - 1] ?? exchanges.appendChild(element("article"));
  blocks.forEach((html, index) => {
    const block = exchange.children[index] ?? exchange.appendChild(element("div"));
    if (html === null || html === drawnHtml.get(block)) return;
    drawnHtml.set(block, (block.innerHTML = html));
  });
  while (exchange.children.length > blocks.length) exchange.lastChild.remove();
  byId("welcome").hidden = true;
}

function showCards(...cards) {
  byId("cards").replaceChildren(...cards);
  // The card takes the focus, not its Approve button: a stray Enter must not approve anything.
  if (!composer.box.value) cards[0]?.focus();
}

/** Draw the thread as the server has it, until it is at rest. Resolves to its last view. */
async function catchUp(signal) {
  for (let start = 0, lost = null; !signal.aborted; await pause()) {
    let thread;
    try {
      thread = (await request(`${threadPath("/view/threads", state.thread)}?start=${start}`, { signal })) ?? { views: [], turns: 0 };
    } catch (error) {
      if (signal.aborted) return;
      notify((lost = error.message));
      setState({ turns: null, busy: false });
      continue;
    }
    if (signal.aborted) return;
    if (lost) notify((lost = ""));
    thread.views.forEach(draw);
    start = Math.max(thread.turns - 1, 0);
    setState({ turns: thread.turns, busy: Boolean(thread.running) });
    if (thread.running) continue;
    while (exchanges.children.length > thread.turns) exchanges.lastChild.remove();
    byId("welcome").hidden = thread.turns > 0;
    if (!thread.turns) history.replaceState(null, "", "/");
    const last = thread.views.at(-1) ?? { pending: [] };
    showCards(...(thread.download ? [downloadCard(thread.download, fetchModel)] : approvalCards(last.pending, decide)));
    await listThreads();
    return last;
  }
}

/** Start a turn and draw it. Resolves to false if the server could not be reached at all. */
async function runTurn(path, options, onStart) {
  const signal = moveOn();
  const reading = new AbortController();
  let [started, failure] = [false, ""];
  setState({ busy: true });
  try {
    for await (const view of stream(path, { ...options, signal: reading.signal })) {
      if (signal.aborted) return true;
      if (!started) {
        signal.onabort = () => reading.abort(); // only now, or leaving would cut an upload short
        showCards();
        onStart?.();
        started = true;
      }
      view.failure ? (failure = view.failure) : draw(view);
    }
  } catch (error) {
    if (signal.aborted) return true;
    if (!(error instanceof Unreachable)) failure = error.message;
    else if (!started) {
      setState({ busy: false });
      notify(error.message);
      return false;
    }
  }
  const last = await catchUp(signal);
  if (!last) return true;
  if (failure && failure !== last.error && !byId("cards").querySelector(".download")) notify(failure);
  const said = exchanges.lastChild?.querySelectorAll(":scope > div > :is(.sg-text, .sg-warning)") ?? [];
  byId("announcer").textContent = [...said].map((part) => part.textContent).join(" ");
  return true;
}

function send({ text, files = [], replacing }) {
  const body = new FormData();
  body.set("request", JSON.stringify({ message: text, thread_id: state.thread, replacing, ...turnOptions() }));
  for (const file of files) body.append("file", file);
  history.replaceState(null, "", threadLink(state.thread));
  byId("scroll").scrollTop = 0;
  const starting = { id: state.thread, title: text.slice(0, 60), updated: new Date().toISOString() };
  return runTurn("/view/message", { body }, () => listThreads(starting));
}

const decide = (decisions) => runTurn(threadPath("/view/approval", state.thread), { json: { decisions, ...turnOptions() } });

function retry({ number }) {
  if (!state.busy) return runTurn(threadPath("/view/retry", state.thread), { json: { number, ...turnOptions() } });
}

async function stop() {
  if (download) download.abort();
  else if (state.busy) await request(threadPath("/view/stop", state.thread), { method: "POST" });
}

async function fetchModel(showProgress) {
  const signal = moveOn();
  const own = (download = new AbortController());
  signal.onabort = () => own.abort();
  setState({ busy: true });
  try {
    for await (const progress of stream("/view/download", { signal: own.signal })) {
      if (progress.failure) throw new Error(progress.failure);
      showProgress(progress);
    }
    setState({ busy: false });
    retry({ number: state.turns });
  } catch (error) {
    if ((await catchUp(signal)) && !own.signal.aborted) notify(error.message);
  } finally {
    download = null;
  }
}

async function openThread() {
  const [signal, linked] = [moveOn(), linkedThread()];
  exchanges.replaceChildren();
  showCards();
  byId("welcome").hidden = Boolean(linked);
  setState({ thread: linked ?? newId(), turns: linked ? null : 0, busy: false });
  listThreads();
  if (!linked) return;
  const wasSending = composer.awaitsReceipt();
  if (wasSending) await pause(); // the server may be just about to save it
  if ((await catchUp(signal)) && !state.turns && !wasSending) {
    setState({ thread: newId() });
    notify(say("That thread has been deleted, or belongs to another account."));
  }
}

byId("composer").append(composer.node);
composer.box.focus();
handleActions(exchanges, say, {
  retry,
  edit: composer.edit,
  download: ({ name }) => saveAs(name, `/files/${encodeURIComponent(name)}?${new URLSearchParams({ thread_id: state.thread })}`),
});
byId("new-thread").onclick = () => {
  if (linkedThread()) location.hash = "";
  showThreads(false);
  composer.box.focus();
};
byId("language").onclick = ({ target }) => {
  document.cookie = `chat_language=${target.value}; max-age=31536000; samesite=lax`;
  location.reload();
};
for (const example of document.querySelectorAll(".example")) {
  example.onclick = () => state.busy || send({ text: example.textContent });
}
document.onkeydown = (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  if (byId("skills-panel").contains(event.target)) showSkills(false);
  else if (byId("show-threads").ariaExpanded === "true") byId("show-threads").click();
  else stop();
};
document.onvisibilitychange = () => document.hidden || listThreads();
window.onhashchange = () => {
  composer.box.focus();
  openThread();
};
window.onunhandledrejection = (event) => notify(event.reason.message);
addEventListener("threaddeleted", ({ detail }) => composer.forget(detail));

openThread();
loadSkills();
