// The only code that talks to the server, and that knows the token.

import { translate } from "./text.js";

const TOKEN_KEY = "hbsite:editor:v1:token";

/** Why the server did nothing. */
export class Refusal extends Error {
  /** @param {{ problems?: EditorProblem[], conflicts?: Record<string, EditorValue> }} answer */
  constructor({ problems = [], conflicts = {} }) {
    super(problems.map(({ message }) => message).join("; "));
    this.problems = problems;
    this.conflicts = conflicts;
  }

  /**
   * @param {string} key Of the string that says it.
   * @param {Record<string, string | number>} [values]
   */
  static saying(key, values) {
    return new Refusal({ problems: [{ severity: "error", message: translate(key, values), remedy: "" }] });
  }
}

/** Takes it out of the address, so that no bookmark or screenshot has it. */
function takeToken() {
  const given = new URLSearchParams(location.search).get("token");
  if (!given) return;
  localStorage.setItem(TOKEN_KEY, given);
  history.replaceState(null, "", "/" + location.hash);
}
takeToken();

/**
 * @param {string} method
 * @param {string} path
 * @param {string | Blob} body
 * @param {(sent: number) => void} [onProgress]
 * @returns {Promise<any>}
 */
function send(method, path, body, onProgress) {
  return new Promise((resolve, reject) => {
    // `fetch` tells nothing of an upload's progress.
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = "json";
    request.setRequestHeader("Authorization", `Bearer ${localStorage.getItem(TOKEN_KEY)}`);
    if (onProgress) request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onerror = () => reject(Refusal.saying("server_gone"));
    request.onload = () => {
      if (request.status === 200) return resolve(request.response);
      if (request.response) return reject(new Refusal(request.response));
      reject(Refusal.saying(request.status === 403 ? "link_expired" : "server_refused", { status: request.status }));
    };
    request.send(body);
  });
}

/**
 * Runs one of the server's actions. It rejects with a `Refusal`.
 * @param {string} action
 * @param {object} [parameters]
 */
export function ask(action, parameters = {}) {
  return send("POST", `/api/${action}`, JSON.stringify(parameters));
}

/** The site as the server last described it. */
export const site = /** @type {EditorSite} */ ({});

export async function refreshSite() {
  Object.assign(site, await ask("site"));
}

/** @typedef {{ name: string, file: Blob }} NamedFile Its name includes the folders that it was dropped in. */

/**
 * @param {NamedFile[]} files
 * @param {(name: string, share: number) => void} [onProgress]
 * @returns {Promise<string>} What actions know the files by.
 */
export async function upload(files, onProgress = () => {}) {
  const large = files.find(({ file }) => file.size > site.uploadLimit);
  if (large) throw Refusal.saying("too_large", { name: large.name, limit: site.uploadLimit / 2 ** 30 });
  const batch = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
  const total = files.reduce((sum, { file }) => sum + file.size, 1);
  let done = 0;
  for (const { name, file } of files) {
    const path = `/upload?batch=${batch}&name=${encodeURIComponent(name)}`;
    await send("PUT", path, file, (sent) => onProgress(name, (done + sent) / total));
    done += file.size;
  }
  return batch;
}

export const viewOrigin = document.documentElement.dataset.viewOrigin || "";

/** @param {string} path Within the owner's view. */
export function viewAddress(path) {
  return `${viewOrigin}/${path}`;
}
