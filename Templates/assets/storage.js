// The other end of the shared storage in head.js/10-storage.js. A message holds JSON texts by name:
// those to store, or none to ask for all.
"use strict";

if (location.protocol === "file:") {
  const prefix = `hbsite:v1:${new URL("..", location.href).pathname}:`;

  /** @param {string[]} keys */
  const report = (keys) => {
    const ours = keys.filter((key) => key.startsWith(prefix));
    parent.postMessage(Object.fromEntries(ours.map((key) => [key.slice(prefix.length), localStorage[key]])), "*");
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    const values = Object.entries(data);
    for (const [name, json] of values) localStorage.setItem(prefix + name, json);
    if (!values.length) report(Object.keys(localStorage));
  });
  addEventListener("storage", ({ key }) => report(key ? [key] : []));
}
