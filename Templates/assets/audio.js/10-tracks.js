// The arithmetic of an audiobook.

/**
 * A file's name as a title: `03_The_Storm.mp3` is "03 The Storm".
 * @param {string} name
 */
export function trackTitle(name) {
  return name.replace(/\.[^.]*$/, "").replace(/_+/g, " ").trim() || name;
}

/** @param {number} seconds Such as `4:05` or `1:04:05`. */
export function clockTime(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const time = rest.map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${time}` : time.replace(/^0/, "");
}

/** @param {ReadingLocator} locator */
export function timeLabel({ seconds = 0, title }) {
  return `${clockTime(seconds)} · ${title}`;
}

/**
 * How far through the whole book. Where a track's length is unknown until it is loaded, its size stands in for it.
 * @param {Track[]} tracks
 * @param {number} index
 * @param {number} progression Through that track, from 0 to 1.
 */
export function listeningProgress(tracks, index, progression) {
  const measures = [tracks.map(({ seconds }) => seconds), tracks.map(({ bytes }) => bytes)];
  const weights = measures.find((measure) => measure.every(Boolean)) ?? tracks.map(() => 1);
  const total = (/** @type {number[]} */ numbers) => numbers.reduce((sum, number) => sum + number, 0);
  return (total(weights.slice(0, index)) + weights[index] * progression) / total(weights);
}

/**
 * The owner may have added or reordered tracks since, so a track's title counts for more than its number.
 * @param {Track[]} tracks
 * @param {ReadingLocator} locator
 */
export function trackIndexOf(tracks, { title, track = 1 }) {
  const named = tracks[track - 1]?.title === title ? -1 : tracks.findIndex((other) => other.title === title);
  return named >= 0 ? named : Math.min(track, tracks.length) - 1;
}

/**
 * @param {Track[]} tracks
 * @returns {AudioChapter[]}
 */
export function chaptersOf(tracks) {
  // Many files have the book's title for their own.
  const areNamed = new Set(tracks.map(({ label }) => label).filter(Boolean)).size === tracks.length;
  return tracks.flatMap(({ title, label, marks }, track) =>
    marks.length
      ? marks.map(({ title, start }) => ({ title: title || clockTime(start), track, start }))
      : [{ title: areNamed ? label : title, track, start: 0 }]
  );
}

/**
 * @param {AudioChapter[]} chapters
 * @param {number} index Of a track.
 * @param {number} seconds
 */
export function chapterIndexAt(chapters, index, seconds) {
  // A seek may end a frame before its aim.
  const hasBegun = (/** @type {AudioChapter} */ { track, start }) => track === index && start <= seconds + 0.1;
  return Math.max(chapters.map(hasBegun).lastIndexOf(true), chapters.findIndex(({ track }) => track === index));
}
