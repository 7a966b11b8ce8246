// The panel of threads. The open one is named in the address, so a reload or a bookmark finds it.

import { createThreadList, saveAs } from "/shared.js";
import { byId, drafts, say } from "./page.js";
import { request, threadPath } from "./server.js";

export const linkedThread = () => new URLSearchParams(location.hash.slice(1)).get("thread");
export const threadLink = (id) => `#${new URLSearchParams({ thread: id })}`;

const threads = createThreadList({
  say,
  language: document.documentElement.lang,
  link: threadLink,
  handlers: {
    search: listThreads,
    open: () => showThreads(false),
    close: () => showThreads(false),
    export: (id) => saveAs("", threadPath("/view/export", id)),
    async rename(id, title) {
      await request(threadPath("/threads", id), { method: "PATCH", json: { title } });
      await listThreads();
    },
    async delete(id) {
      if (id === linkedThread()) location.hash = "";
      await request(threadPath("/threads", id), { method: "DELETE" });
      drafts.forgetThread(id);
      await listThreads();
    },
  },
});
let latest = 0;

/** Resolves to the listing, or to null if a later request has overtaken this one. */
export async function listThreads() {
  const [asked, open_id] = [++latest, linkedThread()];
  const query = new URLSearchParams({ search: threads.searchText(), ...(open_id && { open_id }) });
  const listing = await request(`/view/listing?${query}`);
  if (asked !== latest) return null;
  threads.show(listing);
  byId("thread-title").textContent = listing.open?.title ?? say("New thread");
  return listing;
}

/** On a wide screen the panel is always there, and this changes nothing. */
export function showThreads(open) {
  byId("threads-panel").classList.toggle("open", open);
  byId("show-threads").ariaExpanded = open;
  if (open) byId("new-thread").focus();
}

byId("new-thread").after(threads.node);
byId("show-threads").onclick = () => showThreads(byId("show-threads").ariaExpanded !== "true");
byId("backdrop").onclick = () => showThreads(false);
