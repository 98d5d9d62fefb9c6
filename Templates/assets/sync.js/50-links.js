// Links from one device to another. What they carry is in the fragment, which no host sees.

import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, siteAddress } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";
import { fromBase64, toBase64 } from "./10-sealing.js";

/**
 * @param {"place" | "pair"} name
 * @param {object} value
 */
export function linkCarrying(name, value) {
  const encoded = toBase64(new TextEncoder().encode(JSON.stringify(value)));
  // Without the signs at which a messenger would end the link.
  return siteAddress(`sync.html#${name}=${encoded.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`);
}

/**
 * @param {"place" | "pair"} name
 * @param {string} link
 * @returns {unknown} Null if it is no such link, or is cut short.
 */
export function carriedBy(name, link) {
  const encoded = link.trim().split(`#${name}=`)[1] || "";
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64(encoded.replace(/-/g, "+").replace(/_/g, "/"))));
  } catch (error) {
    return null;
  }
}

/**
 * A link as a QR code, where the site has the library for that, and as text to copy.
 * @param {string} link
 * @param {string} label
 */
export function buildSharedLink(link, label) {
  const field = buildElement("input", { readonly: "", value: link, "aria-label": label });
  const copy = buildButton("button", translate("sync_copy"), async () => {
    field.select();
    await navigator.clipboard?.writeText(link).then(() => showNotice(translate("sync_copied")), console.warn);
  });
  const parts = [buildElement("p", { class: "sync-row" }, field, copy)];
  const longestCode = 2900;
  if (!globalThis.qrcode || link.length > longestCode) return parts;
  const code = globalThis.qrcode(0, "L");
  code.addData(link);
  code.make();
  const src = `data:image/svg+xml,${encodeURIComponent(code.createSvgTag(4, 16))}`;
  return [buildElement("img", { class: "sync-code", src, alt: translate("sync_code") }), ...parts];
}
