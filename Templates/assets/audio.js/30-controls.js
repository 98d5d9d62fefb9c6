import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, buildSignButton } from "../site.js/11-elements.js";
import { clockTime } from "./10-tracks.js";

/** @typedef {import("./20-playlist.js").Playlist} Playlist */

const speeds = [0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3];
export const skipSeconds = 15;

/** @param {Playlist} playlist */
function buildSpeedMenu(playlist) {
  const options = speeds.map((value) => buildElement("option", { value }, `${value.toLocaleString(siteLanguage)}×`));
  const menu = buildElement("select", { "aria-label": translate("audio_speed") }, ...options);
  menu.value = String(chosenPreference("audio_speed", speeds, 1));
  playlist.setSpeed(Number(menu.value));
  menu.addEventListener("change", () => {
    playlist.setSpeed(Number(menu.value));
    savePreference("audio_speed", Number(menu.value));
  });
  return menu;
}

/** @param {Playlist} playlist */
function buildTimeline(playlist) {
  const slider = buildElement("input", { type: "range", "aria-label": translate("audio_position") });
  const [elapsed, length] = [buildElement("span"), buildElement("span")];
  slider.addEventListener("input", () => playlist.seek(Number(slider.value)));
  playlist.addEventListener("change", () => {
    const { seconds, duration } = playlist;
    slider.disabled = !duration;
    slider.max = String(Math.floor(duration));
    slider.value = String(seconds);
    slider.setAttribute("aria-valuetext", clockTime(seconds));
    elapsed.textContent = clockTime(seconds);
    length.textContent = duration ? clockTime(duration) : "–:––";
  });
  return buildElement("div", { class: "timeline" }, elapsed, slider, length);
}

/** @param {Playlist} playlist */
function buildTransport(playlist) {
  const skip = (/** @type {number} */ sign) => () => playlist.seek(playlist.seconds + sign * skipSeconds);
  const toggle = buildSignButton("toggle", translate("play"), () => playlist.toggle());
  const [back, forward] = [
    buildSignButton("rewind", translate("audio_back", { count: skipSeconds }), skip(-1)),
    buildSignButton("forward", translate("audio_forward", { count: skipSeconds }), skip(1)),
  ];
  back.dataset.seconds = forward.dataset.seconds = String(skipSeconds);
  const previous = buildSignButton("previous", translate("audio_previous"), () => playlist.skipChapters(-1));
  const next = buildSignButton("next", translate("audio_next"), () => playlist.skipChapters(1));
  previous.hidden = next.hidden = playlist.chapters.length < 2;
  playlist.addEventListener("change", () => {
    toggle.title = translate(playlist.audio.paused ? "play" : "audio_pause");
    toggle.setAttribute("aria-label", toggle.title);
    toggle.classList.toggle("playing", !playlist.audio.paused);
    previous.disabled = playlist.chapterIndex === 0;
    next.disabled = playlist.chapterIndex === playlist.chapters.length - 1;
  });
  return buildElement("div", { class: "transport" }, previous, back, toggle, forward, next);
}

/**
 * Of several tracks, each one's download moves here from among the book's buttons.
 * @param {Playlist} playlist
 */
function buildTrackList(playlist) {
  const { chapters, tracks } = playlist;
  const rows = chapters.map(({ title, track, start }, index) => {
    const row = buildElement("li", {}, buildButton("track", title, () => playlist.playChapter(index)));
    const { link, marks } = tracks[track];
    if (tracks.length > 1 && track !== chapters[index - 1]?.track) {
      link.className = "file";
      link.setAttribute("aria-label", `${link.textContent}: ${title}`);
      link.replaceChildren(...link.children);
      row.append(link);
    } else if (marks.length) {
      row.append(buildElement("small", { class: "start" }, clockTime(start)));
    }
    return row;
  });
  const list = buildElement("ol", { class: "tracks", "aria-label": translate("audio_tracks") }, ...rows);
  playlist.addEventListener("change", () => {
    const current = rows[playlist.chapterIndex];
    if (current.hasAttribute("aria-current")) return;
    for (const row of rows) row.removeAttribute("aria-current");
    current.setAttribute("aria-current", "true");
    list.scrollTop = current.offsetTop - current.offsetHeight;
  });
  return list;
}

/**
 * @param {Playlist} playlist
 * @param {HTMLElement[]} tools
 * @param {HTMLElement} bookmarks
 */
export function buildAudioPlayer(playlist, tools, bookmarks) {
  const title = buildElement("p", { dir: "auto" });
  playlist.addEventListener("change", () => {
    title.textContent = playlist.chapters[playlist.chapterIndex].title;
  });
  return buildElement(
    "section",
    { class: "player", id: "listen", "aria-label": translate("audio_player") },
    playlist.audio,
    buildElement("div", { class: "now" }, title, buildSpeedMenu(playlist)),
    buildTimeline(playlist),
    buildTransport(playlist),
    buildElement("div", { class: "tools" }, ...tools),
    bookmarks,
    playlist.chapters.length > 1 ? buildTrackList(playlist) : ""
  );
}
