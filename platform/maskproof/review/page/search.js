// Search within the open document. A match becomes the selection, so keys alone can mask it.

import { byId } from "./dom.js";
import { state } from "./state.js";
import { number } from "./wording.js";

const MOST_HIGHLIGHTED = 500;
let matches = [];
let current = -1;

export const searchedWords = () => byId("search").value.trim();

export function findMatches(textView) {
  const words = searchedWords();
  const pattern = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  const found = words ? state.text.matchAll(new RegExp(pattern, "giu")) : [];
  matches = Array.from(found, (match) => ({ start: match.index, end: match.index + match[0].length }));
  current = -1;
  byId("search-all").hidden = !words;
  byId("matches").textContent = words && `${number(matches.length)} here`;
  highlightMatches(textView);
}

// Older browsers cannot highlight a range. They still step from match to match.
export function highlightMatches(textView) {
  const ranges = matches.slice(0, MOST_HIGHLIGHTED).map((match) => textView.rangeOf(match));
  CSS.highlights?.set("match", new Highlight(...ranges));
}

export function nextMatch() {
  if (!matches.length) return null;
  current = (current + 1) % matches.length;
  byId("matches").textContent = `${number(current + 1)} of ${number(matches.length)}`;
  return matches[current];
}
