// The two kinds of store. Each reads one file, and replaces it unless it has changed since.

import { SyncProblem, fromBase64, toBase64 } from "./10-sealing.js";

/** In milliseconds. */
const longestRequest = 60000;
/** What GitHub asks of a client that it gives no time. */
const leastWait = 60000;

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<{status: number, headers: Headers, bytes: Uint8Array}>}
 */
async function ask(address, options) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), longestRequest);
  try {
    // Without credentials, a browser neither sends its cookies nor prompts for a password.
    const privately = /** @type {const} */ ({ credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" });
    const response = await fetch(address, { ...privately, ...options, signal: controller.signal });
    return { status: response.status, headers: response.headers, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (error) {
    throw new SyncProblem("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The body of a good answer.
 * @param {Awaited<ReturnType<typeof ask>>} answer
 */
function bodyOf({ status, headers, bytes }) {
  if (status < 300) return bytes;
  const isSpent = headers.get("X-RateLimit-Remaining") === "0";
  const isLimited = status === 403 && (isSpent || /rate limit/i.test(new TextDecoder().decode(bytes)));
  if (status === 429 || isLimited) {
    const reset = isSpent ? Number(headers.get("X-RateLimit-Reset")) * 1000 - Date.now() : 0;
    throw new SyncProblem("limited", { wait: Number(headers.get("Retry-After")) * 1000 || Math.max(reset, leastWait) });
  }
  /** @type {Record<number, string>} */
  const reasons = { 401: "refused", 403: "refused", 404: "missing", 409: "missing", 413: "full", 507: "full" };
  throw new SyncProblem(reasons[status] || "failed", { status });
}

/**
 * Servers such as nginx replace a file whatever the request's conditions say. A device whose records
 * were overwritten so finds them missing at its next sync, and sends them again.
 * @param {SyncSettings} settings
 * @returns {SyncStore}
 */
function webDAVStore({ address, user, token, file }) {
  const url = `${address.replace(/\/*$/, "")}/${file}`;
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Basic ${toBase64(new TextEncoder().encode(`${user}:${token}`))}` } : {};
  return {
    async check() {},
    async read() {
      const answer = await ask(url, { headers });
      return answer.status === 404 ? null : { bytes: bodyOf(answer), version: answer.headers.get("ETag") || "" };
    },
    async write(body, version) {
      // A weak tag never matches, and a server that shows pages no tag may not let them send one.
      const condition = version.startsWith('"') ? { "If-Match": version } : null;
      const type = { "Content-Type": "application/octet-stream" };
      const answer = await ask(url, { method: "PUT", headers: { ...headers, ...type, ...condition }, body });
      return ![412, 423].includes(answer.status) && Boolean(bodyOf(answer));
    },
  };
}

/**
 * @param {SyncSettings} settings
 * @returns {SyncStore}
 */
function gitHubStore({ address, token, file }) {
  const { origin, hostname, pathname } = new URL(address);
  // Any other host is a GitHub Enterprise Server.
  const api = /^(www\.)?github\.com$/.test(hostname) ? "https://api.github.com" : `${origin}/api/v3`;
  const repository = `${api}/repos${pathname.split("/", 3).join("/").replace(/\.git$/, "")}`;
  const headers = { Authorization: `Bearer ${token}`, Accept: "application/vnd.github+json" };
  /** @param {Awaited<ReturnType<typeof ask>>} answer */
  const parsed = (answer) => JSON.parse(new TextDecoder().decode(bodyOf(answer)));
  return {
    async check() {
      if (!parsed(await ask(repository, { headers })).private) throw new SyncProblem("public");
    },
    async read() {
      const asObject = { ...headers, Accept: "application/vnd.github.object+json" };
      const answer = await ask(`${repository}/contents/${file}`, { headers: asObject });
      if (answer.status === 404) return null;
      const entry = parsed(answer);
      // The entry of a file over 1 MB lacks its content.
      const isWhole = entry.encoding === "base64";
      const { content } = isWhole ? entry : parsed(await ask(`${repository}/git/blobs/${entry.sha}`, { headers }));
      return { bytes: fromBase64(content), version: entry.sha };
    },
    async write(bytes, version) {
      const body = JSON.stringify({ message: "Sync", content: toBase64(bytes), sha: version || undefined });
      const answer = await ask(`${repository}/contents/${file}`, { method: "PUT", headers, body });
      // 422: another device has made the file, so the request needs its `sha`.
      return !(answer.status === 409 || (answer.status === 422 && !version)) && Boolean(bodyOf(answer));
    },
  };
}

/** @param {SyncSettings} settings */
export function storeOf(settings) {
  return (settings.kind === "github" ? gitHubStore : webDAVStore)(settings);
}

/**
 * @param {any} value From storage, a form or a link.
 * @returns {SyncSettings | null} Null unless its token would travel safely.
 */
export function validSettings(value) {
  const { kind, address, user, token, key, file } = Object(value);
  if (![address, user, token, key, file].every((field) => typeof field === "string")) return null;
  const isSafe = /^(https:\/\/[^/\\@?#\s]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(\/[^?#]*)?$/i.test(address);
  const isComplete = kind === "webdav" || (kind === "github" && /\/\/[^/]+\/[^/]+\/[^/]+/.test(address));
  const isOurs = /^[\w+/]{43}=$/.test(key) && /^hbsite-[\w-]+\.sync$/.test(file);
  return isSafe && isComplete && isOurs ? { kind, address, user, token, key, file } : null;
}
