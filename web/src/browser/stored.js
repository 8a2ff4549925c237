// The names of what the page stores. They hold its path, so two copies on one origin keep apart.

/** The path that the app is served under, such as "/games/spider/". */
export const scope = location.pathname.replace(/[^/]*$/, "");

export const DATABASE = `spider-solitaire:${scope}`;
export const STORE = "entries";
/** The entry that holds the view last shown. */
export const VIEW = "view";

/** @param {string} name */
export function localStorageKey(name) {
  return `${DATABASE}:${name}`;
}

/**
 * Local storage holds only what the game can do without, since a browser may refuse it.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // It is refused, or full.
  }
}
