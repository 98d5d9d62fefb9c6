// The fragment says which book is chosen and whether the reader is open, so Back and links work.
// Both functions announce the change as the browser announces Back.

/**
 * @param {string} fragment Without its `#`.
 * @param {"reader" | null} [state] Marks a step into the reader.
 */
export function pushFragment(fragment, state = null) {
  history.pushState(state, "", `#${fragment}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {string} fragment Without its `#`. */
export function replaceFragment(fragment) {
  history.replaceState(null, "", location.href.split("#")[0] + (fragment && `#${fragment}`));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Undoes the step into the reader; a visitor who came by a link has no such step.
 * @param {string} fragment That of the book's details.
 */
export function leaveReaderFragment(fragment) {
  if (history.state === "reader") history.back();
  else replaceFragment(fragment);
}
