// The notebook chat's page. It draws the traits that chat.py sets, and sends actions back.

import { createAccounts } from "./accounts.js";
import { createCards } from "./cards.js";
import { createComposer } from "./composer.js";
import { button, createNotice, div, element, newId, saveAs, translator } from "./dom.js";
import { openDrafts } from "./drafts.js";
import { createExchanges } from "./exchanges.js";
import { createSkillList, createThreadList } from "./panels.js";

const CHUNK_BYTES = 4_000_000; // Jupyter closes a connection over a message of 10 MB.
const awaitedAnswers = new Map();

function initialize({ model }) {
  model.on("msg:custom", ({ request, result, error, name }, buffers) => {
    if (request) {
      awaitedAnswers.get(request)?.(error ? Promise.reject(new Error(error)) : result);
      return awaitedAnswers.delete(request);
    }
    const address = URL.createObjectURL(new Blob(buffers, { type: "application/octet-stream" }));
    saveAs(name, address);
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  });
}

function render({ model, el }) {
  const { title, height, examples, hasSkills, owner, language, words, limits } = model.get("setup");
  const [say, drafts] = [translator(words), openDrafts(owner)];
  const tell = (action, details, buffers) => model.send({ action, ...details }, undefined, buffers);

  async function send({ files, ...message }) {
    const thread_id = model.get("thread").thread;
    scroll.scrollTop = 0;
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    contents.forEach((data, place) => {
      for (let start = 0; start < data.byteLength; start += CHUNK_BYTES) {
        tell("chunk", { place }, [data.slice(start, start + CHUNK_BYTES)]);
      }
    });
    tell("send", { ...message, thread_id, names: files.map((file) => file.name) });
  }

  /** The chat counts as busy at once, so that a double click starts one turn. */
  const ifIdle = (start) => (argument) => {
    if (composer.isRunning()) return;
    composer.show({ ...model.get("thread"), running: true });
    start(argument);
  };

  /** Like `tell`, for an action that has a result. It is not a trait, so no notebook saves it. */
  function ask(action, details) {
    const request = newId();
    tell(action, { request, ...details });
    return new Promise((resolve) => awaitedAnswers.set(request, resolve));
  }

  function openThread(thread_id) {
    tell("open", { thread_id });
    showPanel(null);
  }

  function showPanel(wanted) {
    for (const [panel, opener] of [[threads, threadsButton], [skills, skillsButton]]) {
      panel.node.hidden = panel !== wanted || !panel.node.hidden;
      opener.ariaExpanded = !panel.node.hidden;
    }
    if (skills.node.hidden) return;
    tell("skills");
    accounts.refresh().catch((error) => notice.show(error.message));
  }

  const refresh = () => tell("refresh", { search: threads.searchText() });
  const composer = createComposer({ say, drafts, limits, send, stop: () => tell("stop") });
  const exchanges = createExchanges({
    say,
    examples,
    handlers: {
      edit: composer.edit,
      example: ifIdle((message) => send({ message, files: [] })),
      retry: ifIdle(({ number }) => tell("retry", { number: Number(number) })),
      download: ({ name }) => tell("save_file", { name }),
      downloadFromFolder: ({ name }) => tell("save_file", { name, in_folder: true }),
    },
  });
  const accounts = createAccounts({
    say,
    handlers: {
      list: () => ask("connections"),
      setKey: (name, key) => ask("set_key", { name, key }),
      disconnect: (name) => ask("disconnect", { name }),
      connected: (name) => cards.connected(name),
    },
  });
  const cards = createCards({
    say,
    drafts,
    accounts,
    preview: (tool, args) => ask("preview", { tool, args }),
    decide: (decisions) => tell("decide", { decisions }),
    fetchModel: () => tell("fetch_model", { number: model.get("thread").turns }),
  });
  const threads = createThreadList({
    say,
    language,
    handlers: {
      search: refresh,
      open: openThread,
      close: () => showPanel(null),
      rename: (thread_id, title) => tell("rename", { thread_id, title }),
      export: (thread_id) => tell("export", { thread_id }),
      delete(thread_id) {
        drafts.forgetThread(thread_id);
        tell("delete", { thread_id });
      },
    },
  });
  const skills = createSkillList({ say, accounts, modes: model.get("modes"), onChange: (modes) => tell("modes", { modes }) });

  const [heading, notice] = [div("sg-heading"), createNotice()];
  const threadsButton = button(say("Threads"), () => showPanel(threads));
  const skillsButton = button("", () => showPanel(skills));
  skillsButton.hidden = !hasSkills;
  const scroll = div("sg-scroll", div("sg-column", exchanges.welcome, exchanges.node, cards.node, exchanges.folder));
  const frame = div(
    "sg-chat",
    div("sg-header", element("b", {}, title), heading, button(say("New"), () => openThread(null)), threadsButton, skillsButton),
    div("sg-body", div("sg-main", scroll, div("sg-column sg-foot", notice.node, composer.node)), threads.node, skills.node),
  );
  frame.style.height = height;
  frame.onkeydown = (event) => event.stopPropagation(); // Or Shift+Enter would run the cell.
  frame.onpointerenter = refresh; // Another chat may have used the same threads.
  el.append(frame);
  showPanel(null);

  const painters = {
    thread(thread) {
      thread.views.forEach(exchanges.draw);
      exchanges.trim(thread.turns);
      exchanges.drawFolder(thread.folder);
      cards.show(thread);
      composer.show(thread);
    },
    listing(listing) {
      heading.textContent = listing.open?.title ?? say("New thread");
      threads.show(listing);
    },
    skills: skills.show,
    modes: () => (skillsButton.textContent = skills.buttonLabel()),
    progress: cards.showProgress,
    notice: notice.show,
  };
  for (const [trait, paint] of Object.entries(painters)) {
    model.on(`change:${trait}`, () => paint(model.get(trait)));
    paint(model.get(trait));
  }
  model.on("change:streamed", () => exchanges.draw(model.get("streamed")));
  // ipywidgets fires this event when the kernel restarts.
  model.on("comm_live_update", () => {
    frame.classList.add("sg-disconnected");
    frame.onpointerenter = null;
    notice.show(say("The kernel has stopped. Run the cells again: your threads are kept."));
  });
  // A page that loads in the middle of a turn has missed some of its blocks.
  if (model.get("thread").running) openThread(model.get("thread").thread);
}

export default { initialize, render };
