import { siteRoot } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { chapterIndexAt, chaptersOf } from "./10-tracks.js";

/** Plays tracks in turn, and asks for none before Play. Its events are `change`, and `seek` for a jump. */
export class Playlist extends EventTarget {
  /**
   * @param {Track[]} tracks
   * @param {number} index
   * @param {number} seconds
   */
  constructor(tracks, index, seconds) {
    super();
    this.tracks = tracks;
    this.chapters = chaptersOf(tracks);
    this.index = index;
    /** @type {number | null} Where the audio is to be, until it has got there. */
    this.pendingSeconds = seconds;
    /** Whether it has not yet been at the visitor's place, so that playing on would lose that. */
    this.isResuming = true;
    /** @type {AbortController | null} */
    this.download = null;
    this.audio = buildElement("audio", { preload: "none" });
    for (const name of ["loadedmetadata", "play"]) this.audio.addEventListener(name, () => this.seekPending());
    this.audio.addEventListener("ended", () => this.download || this.playNextTrack());
    this.audio.addEventListener("error", () => {
      this.pendingSeconds = this.seconds;
      this.isResuming = true;
      // Safari plays nothing from a host that ignores ranges.
      if (this.audio.src.startsWith(siteRoot.origin) && this.isStreamed) return this.useCopy("cannot_play");
      this.audio.pause();
      showNotice(translate("cannot_play"));
    });
    for (const name of ["play", "pause", "timeupdate", "durationchange", "ratechange"]) {
      this.audio.addEventListener(name, () => this.dispatchEvent(new Event("change")));
    }
  }

  get isStreamed() {
    return this.audio.src.startsWith("http");
  }

  get seconds() {
    return this.pendingSeconds ?? this.audio.currentTime;
  }

  get chapterIndex() {
    return chapterIndexAt(this.chapters, this.index, this.seconds);
  }

  /** 0 while it is unknown. */
  get duration() {
    return Number.isFinite(this.audio.duration) ? this.audio.duration : 0;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    // Loading a track sets the rate back to the default.
    this.audio.playbackRate = this.audio.defaultPlaybackRate = speed;
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.pendingSeconds = Math.max(seconds, 0);
    this.seekPending();
    for (const name of ["seek", "change"]) this.dispatchEvent(new Event(name));
  }

  seekPending() {
    const { audio, pendingSeconds } = this;
    if (pendingSeconds === null || this.download || audio.readyState < HTMLMediaElement.HAVE_METADATA) return;
    const target = Math.min(pendingSeconds, audio.duration);
    const reach = audio.seekable.length && audio.seekable.end(audio.seekable.length - 1);
    // A browser that cannot get there goes to the nearest time that it can, which may be the start.
    if (target > reach && this.isStreamed) return this.useCopy("audio_cannot_seek");
    if (target !== audio.currentTime) audio.currentTime = target;
    this.pendingSeconds = null;
    this.isResuming = false;
  }

  /**
   * Plays the track from a whole copy, since some hosts do not send parts of a file.
   * @param {string} failure The key of what to say if there is none to be had.
   */
  async useCopy(failure) {
    const { audio } = this;
    const { signal } = (this.download = new AbortController());
    // Not paused, so that Play and Pause work meanwhile.
    audio.muted = true;
    try {
      const response = await fetch(audio.src, { signal });
      if (!response.ok) throw new Error(`${audio.src} answered ${response.status}`);
      const copy = URL.createObjectURL(await response.blob());
      const isPlaying = !audio.paused || audio.ended;
      this.load(copy);
      if (isPlaying) this.play();
    } catch (error) {
      if (signal.aborted) return;
      this.download = null;
      audio.muted = false;
      if (this.isResuming) audio.pause();
      else this.pendingSeconds = null;
      reportFailure(failure)(error);
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {string} address */
  load(address) {
    this.download?.abort();
    this.download = null;
    this.isResuming = true;
    URL.revokeObjectURL(this.audio.src);
    Object.assign(this.audio, { muted: false, preload: "metadata", src: address });
  }

  play(index = this.index) {
    if (index !== this.index) this.pendingSeconds = 0;
    if (index !== this.index || !this.audio.src || this.audio.error) this.load(this.tracks[index].address);
    this.index = index;
    // A pause or another track cuts a start short, and a bad file has an event of its own.
    this.audio.play().catch(console.debug);
  }

  toggle() {
    if (this.audio.paused) this.play();
    else this.audio.pause();
  }

  playNextTrack() {
    if (this.tracks[this.index + 1]) this.play(this.index + 1);
  }

  /** @param {number} index The one in hand goes on from where it is. */
  playChapter(index) {
    const [chapter, isCurrent] = [this.chapters[index], index === this.chapterIndex];
    if (!chapter) return;
    this.play(chapter.track);
    if (!isCurrent) this.seek(chapter.start);
  }

  /** @param {number} step */
  skipChapters(step) {
    this.playChapter(this.chapterIndex + step);
  }
}
