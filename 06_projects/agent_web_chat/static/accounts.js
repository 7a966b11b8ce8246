// The user's accounts at other services. An OAuth sign-in leaves this page, and comes back to it.

import { createAccounts } from "/shared.js";
import { say, setup } from "./page.js";
import { request } from "./server.js";

const RETURN_TO = "thread-before-sign-in";
const path = (name) => `/connections/${encodeURIComponent(name)}`;

if (setup.signIn) history.replaceState(null, "", `/${sessionStorage.getItem(RETURN_TO) ?? ""}`);

export const accounts = createAccounts({
  say,
  handlers: {
    list: () => request("/connections"),
    setKey: (name, key) => request(path(name), { method: "PUT", json: { key } }),
    disconnect: (name) => request(path(name), { method: "DELETE" }),
    connected: (name) => dispatchEvent(new CustomEvent("account-connected", { detail: name })),
    async signIn(name) {
      const { url } = await request(`${path(name)}/sign-in`, { method: "POST" });
      sessionStorage.setItem(RETURN_TO, location.hash);
      location.assign(url);
    },
  },
});
