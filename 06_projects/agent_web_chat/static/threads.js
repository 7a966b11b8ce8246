// The list of threads. The open one is named in the address, so a reload or a bookmark finds it.

import { saveAs } from "/composer.js";
import { button, byId, element, say } from "./dom.js";
import { request, threadPath } from "./server.js";

export const linkedThread = () => new URLSearchParams(location.hash.slice(1)).get("thread");
export const threadLink = (id) => `#${new URLSearchParams({ thread: id })}`;

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
let latest = 0;

/** `starting` is a thread whose first message the server may not have saved yet. */
export async function listThreads(starting) {
  const [asked, search] = [++latest, byId("search").value.trim()];
  const threads = await request(`/threads?${new URLSearchParams({ search })}`);
  if (asked !== latest) return;
  if (starting && !search && !threads.some(({ id }) => id === starting.id)) threads.unshift(starting);
  byId("threads").replaceChildren(...threads.map(threadRow));
  if (search && !threads.length) byId("threads").append(element("li", { className: "sg-muted" }, say("No threads found")));
  const open = threads.find(({ id }) => id === linkedThread());
  if (open || !search || !linkedThread()) byId("thread-title").textContent = open?.title ?? say("New thread");
}

function threadRow({ id, title, updated }) {
  const isOpen = id === linkedThread();
  const date = element("time", { dateTime: updated }, dates.format(new Date(updated)));
  const link = element("a", { href: threadLink(id), title, ariaCurrent: isOpen ? "page" : null }, element("span", {}, title), date);
  link.onclick = () => showThreads(false);
  const actions = [
    button(say("Rename"), () => rename(id, title), "quiet"),
    button(say("Export"), () => saveAs("", threadPath("/view/export", id)), "quiet"),
    button(say("Delete"), () => remove(id, title), "quiet"),
  ];
  return element("li", {}, link, isOpen ? element("div", {}, ...actions) : "");
}

async function rename(id, before) {
  const title = prompt(say("New name"), before)?.trim();
  if (title) await request(threadPath("/threads", id), { method: "PATCH", json: { title } });
  await listThreads();
}

async function remove(id, title) {
  if (!confirm(say("Delete “{0}” for good?", title))) return;
  location.hash = "";
  await request(threadPath("/view/stop", id), { method: "POST" });
  await request(threadPath("/threads", id), { method: "DELETE" });
  dispatchEvent(new CustomEvent("threaddeleted", { detail: id }));
  await listThreads();
}

export function showThreads(open) {
  byId("threads-panel").classList.toggle("open", open);
  byId("show-threads").ariaExpanded = open;
  if (open) byId("new-thread").focus();
}

let typing;
byId("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(listThreads, 200);
};
byId("show-threads").onclick = () => showThreads(byId("show-threads").ariaExpanded !== "true");
byId("backdrop").onclick = () => showThreads(false);
