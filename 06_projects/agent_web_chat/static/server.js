// Talking to the server.

const UNREACHABLE = "The connection to the server was lost. Is it still running?";
const ENDINGS = ["done", "error", "stopped", "downloaded"];

export const threadPath = (id) => `/threads/${encodeURIComponent(id)}`;

/** Fetch JSON. What is not there comes back as null. */
export async function request(path, method = "GET") {
  const response = await fetch(path, { method }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.status === 401) location.assign("/login");
  if (response.status === 204 || response.status === 404) return null;
  const body = await response.json().catch(() => ({ detail: response.statusText }));
  if (!response.ok) throw new Error(body.detail);
  return body;
}

/**
 * Send one request on a socket of its own, so there is no connection to keep alive and any worker
 * can take the next. `ended` resolves to the last event.
 */
export function stream(body, onEvent) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?html=true`);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  const send = (message) => opened.then(() => socket.send(JSON.stringify(message)));
  const ended = new Promise((resolve) => {
    socket.onclose = () => resolve({ type: "error", kind: "connection", message: UNREACHABLE });
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      onEvent(event);
      if (ENDINGS.includes(event.type)) {
        resolve(event);
        socket.close();
      }
    };
  });
  send(body);
  return { ended, stop: () => send({ type: "stop" }) };
}
