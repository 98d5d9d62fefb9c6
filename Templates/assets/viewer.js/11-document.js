import { translate } from "../site.js/10-translation.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { loadScript } from "../site.js/13-loading.js";
import { pdfSource } from "./10-ranges.js";

/* global pdfjsLib */

/**
 * Reads the character maps that East Asian fonts name. A site has each in pdf.js's packed form or in Adobe's
 * plain one, while pdf.js's own reader takes only one form for all.
 * @param {string} folder
 */
function characterMapReader(folder) {
  return class {
    /** @param {{name: string}} request */
    async fetch({ name }) {
      /** @type {string[]} */
      const files = await (await fetch(`${folder}files.json`)).json();
      const path = [`cmaps/${name}.bcmap`, `cmaps/${name}.cmap`].find((candidate) => files.includes(candidate));
      if (!path) {
        showNotice(translate("pdf_text_missing"));
        throw new Error(`This site has no character map ${name}`);
      }
      const { BINARY, NONE } = pdfjsLib.CMapCompressionType;
      const cMapData = new Uint8Array(await (await fetch(folder + path)).arrayBuffer());
      return { cMapData, compressionType: path.endsWith(".bcmap") ? BINARY : NONE };
    }
  };
}

/**
 * @param {unknown} error
 * @returns {Promise<void>}
 */
function reportAndWait(error) {
  reportFailure("pdf_interrupted")(error);
  return new Promise((resolve) => setTimeout(resolve, 3000));
}

/**
 * @param {string} address
 * @param {string} folder The address of pdf.js's files.
 * @param {(wasWrong: boolean) => Promise<string>} askPassword
 * @returns {Promise<PDFDocument>}
 */
export async function openPDF(address, folder, askPassword) {
  await loadScript(`${folder}pdf.js`, () => Object(window).pdfjsLib);
  pdfjsLib.GlobalWorkerOptions.workerSrc = `${folder}pdf.worker.js`;
  const task = pdfjsLib.getDocument({
    ...(await pdfSource(address, reportAndWait)),
    // Otherwise a font in the file can run a script in this page (CVE-2024-4367).
    isEvalSupported: false,
    // Errors only: ordinary files draw hundreds of warnings about their fonts.
    verbosity: 0,
    CMapReaderFactory: characterMapReader(folder),
    standardFontDataUrl: `${folder}standard_fonts/`,
  });
  task.onPassword = (answer, reason) =>
    askPassword(reason === pdfjsLib.PasswordResponses.INCORRECT_PASSWORD).then(answer);
  return task.promise;
}
