// What the user has typed or attached and not yet sent. It outlasts a reload.
// Text is in localStorage, which writes at once. Files are too large for that, and are in IndexedDB.

import { newId } from "./dom.js";

/** Where storage is full or forbidden, a draft lasts as long as the page. */
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {}
}

function withStoredFiles(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("sg-drafts");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = use(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}

const isEmpty = (draft) => Object.values(draft).every((value) => !value || value.length === 0);

/** One user's drafts, each a JSON object under a key. A draft names a file by what `keepFile` gave. */
export function openDrafts(owner) {
  const prefix = `sg-draft:${owner}:`;
  const [drafts, files] = [new Map(), new Map()];
  const storedKeys = () => withLocalStorage(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];
  const fileIds = (draft) => JSON.stringify(draft).match(/(?<="fileId":")\w+/g) ?? [];

  async function dropUnusedFiles() {
    const stored = (await withStoredFiles((store) => store.getAllKeys())) ?? [];
    const used = storedKeys().map((key) => localStorage.getItem(key)).join() + JSON.stringify([...drafts]);
    for (const id of files.keys()) if (!used.includes(id)) files.delete(id);
    const unused = stored.filter((key) => key.startsWith(prefix) && !used.includes(key.slice(prefix.length)));
    await Promise.all(unused.map((key) => withStoredFiles((store) => store.delete(key))));
  }

  function get(key) {
    if (!drafts.has(key)) drafts.set(key, withLocalStorage((storage) => JSON.parse(storage.getItem(prefix + key))) ?? {});
    return drafts.get(key);
  }

  function set(key, draft) {
    const losesFile = fileIds(get(key)).some((id) => !fileIds(draft).includes(id));
    drafts.set(key, draft);
    withLocalStorage((storage) =>
      isEmpty(draft) ? storage.removeItem(prefix + key) : storage.setItem(prefix + key, JSON.stringify(draft)),
    );
    if (losesFile) dropUnusedFiles();
  }

  return {
    get,
    set,
    keepFile(file) {
      const fileId = newId();
      files.set(fileId, file);
      withStoredFiles((store) => store.put(file, prefix + fileId));
      return { fileId, name: file.name, size: file.size };
    },
    /** It rejects if the file is gone. */
    async readFile({ fileId, name }) {
      const file = files.get(fileId) ?? (await withStoredFiles((store) => store.get(prefix + fileId)));
      return new File([await file.arrayBuffer()], name);
    },
    forgetThread(thread) {
      for (const key of [thread, `${thread}:cards`]) set(key, {});
    },
    forgetAll() {
      drafts.clear();
      for (const key of storedKeys()) localStorage.removeItem(key);
      return dropUnusedFiles();
    },
  };
}
