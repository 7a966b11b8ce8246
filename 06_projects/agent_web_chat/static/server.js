// Talking to the server. Each request stands alone, so any worker can take the next.

import { drafts, say, setup } from "./page.js";

export class Unreachable extends Error {
  message = say("The connection to the server was lost. Is it still running?");
}

export const threadPath = (route, id) => `${route}/${encodeURIComponent(id)}`;

async function call(path, { method = "GET", json, body, signal } = {}) {
  const headers = { "X-Chat-User": setup.user, ...(json && { "Content-Type": "application/json" }) };
  const response = await fetch(path, { method, headers, signal, body: body ?? JSON.stringify(json) }).catch(lost);
  if (response.ok || response.status === 404) return response;
  if (response.status === 401) {
    location.replace(`/login${location.hash}`);
    return new Promise(() => {}); // the page is going
  }
  throw new Error((await response.json().catch(lost)).detail); // a proxy's complaint is not JSON
}

function lost() {
  throw new Unreachable();
}

/** Fetch JSON. What is not there comes back as null. */
export async function request(path, options) {
  const response = await call(path, options);
  return response.status === 200 ? response.json().catch(lost) : null;
}

/** Post, and yield each server-sent event. EventSource could not post, or name the user. */
export async function* stream(path, options) {
  const response = await call(path, { method: "POST", ...options });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let unread = "", part; !(part = await reader.read().catch(lost)).done; ) {
      const lines = (unread + part.value).split("\n");
      unread = lines.pop();
      for (const line of lines.filter((each) => each.startsWith("data:"))) {
        const item = JSON.parse(line.slice(5));
        if (item.failure) throw new Error(item.failure);
        yield item;
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

// A session that merely expires keeps its drafts. Signing out leaves nothing, in any window.
const signOuts = new BroadcastChannel(`sign-out:${setup.user}`);
signOuts.onmessage = leave;

export async function signOut() {
  await fetch("/logout", { method: "POST" }).catch(lost);
  signOuts.postMessage(null);
  await leave();
}

async function leave() {
  document.body.hidden = true;
  await drafts.forgetAll();
  location.replace("/login");
}
