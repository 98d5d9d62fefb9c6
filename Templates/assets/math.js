// Draws the formulas of notes with KaTeX. The build puts this script before the first formula of each
// note that has any, so a page may run it several times. Until it has run, a formula shows as typed.
/* global katex */
"use strict";

{
  const library = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.library;

  /** @param {Element} formula */
  const draw = (formula) => {
    const typed = formula.textContent || "";
    const displayMode = formula.classList.contains("display");
    const signs = displayMode ? 2 : 1;
    try {
      // A note may come from a remote catalog, and must not cover the page.
      katex.render(typed.slice(signs, -signs), formula, { displayMode, maxSize: 20, strict: false });
    } catch (error) {
      formula.textContent = typed;
      formula.setAttribute("title", /** @type {Error} */ (error).message);
      formula.classList.add("undrawn");
    }
  };

  /**
   * @param {HTMLElement} element
   * @returns {Promise<unknown>}
   */
  const load = (element) =>
    new Promise((resolve, reject) => {
      document.head.append(Object.assign(element, { onload: resolve, onerror: reject }));
    });

  if (!document.getElementById("katex-script")) {
    Promise.all([
      load(Object.assign(document.createElement("script"), { id: "katex-script", src: `${library}katex.min.js` })),
      load(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${library}katex.min.css` })),
    ]).then(() => document.querySelectorAll("span.tex").forEach(draw), console.warn);
  }
}
