// All that the page knows. Offsets here are UTF-16 units.

export const state = {
  // Of the run: its overview, and how far the reading has come.
  run: null,
  progress: null,
  read: new Set(),
  // The queue that is shown, and the rows that a search of all documents found.
  queue: "flagged",
  found: null,
  // The open document.
  view: null,
  text: "",
  offsets: null,
  // What the next decision is about: a mark, or else a selection.
  mark: null,
  selection: null,
  onlyHere: false,
  // The decisions made in this tab, latest last.
  made: [],
};

export const wordsOf = (place) => state.text.slice(place.start, place.end);

export const needsDeciding = (mark) => mark.kind === "leak" || mark.kind === "suspect";

export const entityOf = (mark) => state.view.entities.find((entity) => entity.key === mark.entity);

export function rowsOf(queue) {
  if (queue === "found") return state.found ?? [];
  return state.run.queues[queue];
}
