import { watchStored } from "../head.js/10-storage.js";
import { annotationsOf, deleteAnnotation, newAnnotation, saveAnnotation } from "../reading.js/21-annotations.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, buildSignButton } from "../site.js/11-elements.js";
import { timeLabel } from "./10-tracks.js";

/**
 * @param {ReadingSource} source
 * @param {() => ReadingPlace} here
 * @param {(locator: ReadingLocator) => void} playFrom
 * @returns {{button: HTMLElement, list: HTMLElement}} The button adds one.
 */
export function buildAudioBookmarks(source, here, playFrom) {
  const list = buildElement("ol", { class: "tracks bookmarks", "aria-label": translate("audio_bookmarks") });
  const button = buildButton("button mark", translate("bookmark"), () => {
    const place = here();
    const isThere = (/** @type {Annotation} */ { locator: { track, seconds = 0 } }) =>
      track === place.locator.track && Math.abs(seconds - (place.locator.seconds || 0)) < 1;
    if (!annotationsOf(source).some(isThere)) saveAnnotation(newAnnotation("bookmark", source, place));
  });

  /** @param {Annotation} bookmark */
  function buildRow(bookmark) {
    const { locator } = bookmark;
    const name = timeLabel(locator);
    const remove = buildSignButton("remove", `${translate("annotation_delete")}: ${name}`, () => {
      button.focus();
      deleteAnnotation(bookmark);
    });
    remove.append("×");
    return buildElement("li", {}, buildButton("track", name, () => playFrom(locator)), remove);
  }

  watchStored("annotations", () => {
    list.replaceChildren(...annotationsOf(source).map(buildRow));
    list.hidden = !list.children.length;
  });
  return { button, list };
}
