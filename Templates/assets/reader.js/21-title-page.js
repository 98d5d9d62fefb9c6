// read/ID/index.html sends the visitor on to a search hit, or to where they left off.

import { progressLabel, readingPosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { selectLinks } from "../site.js/11-elements.js";
import { readerSource, requestedPlace, spine } from "./20-book.js";

/** Whether the visitor asked for this page itself. Sending them on after Back would trap them. */
function isWantedItself() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return location.hash === "#contents" || navigation?.type === "back_forward";
}

/** @returns {boolean} Whether this page stays. */
export function openTitlePage() {
  const passage = Number(requestedPlace().get("passage"));
  if (passage) {
    location.replace(`${spine.chapterOfPassage(passage)}.html${location.hash}`);
    return false;
  }
  const position = readingPosition(readerSource);
  if (!position) return true;
  const [start] = selectLinks("#hb-start");
  start.href = `${spine.pointsOf(position.locator, position.progress)[0].chapter}.html`;
  start.textContent = translate("resume_reading", { progress: progressLabel(position.progress) });
  if (isWantedItself()) return true;
  location.replace(start.href);
  return false;
}
