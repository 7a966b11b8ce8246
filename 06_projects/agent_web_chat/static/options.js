// What goes along with each message: the skills that are pinned or off, and the position.

import { createSkillList } from "/shared.js";
import { accounts } from "./accounts.js";
import { byId, notify, say, setup } from "./page.js";
import { request } from "./server.js";
import { showThreads } from "./threads.js";

const STORAGE_KEY = `skill-modes:${setup.user}`;

let chosen = (JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? []).filter(([, mode]) => mode !== "Auto");
let position = null;

const skills = createSkillList({
  say,
  accounts,
  modes: Object.fromEntries(chosen),
  onChange(modes) {
    chosen = Object.entries(modes);
    localStorage.setItem(STORAGE_KEY, JSON.stringify(chosen));
    byId("show-skills").textContent = skills.buttonLabel();
  },
});

export function turnOptions() {
  const named = (wanted) => chosen.filter(([, mode]) => mode === wanted).map(([name]) => name);
  return { pinned: named("Pin"), disabled: named("Off"), position };
}

export async function showSkills(open) {
  showThreads(false);
  byId("skills-panel").hidden = !open;
  byId("show-skills").ariaExpanded = open;
  byId(open ? "hide-skills" : "show-skills").focus();
  if (open) await Promise.all([request("/view/skills").then(skills.show), accounts.refresh()]);
}

function setPosition(coords) {
  position = coords && { latitude: coords.latitude, longitude: coords.longitude, accuracy: coords.accuracy };
  byId("share-position").ariaPressed = Boolean(position);
  byId("share-position").textContent = position ? say("Sharing position") : say("Share position");
}

byId("skills-panel").append(skills.node);
byId("show-skills").textContent = skills.buttonLabel();
byId("show-skills").onclick = () => showSkills(byId("skills-panel").hidden);
byId("hide-skills").onclick = () => showSkills(false);
byId("share-position").onclick = () => {
  if (position) return setPosition(null);
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => setPosition(coords),
    ({ message }) => notify(say("The browser gave no position ({0}). Name a place in your message instead.", message)),
    { timeout: 15000 },
  );
};
