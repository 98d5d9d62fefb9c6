import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { clockTime } from "./10-tracks.js";

const sleepMinutes = [5, 15, 30, 45, 60];
/** The sound fades over the last so many. */
const fadingSeconds = 10;

/**
 * A menu that pauses the book after some minutes of listening, or at the end of the chapter.
 * @param {import("./20-playlist.js").Playlist} playlist
 */
export function buildSleepTimer(playlist) {
  const { audio } = playlist;
  const running = Object.assign(new Option("", "running"), { hidden: true });
  const menu = buildElement(
    "select",
    { "aria-label": translate("audio_sleep") },
    new Option(translate("audio_sleep_off"), ""),
    running,
    ...sleepMinutes.map((count) => new Option(translate("audio_sleep_minutes", { count }), String(count))),
    new Option(translate("audio_sleep_chapter"), "chapter")
  );
  let secondsLeft = 0;
  let countedAt = 0;
  let lastChapter = -1;

  const ring = () => {
    menu.value = "";
    audio.pause();
    audio.volume = 1;
  };
  const showTimeLeft = () => {
    // An open menu closes in some browsers when its text changes.
    if (!running.text || document.activeElement !== menu) running.text = clockTime(Math.ceil(secondsLeft));
  };
  menu.addEventListener("change", () => {
    audio.volume = 1;
    lastChapter = playlist.chapterIndex;
    secondsLeft = 60 * Number(menu.value);
    if (!secondsLeft) return;
    countedAt = Date.now();
    running.text = "";
    showTimeLeft();
    menu.value = running.value;
    menu.blur();
  });
  audio.addEventListener("play", () => (countedAt = Date.now()));
  playlist.addEventListener("seek", () => (lastChapter = playlist.chapterIndex));
  playlist.addEventListener("change", () => {
    if (!audio.paused && menu.value === "chapter" && playlist.chapterIndex !== lastChapter) ring();
  });
  // The audio's own events keep coming on a locked phone, where timers are held back.
  audio.addEventListener("timeupdate", () => {
    if (audio.paused || menu.value !== running.value) return;
    secondsLeft -= (Date.now() - countedAt) / 1000;
    countedAt = Date.now();
    if (secondsLeft <= 0) return ring();
    audio.volume = Math.min(secondsLeft / fadingSeconds, 1);
    showTimeLeft();
  });
  return menu;
}
