// What goes along with each message: the skills that are pinned or off, and the position.

import { byId, element, notify, say, serverHtml, setup } from "./dom.js";
import { request } from "./server.js";
import { showThreads } from "./threads.js";

const MODES = { Auto: "Used when it fits the message", Pin: "Used for every message", Off: "Never used" };
const STORAGE_KEY = `skill-modes:${setup.user}`;

const modes = new Map(JSON.parse(localStorage.getItem(STORAGE_KEY)));
let position = null;

export function turnOptions() {
  const named = (mode) => [...modes.keys()].filter((name) => modes.get(name) === mode);
  return { pinned: named("Pin"), disabled: named("Off"), position };
}

let drawn = "";

export async function loadSkills() {
  const { skills, problems } = await request("/view/skills");
  // Drawing the same list again would shut a skill that the user has just opened.
  const listing = JSON.stringify([skills, problems]);
  if (listing === drawn) return;
  drawn = listing;
  for (const name of modes.keys()) {
    if (!skills.some((skill) => skill.name === name)) modes.delete(name);
  }
  byId("skills").replaceChildren(
    ...problems.map(({ path, message }) =>
      element("div", { className: "sg-error" }, path ? `${path}: ${message}` : message),
    ),
    ...skills.map(skillRow),
  );
  showCounts();
}

function skillRow({ name, html }) {
  const choices = Object.entries(MODES).map(([mode, title]) => {
    const checked = (modes.get(name) ?? "Auto") === mode;
    const onchange = () => setMode(name, mode);
    const radio = element("input", { type: "radio", className: "unseen", name, checked, onchange });
    return element("label", { title: say(title) }, radio, say(mode));
  });
  const group = element("div", { className: "modes", role: "radiogroup", ariaLabel: name }, ...choices);
  const heading = element("div", { className: "skill-heading" }, element("b", {}, name), group);
  return element("div", { className: "skill" }, heading, serverHtml(html));
}

function setMode(name, mode) {
  modes.set(name, mode);
  localStorage.setItem(STORAGE_KEY, JSON.stringify([...modes]));
  showCounts();
}

// A choice outlives a reload, so the button says when there is one.
function showCounts() {
  const { pinned, disabled } = turnOptions();
  const count = pinned.length + disabled.length;
  byId("show-skills").textContent = count ? say("Skills ({0} set)", count) : say("Skills");
}

export async function showSkills(open) {
  showThreads(false);
  byId("skills-panel").hidden = !open;
  byId("show-skills").ariaExpanded = open;
  byId(open ? "hide-skills" : "show-skills").focus();
  if (open) await loadSkills();
}

function setPosition(coords) {
  position = coords && { latitude: coords.latitude, longitude: coords.longitude, accuracy: coords.accuracy };
  byId("share-position").ariaPressed = Boolean(position);
  byId("share-position").textContent = position ? say("Sharing position") : say("Share position");
}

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
