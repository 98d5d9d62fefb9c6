/** One of a book's audio files. */
interface Track {
  address: string;
  /** From its file's name, by which a saved place knows it. */
  title: string;
  /** What its tags call it; empty if they do not. */
  label: string;
  /** 0 if it is not known before it is loaded. */
  seconds: number;
  /** The chapters inside it, if it has several. */
  marks: { title: string; start: number }[];
  /** 0 for a file on another host. */
  bytes: number;
  /** Downloads it. */
  link: HTMLAnchorElement;
}

/** A line of the player's list: a whole track, or a part of one. */
interface AudioChapter {
  title: string;
  /** An index into the tracks. */
  track: number;
  /** In seconds. */
  start: number;
}
