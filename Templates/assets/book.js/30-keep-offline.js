import { watchStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectAll, selectOne } from "../site.js/11-elements.js";
import { reportFailure } from "../site.js/12-notices.js";
import { loadBundle } from "../site.js/13-loading.js";
import { summariseBook } from "../site.js/20-remembered-books.js";
import { keptIds, removeKeptBook } from "../site.js/22-availability.js";
import { canWorkOffline } from "../site.js/71-installation.js";

/** @param {HTMLElement} article */
function setUpKeepOffline(article) {
  if (!canWorkOffline || !selectOne(".file[download]", article)) return;
  const book = summariseBook(article);
  const progress = buildElement("progress", { "aria-label": translate("keeping") });
  /** @type {AbortController | null} */
  let download = null;

  const keep = async () => {
    const { signal } = (download = new AbortController());
    progress.value = 0;
    update();
    try {
      await (await loadBundle("keeping")).keepBook(book, progress, signal);
    } catch (error) {
      if (!signal.aborted) reportFailure("keep_failed")(error);
    }
    download = null;
    update();
  };
  // One button for all three, so that it keeps the focus.
  const toggle = buildButton("button keep", "", () => {
    if (download) download.abort();
    else if (keptIds().has(book.id)) removeKeptBook(book.id);
    else keep();
  });

  const update = () => {
    toggle.textContent = translate(download ? "cancel" : keptIds().has(book.id) ? "unkeep" : "keep");
    progress.hidden = !download;
  };
  watchStored("kept", update);
  const [actions] = selectAll(".actions", article);
  const lastButton = selectAll("[data-reads], .file[download]", actions).pop();
  if (lastButton) lastButton.after(toggle);
  else actions.prepend(toggle);
  actions.append(progress);
}

selectAll("article.book").forEach(setUpKeepOffline);
