import { watchStored } from "../head.js/10-storage.js";
import { annotationsOf, deleteAnnotation, newAnnotation, saveAnnotation } from "../reading.js/21-annotations.js";
import { translate } from "../site.js/10-translation.js";
import { buildIconButton } from "./30-panels.js";
import { editAnnotation } from "./40-editor.js";

/**
 * @param {ReadingSource} source
 * @param {() => ReadingPlace} here
 * @param {(locator: ReadingLocator, progress: number) => boolean} isHere
 * @returns {{button: HTMLElement, update: () => void}} Call `update` when the visitor has moved.
 */
export function buildBookmarkButton(source, here, isHere) {
  const current = () =>
    annotationsOf(source).find(({ kind, locator, progress }) => kind === "bookmark" && isHere(locator, progress));
  const button = buildIconButton("bookmark", translate("bookmark"), () => {
    const bookmark = current();
    if (!bookmark) saveAnnotation(newAnnotation("bookmark", source, here()));
    // A note is not thrown away unseen.
    else if (bookmark.note) editAnnotation(bookmark);
    else deleteAnnotation(bookmark);
  });
  const update = () => button.setAttribute("aria-pressed", String(Boolean(current())));
  watchStored("annotations", update);
  return { button, update };
}
