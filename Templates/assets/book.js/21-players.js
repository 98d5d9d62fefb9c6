import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";

/**
 * Audio and video on another host play in place too, but nothing is asked of that host before Play.
 * @param {HTMLElement} article
 */
function setUpPlayers(article) {
  // audio.js plays all the audio, unless an owner's template leaves it out.
  const playable = selectOne("script[data-player]") ? /^video\// : /^(audio|video)\//;
  const links = selectLinks(".file:not([download])", article).filter(({ type }) => playable.test(type));
  for (const link of links) {
    const button = buildButton(`button${selectOne(".primary", article) ? "" : " primary"}`, translate("play"), () => {
      const tag = link.type.startsWith("audio") ? "audio" : "video";
      const player = buildElement(tag, { src: link.href, controls: "", autoplay: "" });
      player.onerror = () => {
        player.remove();
        button.hidden = false;
        showNotice(translate("cannot_play"));
      };
      selectAll(".details", article)[0].prepend(player);
      player.focus();
      button.hidden = true;
    });
    link.before(button);
  }
}

selectAll("article.book").forEach(setUpPlayers);
