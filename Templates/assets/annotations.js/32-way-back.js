// A button above the bottom bar that leads to another place in the book.

import { progressLabel, watchNewerPosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectOne } from "../site.js/11-elements.js";
import { buildIconButton } from "./30-panels.js";

/** After so many moves of their own, the visitor is reading and no longer looking something up. */
const movesOfAGlance = 3;

function withdrawOffer() {
  selectOne(".hb-offer")?.remove();
}

/**
 * Replaces any earlier offer.
 * @param {string} label
 * @param {() => void} go
 */
function offerPlace(label, go) {
  withdrawOffer();
  const accept = buildButton("", label, () => {
    withdrawOffer();
    go();
  });
  const decline = buildIconButton("close", translate("reader_stay"), withdrawOffer);
  return document.body.appendChild(buildElement("aside", { class: "hb-offer", "aria-label": label }, accept, decline));
}

/**
 * Offers the place that another device has reached, now or after a sync.
 * @param {ReadingSource} source
 * @param {(position: ReadingPosition) => void} goTo
 */
export function offerNewerPositions(source, goTo) {
  watchNewerPosition(source, (position) =>
    offerPlace(translate("position_newer", { place: progressLabel(position.progress) }), () => goTo(position)));
}

/**
 * Leads back from a jump. Several jumps in a row lead back to where the first began.
 * @template Place
 */
export class WayBack {
  /**
   * @param {(place: Place) => string} nameOf
   * @param {(place: Place) => void} goTo
   */
  constructor(nameOf, goTo) {
    this.nameOf = nameOf;
    this.goTo = goTo;
    /** @type {{place: Place, element: HTMLElement} | null} */
    this.offer = null;
    this.moves = 0;
  }

  get origin() {
    return this.offer?.element.isConnected ? this.offer.place : undefined;
  }

  /** @param {Place} here */
  leave(here) {
    const place = (this.moves < movesOfAGlance && this.origin) || here;
    const element = offerPlace(translate("reader_back_to", { place: this.nameOf(place) }), () => this.goTo(place));
    this.offer = { place, element };
    this.moves = 0;
  }

  /** From then on the button hides with the bars. */
  countMove() {
    if (++this.moves >= movesOfAGlance) this.offer?.element.classList.add("hb-old");
  }

  forget() {
    this.offer?.element.remove();
  }
}
