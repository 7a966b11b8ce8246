// The list of threads. The open one is named in the address, so a reload or a bookmark finds it.

import { button, byId, element } from "./dom.js";
import { request, threadPath } from "./server.js";

export const currentThread = () => new URLSearchParams(location.hash.slice(1)).get("thread");
export const threadLink = (id) => `#${new URLSearchParams({ thread: id })}`;

export async function listThreads() {
  const threads = await request("/threads");
  byId("threads").replaceChildren(...threads.map(threadRow));
  byId("thread-title").textContent = threads.find(({ id }) => id === currentThread())?.title ?? "New thread";
}

function threadRow({ id, title }) {
  const ariaCurrent = id === currentThread() ? "page" : null;
  const link = element("a", { href: threadLink(id), title, ariaCurrent }, title);
  const remove = button("×", () => deleteThread(id, title), "quiet");
  remove.ariaLabel = remove.title = `Delete ${title}`;
  return element("li", {}, link, remove);
}

async function deleteThread(id, title) {
  if (!confirm(`Delete “${title}” for good?`)) return;
  const leaving = id === currentThread();
  if (leaving) location.hash = ""; // which also stops its turn, if one is running
  await request(threadPath(id), "DELETE");
  await listThreads();
  byId("message").focus();
}

export function showThreads(open) {
  byId("threads-panel").classList.toggle("open", open);
  byId("show-threads").ariaExpanded = open;
  if (open) byId("new-thread").focus();
}

byId("show-threads").onclick = () => showThreads(byId("show-threads").ariaExpanded !== "true");
