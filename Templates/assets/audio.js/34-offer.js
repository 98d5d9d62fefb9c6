// A button in the player that leads to another time in the book.

import { translate } from "../site.js/10-translation.js";
import { buildButton, selectOne } from "../site.js/11-elements.js";
import { timeLabel } from "./10-tracks.js";

/** In seconds: a shorter way is easily undone with the buttons that skip. */
const shortestJump = 50;
/** In milliseconds: jumps that are closer together, as in a drag, lead back to where the first began. */
const pauseBetweenJumps = 20000;

export class AudioOffer {
  /** @param {(locator: ReadingLocator) => void} playFrom */
  constructor(playFrom) {
    /** @type {ReadingLocator} */
    this.locator = {};
    this.button = buildButton("button offer", "", () => {
      playFrom(this.locator);
      selectOne("#listen .toggle")?.focus();
      this.button.hidden = true;
    });
    this.button.hidden = true;
  }

  /**
   * @param {string} key Of a text that names a place.
   * @param {ReadingLocator} locator
   */
  show(key, locator) {
    this.locator = locator;
    this.button.textContent = translate(key, { place: timeLabel(locator) });
    this.button.hidden = false;
  }

  /**
   * @param {import("./20-playlist.js").Playlist} playlist
   * @param {() => ReadingLocator} here
   */
  leadBackFromJumps(playlist, here) {
    let [heard, origin, jumpedAt] = [here(), here(), 0];
    playlist.addEventListener("change", () => (heard = here()));
    playlist.addEventListener("seek", () => {
      if (Date.now() - jumpedAt > pauseBetweenJumps) origin = heard;
      jumpedAt = Date.now();
      if (origin.track === 1 && !origin.seconds) return;
      const distance = Math.abs(playlist.seconds - (origin.seconds || 0));
      if (origin.track !== playlist.index + 1 || distance > shortestJump) this.show("reader_back_to", origin);
    });
  }
}
