// The controls on a lock screen and on headphones.

import { selectAll, selectOne } from "../site.js/11-elements.js";
import { skipSeconds } from "./30-controls.js";

/**
 * @param {import("./20-playlist.js").Playlist} playlist
 * @param {string} album
 */
export function setUpMediaSession(playlist, album) {
  const session = navigator.mediaSession;
  if (!session) return;
  const { audio } = playlist;
  const artist = selectOne(".book .byline")?.textContent || "";
  const covers = /** @type {HTMLImageElement[]} */ (selectAll(".book > .cover img"));
  const artwork = covers.map(({ src }) => ({ src })).filter(({ src }) => src.startsWith("http"));
  playlist.addEventListener("change", () => {
    const { title } = playlist.chapters[playlist.chapterIndex];
    const { seconds, duration } = playlist;
    if (!audio.src) return;
    if (session.metadata?.title !== title) session.metadata = new MediaMetadata({ title, artist, album, artwork });
    session.playbackState = audio.paused ? "paused" : "playing";
    if (!duration) return;
    session.setPositionState({ duration, position: Math.min(seconds, duration), playbackRate: audio.playbackRate });
  });
  /** @type {Partial<Record<MediaSessionAction, MediaSessionActionHandler>>} */
  const actions = {
    play: () => playlist.play(),
    pause: () => audio.pause(),
    seekto: ({ seekTime }) => playlist.seek(seekTime || 0),
    seekbackward: ({ seekOffset }) => playlist.seek(playlist.seconds - (seekOffset || skipSeconds)),
    seekforward: ({ seekOffset }) => playlist.seek(playlist.seconds + (seekOffset || skipSeconds)),
    // An iPhone shows these in place of the two above.
    ...(playlist.chapters.length > 1 && {
      previoustrack: () => playlist.skipChapters(-1),
      nexttrack: () => playlist.skipChapters(1),
    }),
  };
  for (const [name, action] of Object.entries(actions)) {
    session.setActionHandler(/** @type {MediaSessionAction} */ (name), action);
  }
}
