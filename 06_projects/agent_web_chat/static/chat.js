// The conversation: it sends messages, and draws the views that the server streams back.

import { approvalCards, downloadCard } from "./cards.js";
import { byId, element, notify } from "./dom.js";
import { loadSkills, showSkills, turnOptions } from "./options.js";
import { request, stream, threadPath } from "./server.js";
import { currentThread, listThreads, showThreads, threadLink } from "./threads.js";

const LIMIT = Number(document.body.dataset.limit);
const box = byId("message");
let running = null;
let epoch = 0; // grows whenever the page moves on, so that late answers are dropped

/** Only changed blocks are replaced, so an unfolded tool call stays open as the reply grows. */
function draw(exchange, view) {
  view.blocks.forEach((html, index) => {
    const block = exchange.children[index] ?? exchange.appendChild(element("div"));
    if (html !== null) block.innerHTML = html;
  });
  while (exchange.children.length > view.blocks.length) exchange.lastChild.remove();
  return exchange;
}

function showCards(...cards) {
  byId("cards").replaceChildren(...cards);
  // The card takes the focus, not its Approve button: a stray Enter must not approve anything.
  if (!box.value) cards[0]?.focus();
}

function setRunning(job) {
  running = job;
  if (byId("composer").contains(document.activeElement)) box.focus();
  byId("send").hidden = Boolean(job);
  byId("stop").hidden = !job;
}

/** Stream one request. Resolves to its last event, or to null if the user has left the thread. */
async function run(body, onEvent) {
  const started = ++epoch;
  notify("");
  setRunning(stream(body, (event) => started === epoch && onEvent(event)));
  const last = await running.ended;
  if (started !== epoch) return null;
  setRunning(null);
  return last;
}

async function runTurn(body, exchange) {
  let view = null;
  showCards();
  box.focus();
  const last = await run({ ...body, ...turnOptions(), thread_id: currentThread() }, (event) => {
    if (event.type === "thread") history.replaceState(null, "", threadLink(event.thread_id));
    if (event.type === "view") draw(exchange, (view = event));
  });
  if (!last) return;
  if (last.type === "done") {
    const warnings = [...exchange.querySelectorAll(".sg-warning")].map((note) => note.textContent);
    byId("announcer").textContent = [last.turn.reply, ...warnings].join(" ");
  }
  if (view) askApproval(view);
  if (last.type === "error") await recover(last, body, exchange, view);
  await listThreads();
}

async function recover(error, body, exchange, view) {
  if (error.kind === "model-not-fetched" && body.message) return offerDownload(body.message, exchange);
  if (error.kind === "bad-input" && body.decisions) await openThread(); // the calls still wait
  else if (view?.status === "failed") return; // the exchange shows the error
  exchange.querySelector(".sg-working")?.remove();
  if (!view && body.message) setDraft(box.value || body.message); // it never arrived
  notify(error.message);
}

function askApproval(view) {
  const resume = (decisions) => runTurn({ type: "approval", decisions }, byId("exchanges").lastChild);
  showCards(...approvalCards(view.pending, resume));
}

async function offerDownload(message, exchange) {
  const { notice } = await request("/view/download");
  if (!notice) return;
  exchange.querySelector(".sg-error")?.remove(); // the card says it, with a button
  const start = async (showProgress) => {
    const last = await run({ type: "download" }, (event) => event.type === "progress" && showProgress(event));
    if (last?.type === "downloaded") return send(message);
    if (last) await offerDownload(message, exchange);
    if (last?.type === "error") notify(last.message);
  };
  showCards(downloadCard(notice, start));
}

function send(message) {
  byId("welcome").hidden = true;
  byId("scroll").scrollTop = 0;
  // A new message closes the calls that were waiting, unrun.
  for (const state of document.querySelectorAll("article:has([data-status=waiting]) summary > .sg-muted")) {
    if (state.textContent === "needs approval") state.textContent = "no result";
  }
  return runTurn({ message }, byId("exchanges").appendChild(element("article")));
}

async function openThread() {
  const started = ++epoch;
  running?.stop();
  setRunning(null);
  notify("");
  const views = (currentThread() && (await request(`/view${threadPath(currentThread())}`))) || [];
  if (started !== epoch) return;
  byId("exchanges").replaceChildren(...views.map((view) => draw(element("article"), view)));
  byId("welcome").hidden = views.length > 0;
  askApproval(views.at(-1) ?? { pending: [] });
  // Another tab is answering, or the turn that a reload cut off is still being stopped.
  if (views.at(-1)?.status === "running") setTimeout(() => started === epoch && openThread(), 1500);
  await listThreads();
}

function setDraft(text) {
  box.value = text;
  fitBox();
}

function fitBox() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

box.oninput = fitBox;
box.onkeydown = (event) => {
  // While Chinese or Japanese is being composed, Enter picks a word.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  byId("composer").requestSubmit();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const message = box.value.trim();
  const length = [...message].length;
  if (running || !message) return;
  if (length > LIMIT) {
    return notify(`The message has ${length.toLocaleString()} characters, and the limit is ${LIMIT.toLocaleString()}.`);
  }
  setDraft("");
  send(message);
};
byId("stop").onclick = () => running?.stop();
byId("new-thread").onclick = () => {
  location.hash = "";
  showThreads(false);
  box.focus();
};
for (const example of document.querySelectorAll(".example")) {
  example.onclick = () => send(example.textContent);
}
document.onkeydown = (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  if (byId("skills-panel").contains(event.target)) showSkills(false);
  else if (byId("show-threads").ariaExpanded === "true") byId("show-threads").click();
  else running?.stop();
};
window.onhashchange = () => {
  showThreads(false);
  box.focus();
  openThread();
};
window.onunhandledrejection = (event) => notify(event.reason.message);

openThread();
loadSkills();
