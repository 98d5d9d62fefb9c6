import { linkTo, rowsOf } from "../parts/books.js";
import { element, heading } from "../parts/elements.js";
import { describeProblem } from "../parts/messages.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";
import { offerOCR } from "./scans.js";

/** @param {(EditorProblem & { book: EditorBook | null })[]} problems Each is shown with a link to its book. */
export function listProblems(problems) {
  return rowsOf(
    problems.map((problem) => element("div", {}, problem.book && linkTo(problem.book), describeProblem(problem)))
  );
}

/** @type {EditorPage} */
export const page = {
  name: "problems",
  icon: "M12 4 3 20h18zM12 10v5m0 2.5v.01",
  async render() {
    const { problems, total } = await ask("problems");
    const summary = total > 0 ? translate("problem_count", { count: total }) : translate("no_problems");
    return [heading(translate("page_problems"), summary), await offerOCR(), listProblems(problems)];
  },
};
