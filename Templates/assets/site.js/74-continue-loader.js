// All that "Continue reading" costs a visitor who has begun no book.

import { watchStored } from "../head.js/10-storage.js";
import { buildElement, selectOne } from "./11-elements.js";
import { recordsOf } from "./17-store.js";

let assets = selectOne("[data-continue]")?.dataset.continue?.split(" ") || [];

function loadIfBegun() {
  if (!recordsOf("positions").length) return;
  for (const src of assets) {
    if (selectOne(`[src="${src}"]`)) continue;
    const script = () => Object.assign(buildElement("script", { src }), { async: false });
    document.head.append(src.endsWith(".css") ? buildElement("link", { rel: "stylesheet", href: src }) : script());
  }
  assets = [];
}

// After the page's own scripts, which may include one of these.
addEventListener("DOMContentLoaded", () => watchStored("positions", loadIfBegun));
