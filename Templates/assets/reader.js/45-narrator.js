// Reads the book aloud a sentence at a time, and keeps that sentence marked and in view.

import { buildElement } from "../site.js/11-elements.js";
import { reportFailure } from "../site.js/12-notices.js";
import { spine } from "./20-book.js";

/** @typedef {import("./33-chapter.js").Chapter} Chapter */

/** A full stop after one of these seldom ends a sentence, though the rules of Unicode say so. */
const abbreviation = /(^|[\s“"(])(Mrs?|Ms|Dr|St|Prof|Sra?|Mme|Mlle|Sig|Hr|Fr|\p{Lu})\.\s*$/u;

/**
 * @param {string} text With a line break between blocks.
 * @param {string} language
 * @returns {TextSpan[]} Those that have something to say.
 */
export function sentencesOf(text, language) {
  /** @type {TextSpan[]} */
  const sentences = [];
  let isUnfinished = false;
  const segmenter = new Intl.Segmenter(/^[a-z]{2,3}$/.test(language) ? language : undefined, { granularity: "sentence" });
  for (const { segment, index } of segmenter.segment(text)) {
    if (!/[\p{L}\p{N}]/u.test(segment)) continue;
    const end = index + segment.trimEnd().length;
    if (isUnfinished) sentences[sentences.length - 1].end = end;
    else sentences.push({ start: index + segment.search(/\S/), end });
    isUnfinished = !segment.endsWith("\n") && abbreviation.test(segment);
  }
  return sentences;
}

/** @param {Chapter} chapter */
export function languageOfChapter({ element }) {
  const wrapper = element.querySelector("hb-body[lang]") || element.querySelector("hb-html[lang]");
  return (wrapper?.getAttribute("lang") || document.documentElement.lang).toLowerCase().split(/[-_]/)[0];
}

/** Its event is `change`. */
export class Narrator extends EventTarget {
  /**
   * @param {import("./37-reader.js").Reader} reader
   * @param {() => {voice: SpeechSynthesisVoice, rate: number}} chosenVoice
   */
  constructor(reader, chosenVoice) {
    super();
    this.reader = reader;
    this.chosenVoice = chosenVoice;
    this.chapter = reader.chapter;
    /** @type {TextSpan[]} */
    this.sentences = [];
    this.index = 0;
    /** @type {HTMLElement[]} */
    this.marks = [];
    this.isPlaying = false;
    /** @type {SpeechSynthesisUtterance | null} Held, or a browser may collect it before its end. */
    this.utterance = null;
  }

  /** From the marked sentence if that is in view, or else from the top of the page. */
  play() {
    const { reader } = this;
    reader.settle();
    const isInView = this.marks.some((mark) => mark.isConnected && reader.viewport.shows(mark.getBoundingClientRect()));
    if (!isInView) this.takeShownPlace();
    this.isPlaying = true;
    this.moveBy(0);
  }

  /** Not the browser's own pause, from which some phones never resume. */
  pause() {
    this.isPlaying = false;
    this.hush();
    this.dispatchEvent(new Event("change"));
  }

  stop() {
    this.pause();
    this.unmark();
  }

  hush() {
    const wasSpeaking = this.utterance;
    this.utterance = null;
    if (wasSpeaking) speechSynthesis.cancel();
  }

  unmark() {
    for (const mark of this.marks.splice(0)) mark.replaceWith(...mark.childNodes);
  }

  takeShownPlace() {
    const { chapter, viewport } = this.reader;
    const offset = (!viewport.isFixed && chapter.text.firstShownOffset()) || 0;
    this.chapter = chapter;
    this.sentences = sentencesOf(chapter.text.map.text, languageOfChapter(chapter));
    this.index = this.sentences.filter(({ end }) => end <= offset).length;
  }

  /** @param {number} step In sentences. */
  async moveBy(step) {
    const { reader } = this;
    this.hush();
    this.unmark();
    // The visitor has gone elsewhere.
    if (!reader.chapters.includes(this.chapter)) this.takeShownPlace();
    else this.index = Math.max(this.index + step, 0);
    while (this.index >= this.sentences.length) {
      const { number } = this.chapter;
      const next = 1 + spine.chapters.findIndex(({ length, isLinear }, at) => at >= number && length && isLinear);
      if (!next || !(await reader.goToPoint({ chapter: next, progression: 0 }))) return this.stop();
      this.takeShownPlace();
      // A short chapter at the end of a scrolling page may not be at its top.
      this.index = 0;
    }
    const sentence = this.sentences[this.index];
    this.marks = this.chapter.text.map.wrap(sentence, buildElement("mark", { class: "hb-found hb-spoken" }));
    this.follow(sentence.start);
    if (this.isPlaying) this.speak(sentence);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} offset Is brought into view. */
  follow(offset) {
    const { viewport } = this.reader;
    const box = !viewport.isFixed && this.chapter.text.boxAt(offset);
    const isLow = box && !viewport.isPaged && viewport.distanceTo(box) > 0.75 * viewport.length;
    if (!box || viewport.isSliding || (viewport.shows(box) && !isLow)) return;
    viewport.reveal(box, 0.15);
    // No scroll event comes while the screen is off.
    this.reader.settle();
  }

  /** @param {TextSpan} sentence */
  speak({ start, end }) {
    const { voice, rate } = this.chosenVoice();
    const words = this.chapter.text.map.text.slice(start, end).replace(/\u00ad/g, "");
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, rate, lang: voice.lang });
    this.utterance = utterance;
    const isCurrent = () => this.utterance === utterance && this.chapter.element.isConnected;
    utterance.onboundary = ({ charIndex }) => isCurrent() && this.follow(start + charIndex);
    utterance.onend = () => {
      if (this.utterance !== utterance) return;
      this.utterance = null;
      this.moveBy(1);
    };
    utterance.onerror = ({ error }) => {
      if (this.utterance !== utterance) return;
      this.pause();
      reportFailure("reader_voice_failed")(error);
    };
    speechSynthesis.speak(utterance);
  }
}
