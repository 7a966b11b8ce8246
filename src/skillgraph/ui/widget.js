// The widget's message box. composer.py puts composer.js in front of this file.

const CHUNK_BYTES = 4_000_000; // Jupyter closes a connection over a message of 10 MB

function initialize({ model }) {
  model.on("msg:custom", ({ name }, buffers) => {
    const address = URL.createObjectURL(new Blob(buffers, { type: "application/octet-stream" }));
    saveAs(name, address);
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  });
}

function render({ model, el }) {
  const { words, owner, limits } = model.get("setup");
  const say = translator(words);
  const tell = (action, details, buffers) => model.send({ action, ...details }, undefined, buffers);

  async function send({ text, files, replacing }) {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
    if (!contents) return tell("unreadable");
    contents.forEach((data, place) => {
      for (let start = 0; start < data.byteLength; start += CHUNK_BYTES) {
        tell("chunk", { place }, [data.slice(start, start + CHUNK_BYTES)]);
      }
    });
    tell("send", { text, replacing, names: files.map((file) => file.name) });
  }

  const composer = createComposer({ say, owner, limits, send, stop: () => tell("stop") });
  const show = () => composer.show(model.get("thread"));
  model.on("change:thread", show);
  el.append(composer.node);
  composer.node.onkeydown = (event) => event.stopPropagation(); // or Shift+Enter would run the cell
  show();

  // The chat's frame is there only once every part of it has been drawn.
  const attached = new ResizeObserver(() => {
    const frame = el.closest(".sg-chat");
    if (!frame) return;
    attached.disconnect();
    show();
    const passed = ["retry", "download", "open"].map((name) => [name, (data) => tell(name, data)]);
    handleActions(frame, say, { edit: composer.edit, ...Object.fromEntries(passed) });
  });
  attached.observe(composer.node);
}

export default { initialize, render };
