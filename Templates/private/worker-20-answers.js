// Answers for a decrypted file as a host would for a clear one.

import { Problem, joinBytes } from "./20-primitives.js";
import { fetchFromHost } from "./30-grants.js";
import { readParts, root } from "./worker-10-files.js";

/* global unlockPage */

export const siteScriptPath = ".unlock/site.js";
const rootAttribute = root.pathname.replace(/&/g, "&amp;");
const htmlType = { "Content-Type": "text/html; charset=utf-8" };

/**
 * The unlock page, in the place of another. Its status is never 200, so it is never saved as that one.
 * @param {ProblemName} [problem]
 */
export function unlockAnswer(problem) {
  const attributes = `data-root="${rootAttribute}" data-problem="${problem || ""}"`;
  const status = problem === "missing" ? 404 : problem ? 502 : 203;
  return new Response(
    unlockPage.replace("<html ", () => `<html ${attributes} `),
    { status, headers: htmlType }
  );
}

/**
 * @param {string | null} header
 * @param {number} size
 * @returns {[number, number] | null} The end is not part of it.
 */
function parseRange(header, size) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header || "") || [];
  if (!from) return to ? [Math.max(0, size - Number(to)), size] : null;
  return [Number(from), to ? Math.min(Number(to) + 1, size) : size];
}

/**
 * Waits for the first piece, so that what is wrong with it can still decide the answer.
 * @param {AsyncGenerator<Uint8Array>} pieces
 * @param {(error: unknown) => void} report
 */
async function streamOf(pieces, report) {
  const first = await pieces.next();
  return new ReadableStream({
    start: (controller) => (first.done ? controller.close() : controller.enqueue(first.value)),
    async pull(controller) {
      const { done, value } = await pieces.next().catch((error) => {
        report(error);
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

/** What `hbsite serve` adds to the pages that it can read, so that they reload after a build. */
async function previewTag() {
  if (!/^http:\/\/(localhost|127\.0\.0\.1):\d+\/$/.test(root.href)) return "";
  const page = await (await fetchFromHost(`${root}unlock.html`, { cache: "no-store" })).text();
  return /<script src="\/\.preview\/[^>]*><\/script>$/.exec(page)?.[0] || "";
}

/**
 * @param {Request} request
 * @param {DecryptedFile} file
 * @param {boolean} isPage Whether it gets the site's script.
 * @param {(error: unknown) => void} report Is told of a failure after the answer has begun.
 */
export async function fileAnswer(request, { type, size, parts, content }, isPage, report) {
  const headers = new Headers({ "Content-Type": type, "Accept-Ranges": "bytes" });
  if (isPage) {
    const pieces = parts ? [] : [content];
    if (parts) for await (const piece of readParts(parts, 0, size)) pieces.push(piece);
    const tag = `<script src="${rootAttribute}${siteScriptPath}" defer></script>`;
    return new Response(joinBytes(...pieces, tag, await previewTag()), { headers });
  }
  const range = parseRange(request.headers.get("Range"), size);
  const [start, end] = range || [0, size];
  if (range) headers.set("Content-Range", `bytes ${start < end ? `${start}-${end - 1}` : "*"}/${size}`);
  if (range && start >= end) return new Response(null, { status: 416, headers });
  headers.set("Content-Length", String(end - start));
  const status = range ? 206 : 200;
  if (request.method === "HEAD") return new Response(null, { status, headers });
  const body = parts ? await streamOf(readParts(parts, start, end), report) : content.subarray(start, end);
  return new Response(body, { status, headers });
}

/**
 * @param {Response} response
 * @param {string} name
 */
export function asAttachment(response, name) {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const headers = new Headers(response.headers);
  headers.set("Content-Disposition", `attachment; filename*=UTF-8''${encoded}`);
  if (!response.ok) throw new Problem("missing");
  return new Response(response.body, { headers });
}
