// Talking to the server. Each request stands alone, so any worker can take the next.

import { say, setup } from "./dom.js";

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
      for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
