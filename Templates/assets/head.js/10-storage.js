// This bundle runs before the page is drawn, so it holds only what the first paint depends on.

export const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** Begins the name of everything stored, which keeps sites on one origin apart. */
export const storagePrefix = `hbsite:v1:${siteRoot.pathname}:`;

/**
 * What the browser refused to store. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unsavedValues = new Map();

/**
 * @param {string} name
 * @returns {unknown} Null when nothing readable is stored.
 */
export function readStored(name) {
  try {
    return JSON.parse(unsavedValues.get(name) || localStorage.getItem(storagePrefix + name) || "null");
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether the value will outlast the page.
 */
export function writeStored(name, value) {
  const json = JSON.stringify(value);
  sharedStorage?.send({ [name]: json });
  storeJSON(name, json);
  return !unsavedValues.has(name);
}

/**
 * Stores a value and tells this page's watchers; the browser tells those of other tabs.
 * @param {string} name
 * @param {string} json
 */
function storeJSON(name, json, isFromAnotherPage = false) {
  try {
    localStorage.setItem(storagePrefix + name, json);
    unsavedValues.delete(name);
  } catch (error) {
    unsavedValues.set(name, json);
  }
  dispatchEvent(new StorageEvent("storage", { key: storagePrefix + name, newValue: isFromAnotherPage ? json : null }));
}

/** @param {string} kind Of records, which are watched as a stored value is. */
export function announceChange(kind) {
  dispatchEvent(new StorageEvent("storage", { key: storagePrefix + kind }));
}

/**
 * Calls `update` now, and whenever the stored value may have changed.
 * @param {string} name
 * @param {() => void} update
 * @param {AbortSignal} [signal] Stops it.
 */
export function watchStored(name, update, signal) {
  addEventListener("storage", ({ key }) => (key === null || key === storagePrefix + name) && update(), { signal });
  // A page that Back restores from memory has missed the events in between.
  addEventListener("pageshow", ({ persisted }) => persisted && update(), { signal });
  update();
}

/**
 * Firefox gives each file on disk a storage of its own. There, one hidden page (assets/storage.html)
 * holds the site's values, and every other page keeps a copy of them.
 */
function shareStorageBetweenFiles() {
  const page = document.documentElement;
  const frame = document.createElement("iframe");
  frame.src = new URL("assets/storage.html", siteRoot).href;
  frame.hidden = true;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  /** @param {Record<string, string>} values */
  const send = (values) => loaded.then(() => frame.contentWindow && frame.contentWindow.postMessage(values, "*"));

  // The colours are not known yet. Both waits have a limit, in case the hidden page never answers.
  page.classList.add("awaiting-storage");
  const reveal = () => page.classList.remove("awaiting-storage");
  setTimeout(reveal, 500);
  const readiness = new Promise((resolve) => {
    setTimeout(resolve, 10000);
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      for (const [name, json] of Object.entries(data)) storeJSON(name, json, true);
      resolve(reveal());
    });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send({}));
  page.append(frame);
  send({});
  return { send, readiness };
}

export const isStorageShared = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
const sharedStorage = isStorageShared ? shareStorageBetweenFiles() : null;

/** Resolves once this page has the site's values. A list that was written before then would replace a newer one. */
export const storageReadiness = Promise.resolve(sharedStorage?.readiness);
