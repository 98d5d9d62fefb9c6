// `hbsite serve` adds this script to the pages that it sends. It is never part of a built site.
(() => {
  "use strict";

  const POLL_MILLISECONDS = 150;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const newsURL = new URL("news", script.src);

  const panel = document.createElement("pre");
  panel.id = "hbsite-errors";
  panel.dir = "ltr";
  panel.tabIndex = 0;
  panel.setAttribute("role", "alert");
  // The theme's own styles may be what is broken.
  panel.style.cssText = `
    position: fixed; inset: auto 0 0; z-index: 2147483647; box-sizing: border-box;
    max-height: 60vh; margin: 0; padding: 1rem 1.5rem; overflow: auto;
    border-top: 4px solid #f66; border-radius: 0; background: #2b1416; color: #fff;
    font: 14px/1.6 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere;`;

  /** @param {string[]} errors Shown as text. */
  function show(errors) {
    const text = ["The build failed. Mend this, and the page will reload:", ...errors].join("\n");
    // Rewriting the same text would drop the reader's selection.
    if (panel.textContent !== text) panel.textContent = text;
    if (!panel.isConnected) document.body.append(panel);
  }

  /** @returns {Promise<string[] | null>} The last good build's number, then any errors since. */
  async function fetchNews() {
    try {
      const response = await fetch(newsURL);
      return response.ok ? (await response.text()).split("\n") : null;
    } catch {
      return null; // The server has stopped, and may be started again.
    }
  }

  async function poll() {
    const news = document.hidden ? null : await fetchNews();
    if (news) {
      const [build, ...errors] = news;
      if (build !== script.dataset.build) return location.reload();
      if (errors.length > 0) show(errors);
    }
    setTimeout(poll, news ? POLL_MILLISECONDS : 3 * POLL_MILLISECONDS);
  }

  poll();
})();
