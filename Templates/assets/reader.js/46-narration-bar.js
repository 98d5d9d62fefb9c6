import { buildIconButton } from "../annotations.js/30-panels.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { languageName, siteLanguage, translate } from "../site.js/10-translation.js";
import { buildElement, selectOne } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";
import { Narrator, languageOfChapter } from "./45-narrator.js";

const speechRates = [0.75, 1, 1.25, 1.5, 1.75, 2];
/** In milliseconds. Some browsers list their voices only after they have been asked. */
const longestWaitForVoices = 1500;

export const canReadAloud = "speechSynthesis" in window && "Segmenter" in Intl;

/**
 * Only those on the device, since the others send the text to another host.
 * @param {string} language
 */
async function voicesFor(language) {
  if (!speechSynthesis.getVoices().length) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, longestWaitForVoices);
    });
  }
  const voices = speechSynthesis.getVoices().filter(({ lang, localService }) =>
    localService && lang.toLowerCase().split(/[-_]/)[0] === language);
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    2 * Number(voice.default) + Number(voice.lang === navigator.language);
  return voices.sort((a, b) => rank(b) - rank(a));
}

/**
 * A phone stops speaking when its screen locks.
 * @param {Narrator} narrator
 */
function keepScreenOn(narrator) {
  /** @type {Promise<{release(): void} | void> | null} */
  let lock = null;
  narrator.addEventListener("change", () => {
    if (narrator.isPlaying) lock = lock || navigator.wakeLock?.request("screen").catch(console.debug) || null;
    else if (lock) {
      lock.then((held) => held && held.release());
      lock = null;
    }
  });
}

/**
 * The button that begins reading aloud, whose controls then lie over the top bar.
 * @param {import("./37-reader.js").Reader} reader
 */
export function buildNarrationButton(reader) {
  /** @type {SpeechSynthesisVoice[]} */
  let voices = [];
  const voiceMenu = buildElement("select", { "aria-label": translate("reader_voice") });
  const rates = speechRates.map((value) => buildElement("option", { value }, `${value.toLocaleString(siteLanguage)}×`));
  const rateMenu = buildElement("select", { "aria-label": translate("audio_speed") }, ...rates);
  const chosenVoice = () => ({ voice: voices[voiceMenu.selectedIndex], rate: Number(rateMenu.value) });
  const narrator = new Narrator(reader, chosenVoice);
  const toggle = buildIconButton("pause", "", () => (narrator.isPlaying ? narrator.pause() : narrator.play()));
  const close = () => {
    narrator.stop();
    bar.hidden = true;
    button.focus();
  };
  const bar = buildElement(
    "section",
    { class: "hb-bar hb-top hb-tool hb-narration", "aria-label": translate("reader_aloud"), hidden: "" },
    voiceMenu,
    rateMenu,
    buildIconButton("previous", translate("reader_previous_sentence"), () => narrator.moveBy(-1)),
    toggle,
    buildIconButton("next", translate("reader_next_sentence"), () => narrator.moveBy(1)),
    buildIconButton("close", translate("close"), close)
  );
  selectOne(".hb-top")?.after(bar);

  const voiceKey = () => `voice_${languageOfChapter(reader.chapter)}`;
  voiceMenu.addEventListener("change", () => savePreference(voiceKey(), voiceMenu.value));
  rateMenu.addEventListener("change", () => savePreference("speech_rate", Number(rateMenu.value)));
  bar.addEventListener("change", () => narrator.moveBy(0));
  bar.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  narrator.addEventListener("change", () => {
    toggle.dataset.icon = narrator.isPlaying ? "pause" : "play";
    toggle.title = translate(narrator.isPlaying ? "audio_pause" : "play");
    toggle.setAttribute("aria-label", toggle.title);
  });
  // Speech outlives the page in some browsers.
  addEventListener("pagehide", () => narrator.pause());
  keepScreenOn(narrator);

  const button = buildIconButton("speech", translate("reader_aloud"), async () => {
    const language = languageOfChapter(reader.chapter);
    voices = await voicesFor(language);
    if (!voices.length) return showNotice(translate("reader_no_voice", { language: languageName(language) }));
    voiceMenu.replaceChildren(...voices.map(({ name }) => new Option(name)));
    voiceMenu.value = chosenPreference(voiceKey(), voices.map(({ name }) => name));
    rateMenu.value = String(chosenPreference("speech_rate", speechRates, 1));
    bar.hidden = false;
    narrator.play();
    toggle.focus();
  });
  return button;
}
