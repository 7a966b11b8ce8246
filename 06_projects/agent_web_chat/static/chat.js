// The conversation. A turn runs on the server whatever the page does: the page that started it gets
// a stream of views, and any other reads the thread until it has ended.

import { createCards, createComposer, createExchanges, newId, saveAs } from "/shared.js";
import { accounts } from "./accounts.js";
import { showSkills, turnOptions } from "./options.js";
import { byId, drafts, notify, say, setup } from "./page.js";
import { request, signOut, stream, threadPath, Unreachable } from "./server.js";
import { linkedThread, listThreads, showThreads, threadLink } from "./threads.js";

const MILLISECONDS_BETWEEN_READS = 700;
const MILLISECONDS_BETWEEN_CHECKS = 4000;

const composer = createComposer({ say, drafts, limits: setup.limits, send, stop });
const exchanges = createExchanges({
  say,
  examples: setup.examples,
  handlers: {
    retry,
    edit: composer.edit,
    example: (message) => state.running || send({ message, files: [] }),
    download: ({ name }) => saveFile("/files", name),
    downloadFromFolder: ({ name }) => saveFile("/folder", name),
  },
});
const cards = createCards({
  say,
  drafts,
  accounts,
  fetchModel,
  decide: (decisions) => runTurn(threadPath("/view/approval", state.thread), { json: { decisions, ...turnOptions() } }),
  preview: (tool, args) => request(threadPath("/view/preview", state.thread), { method: "POST", json: { tool, args, ...turnOptions() } }),
});

const NO_THREAD = { views: [], turns: 0, updated: null, running: false, pending: [], folder: "", download: null };
let state = { ...NO_THREAD, thread: null, turns: null };
let visit = new AbortController(); // It is aborted whenever the page moves on, so late answers are dropped.
let download = null;

const pause = () => new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_READS));

const saveFile = (route, name) => saveAs("", `${route}/${encodeURIComponent(name)}?${new URLSearchParams({ thread_id: state.thread })}`);

function setState(changes) {
  state = { ...state, ...changes };
  exchanges.drawFolder(state.folder);
  composer.show(state);
  // A new card takes the focus, and not its Approve button: a stray Enter must not approve anything.
  const isTyping = document.activeElement.value && document.activeElement.matches("input, textarea");
  if (cards.show(state) && !isTyping) cards.node.firstChild?.focus();
}

function moveOn() {
  visit.abort();
  visit = new AbortController();
  notify("");
  return visit.signal;
}

/** Draw the thread as the server has it, until it is at rest. Resolves to false if the page moved on. */
async function catchUp(signal) {
  for (let start = 0, wasLost = false; !signal.aborted; await pause()) {
    let thread;
    try {
      thread = (await request(`${threadPath("/view/threads", state.thread)}?start=${start}`, { signal })) ?? NO_THREAD;
    } catch (error) {
      if (signal.aborted) break;
      wasLost = true;
      notify(error.message);
      setState({ turns: null, running: false });
      continue;
    }
    if (signal.aborted) break;
    if (wasLost) notify("");
    wasLost = false;
    thread.views.forEach(exchanges.draw);
    exchanges.trim(thread.turns);
    setState(thread);
    start = Math.max(thread.turns - 1, 0);
    if (thread.running) continue;
    if (!thread.turns) history.replaceState(null, "", "/");
    await listThreads();
    return !signal.aborted;
  }
  return false;
}

async function runTurn(path, options) {
  const signal = moveOn();
  const reading = new AbortController();
  let [hasStarted, failure] = [false, ""];
  setState({ running: true });
  try {
    for await (const view of stream(path, { ...options, signal: reading.signal })) {
      if (signal.aborted) return;
      if (!hasStarted) {
        signal.onabort = () => reading.abort(); // Only now, or leaving would cut an upload short.
        setState({ pending: [], download: null });
        listThreads();
        hasStarted = true;
      }
      exchanges.draw(view);
    }
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Unreachable)) failure = error.message;
    else if (!hasStarted) {
      setState({ running: false });
      return notify(error.message);
    }
  }
  if (!(await catchUp(signal))) return;
  if (failure) notify(failure);
  const said = exchanges.node.lastChild?.querySelectorAll(":scope > div > :is(.sg-text, .sg-warning)") ?? [];
  byId("announcer").textContent = [...said].map((part) => part.textContent).join(" ");
}

