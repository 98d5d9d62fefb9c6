// Once Firefox has the next page, it sends the old page's requests past the worker, and their paths may name a
// book. So they wait from when the visitor starts to leave. No event tells of a navigation that led to no page.

/** In milliseconds. */
const longestLeaving = 10000;

function holdRequestsWhileLeaving() {
  const send = fetch.bind(window);
  /** @type {Promise<unknown> | null} */
  let leaving = null;
  addEventListener("beforeunload", () => {
    leaving = new Promise((resolve) => {
      setTimeout(resolve, longestLeaving);
      for (const name of ["pageshow", "pointerdown", "keydown"]) addEventListener(name, resolve, { once: true });
    });
  });
  window.fetch = async (input, options) => {
    await leaving;
    return send(input, options);
  };
}

if (navigator.userAgent.includes("Firefox/")) holdRequestsWhileLeaving();
