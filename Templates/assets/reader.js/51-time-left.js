// How long the rest of a chapter will take, at a pace that is learnt from the visitor's own.

import { savePreference, storedPreferences } from "../reading.js/22-preferences.js";
import { selectOne } from "../site.js/11-elements.js";
import { charactersToNextEntry } from "./32-contents-entries.js";
import { languageOfChapter } from "./45-narrator.js";

/** In characters a minute: about 240 words of English. A character of these languages says more. */
const usualPace = 1350;
/** @type {Record<string, number>} */
const densePaces = { zh: 400, ja: 500, ko: 600 };
/** A stretch that is this many times faster or slower than usual was skimming, or a pause. */
const greatestDeparture = 3;
/** In minutes: how much reading the known pace counts for against a new stretch. */
const weightOfKnownPace = 15;

export class ReadingPace {
  /** @param {import("./37-reader.js").Reader} reader */
  constructor(reader) {
    this.reader = reader;
    const language = languageOfChapter(reader.chapter);
    const key = `pace_${language}`;
    this.usual = densePaces[language] || usualPace;
    const stored = Number(storedPreferences()[key]);
    this.pace = this.isLikely(stored) ? stored : this.usual;
    this.last = { chapter: 0, offset: 0, time: 0 };
    reader.addEventListener("read", () => this.learn());
    // Not at each page, since preferences are sent to the visitor's other devices.
    document.addEventListener("visibilitychange", () => {
      const pace = Math.round(this.pace);
      if (document.hidden && pace !== (storedPreferences()[key] || this.usual)) savePreference(key, pace);
    });
  }

  /** @param {number} pace */
  isLikely(pace) {
    return pace > this.usual / greatestDeparture && pace < this.usual * greatestDeparture;
  }

  learn() {
    const { last, reader: { chapter, locator } } = this;
    const offset = (locator.progression || 0) * chapter.facts.length;
    this.last = { chapter: chapter.number, offset, time: performance.now() };
    const [characters, minutes] = [offset - last.offset, (this.last.time - last.time) / 60000];
    if (last.chapter !== chapter.number || !this.isLikely(characters / minutes) || selectOne(".hb-spoken")) return;
    this.pace = (this.pace * weightOfKnownPace + characters) / (weightOfKnownPace + minutes);
  }

  /** 0 where there is no text to read. */
  get minutesLeft() {
    const { chapter, locator } = this.reader;
    if (chapter.facts.isFixed || !chapter.facts.length) return 0;
    return Math.ceil(charactersToNextEntry(chapter.number, chapter.entries, locator.progression || 0) / this.pace);
  }
}