function send({ files, ...message }) {
  const body = new FormData();
  body.set("request", JSON.stringify({ ...message, thread_id: state.thread, ...turnOptions() }));
  for (const file of files) body.append("file", file);
  history.replaceState(null, "", threadLink(state.thread));
  byId("scroll").scrollTop = 0;
  return runTurn("/view/message", { body });
}

function retry({ number }) {
  if (!state.running) return runTurn(threadPath("/view/retry", state.thread), { json: { number, ...turnOptions() } });
}

async function stop() {
  if (download) download.abort();
  else if (state.running) await request(threadPath("/view/stop", state.thread), { method: "POST" });
}

async function fetchModel() {
  const signal = moveOn();
  const own = (download = new AbortController());
  signal.onabort = () => own.abort();
  setState({ running: true });
  try {
    for await (const progress of stream("/view/download", { signal: own.signal })) cards.showProgress(progress);
    setState({ running: false });
    retry({ number: state.turns });
  } catch (error) {
    if ((await catchUp(signal)) && !own.signal.aborted) notify(error.message);
  } finally {
    download = null;
  }
}

async function openThread() {
  const [signal, linked] = [moveOn(), linkedThread()];
  setState({ ...NO_THREAD, thread: linked ?? newId(), turns: linked ? null : 0 });
  exchanges.trim(state.turns);
  listThreads();
  if (!linked) return;
  const wasSending = composer.awaitsReceipt();
  if (wasSending) await pause(); // The server may be just about to save it.
  if ((await catchUp(signal)) && !state.turns && !wasSending) leaveMissingThread();
}

function leaveMissingThread() {
  setState({ thread: newId() });
  notify(say("That thread has been deleted, or belongs to another account."));
}

/** Another tab, device or program may have changed the threads. */
async function checkForChanges() {
  if (document.hidden) return;
  const before = state;
  const listing = await listThreads().catch(() => null);
  if (!listing || state !== before || state.running || !state.turns) return;
  if (listing.open?.updated !== state.updated && (await catchUp(moveOn())) && !state.turns) leaveMissingThread();
}

byId("conversation").append(exchanges.welcome, exchanges.node, cards.node, exchanges.folder);
byId("notice").after(composer.node);
composer.box.focus();
byId("new-thread").onclick = () => {
  if (linkedThread()) location.hash = "";
  showThreads(false);
  composer.box.focus();
};
byId("language").onclick = ({ target }) => {
  document.cookie = `chat_language=${target.value}; max-age=31536000; samesite=lax`;
  location.reload();
};
byId("sign-out")?.addEventListener("click", signOut);
document.onkeydown = (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  // Esc belongs to the nearest thing that it can close, and stops a turn only if there is none.
  if (event.target !== composer.box && event.target.matches("input:not([type=radio]), textarea")) return;
  if (!byId("skills-panel").hidden && byId("skills-panel").contains(event.target)) showSkills(false);
  else if (byId("show-threads").ariaExpanded === "true") byId("show-threads").click();
  else stop();
};
document.onvisibilitychange = window.onfocus = checkForChanges;
setInterval(checkForChanges, MILLISECONDS_BETWEEN_CHECKS);
window.onhashchange = () => {
  composer.box.focus();
  openThread();
};
window.onunhandledrejection = (event) => notify(event.reason.message);
window.addEventListener("account-connected", ({ detail }) => cards.connected(detail));

await openThread();
if (setup.signIn?.problem) notify(setup.signIn.problem);
else if (state.pending.some((call) => call.account === setup.signIn?.name)) cards.connected(setup.signIn.name);
else if (setup.signIn) showSkills(true);
