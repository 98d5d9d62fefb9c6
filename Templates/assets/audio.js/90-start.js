// This bundle puts one player in place of the browser's, for all of a book's audio files.

import { readingPosition, savePosition, watchNewerPosition, whenPositionIsReady } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { summariseBook } from "../site.js/20-remembered-books.js";
import { listeningProgress, trackIndexOf, trackTitle } from "./10-tracks.js";
import { Playlist } from "./20-playlist.js";
import { buildAudioPlayer } from "./30-controls.js";
import { buildSleepTimer } from "./31-sleep-timer.js";
import { buildAudioBookmarks } from "./32-bookmarks.js";
import { setUpMediaSession } from "./33-media-session.js";
import { AudioOffer } from "./34-offer.js";

/** In milliseconds, while it plays. */
const savingInterval = 5000;

/** @param {HTMLAnchorElement} link */
function fileName({ download, pathname }) {
  const encoded = pathname.slice(pathname.lastIndexOf("/") + 1);
  try {
    return download || decodeURIComponent(encoded);
  } catch (error) {
    return encoded;
  }
}

/**
 * What the build has read in a file, and written on and after the browser's own player.
 * @param {HTMLAudioElement | undefined} audio
 */
function tagsOf(audio) {
  const list = audio?.nextElementSibling;
  const marks = (list?.matches(".marks") ? selectAll("li", list) : []).map((item) => ({
    title: selectOne("span", item)?.textContent || "",
    start: Number(item.dataset.start),
  }));
  return { label: audio?.dataset.title || "", seconds: Number(audio?.dataset.seconds) || 0, marks };
}

/**
 * @param {Playlist} playlist
 * @param {ReadingSource} source
 * @returns {ReadingPlace}
 */
function listeningPlace({ tracks, index, seconds, duration, audio }, source) {
  const progression = audio.ended ? 1 : duration && Math.min(seconds / duration, 1);
  return {
    locator: { title: tracks[index].title, track: index + 1, seconds, progression },
    progress: listeningProgress(tracks, index, progression),
    url: `${source.book.url}#listen`,
  };
}

/**
 * @param {Playlist} playlist
 * @param {ReadingSource} source
 */
function rememberListening(playlist, source) {
  let savedAt = 0;
  const save = () => {
    if (playlist.pendingSeconds !== null) return;
    savedAt = Date.now();
    savePosition(source, listeningPlace(playlist, source));
  };
  // A paused player in a forgotten tab must not undo what was heard in another.
  const saveIfPlaying = () => playlist.audio.paused || save();
  playlist.audio.addEventListener("timeupdate", () => Date.now() - savedAt > savingInterval && saveIfPlaying());
  for (const name of ["playing", "pause", "seeked"]) playlist.audio.addEventListener(name, save);
  addEventListener("pagehide", saveIfPlaying);
}

/**
 * @param {Playlist} playlist
 * @param {HTMLElement} actions
 */
function addListenButton(playlist, actions) {
  const isMain = !selectOne(".primary", actions);
  const button = buildButton(isMain ? "button primary" : "button", translate("audio_listen"), () => {
    playlist.play();
    selectAll("#listen .toggle")[0].focus();
  });
  button.dataset.reads = "audio";
  actions.insertBefore(button, isMain ? actions.firstChild : selectOne(".file, .outward, .keep, .star", actions));
}

/** @param {HTMLElement} article */
async function setUpAudiobook(article) {
  const links = selectLinks('.file[type^="audio/"]', article);
  if (!links.length) return;
  const plainPlayers = new Map([...article.querySelectorAll("audio")].map((audio) => [audio.src, audio]));
  const tracks = links.map((link) => {
    const bytes = Number(link.dataset.bytes) || 0;
    const tags = tagsOf(plainPlayers.get(link.href));
    return { address: link.href, title: trackTitle(fileName(link)), bytes, link, ...tags };
  });
  const source = { book: summariseBook(article), file: "audio" };
  await whenPositionIsReady(source);
  const position = readingPosition(source);
  const locator = position && position.progress < 1 ? position.locator : {};
  const playlist = new Playlist(tracks, trackIndexOf(tracks, locator), locator.seconds || 0);

  for (const plain of selectAll(".details > :is(audio, .marks)", article)) plain.remove();
  const playFrom = (/** @type {ReadingLocator} */ place) => {
    playlist.play(trackIndexOf(playlist.tracks, place));
    playlist.seek(place.seconds || 0);
  };
  const here = () => listeningPlace(playlist, source);
  const bookmarks = buildAudioBookmarks(source, here, playFrom);
  const offer = new AudioOffer(playFrom);
  offer.leadBackFromJumps(playlist, () => here().locator);
  watchNewerPosition(source, (newer) => offer.show("position_newer", newer.locator));
  const tools = [buildSleepTimer(playlist), bookmarks.button, offer.button];
  const player = buildAudioPlayer(playlist, tools, bookmarks.list);
  selectAll(".details", article)[0].prepend(player);
  playlist.dispatchEvent(new Event("change"));
  addListenButton(playlist, selectAll(".actions", article)[0]);
  rememberListening(playlist, source);
  setUpMediaSession(playlist, source.book.title);
  if (location.hash === "#listen") selectAll(".toggle", player)[0].focus();
}

selectAll("article.book").forEach(setUpAudiobook);
