// A hard reload goes past the service worker, so a device that has unlocked an audience's edition gets the
// public page. A plain reload brings its own back.

import { siteRoot, storagePrefix } from "../head.js/10-storage.js";

function returnToUnlockedEdition() {
  const mark = `${storagePrefix}reloaded`;
  if (!localStorage.getItem(`${storagePrefix}unlocked`) || Date.now() - Number(sessionStorage[mark]) < 5000) return;
  sessionStorage[mark] = Date.now();
  location.reload();
}

if (siteRoot.protocol !== "file:" && navigator.serviceWorker && !navigator.serviceWorker.controller) {
  navigator.serviceWorker.getRegistration().then((found) => found?.active && returnToUnlockedEdition(), console.warn);
}
