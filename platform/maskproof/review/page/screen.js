// Opens documents, moves among their marks, and keeps the panes up to date.

import { byId, toast } from "./dom.js";
import { Offsets } from "./offsets.js";
import { findMatches, highlightMatches } from "./search.js";
import * as server from "./server.js";
import { rowsOf, state } from "./state.js";
import { TextView, reveal } from "./text.js";

export const textView = new TextView(byId("text"));
// main.js says here how each pane is drawn, since their buttons need the commands.
export const panes = { queues() {}, choice() {}, about() {} };

let waiting = Promise.resolve();

// Runs the reader's commands one after another, so that a quick key meets the page that it was meant for.
export function inTurn(work) {
  waiting = waiting.then(work).catch((error) => toast(error.message, { failed: true }));
}

export async function openDocument(row) {
  const shown = await server.get("document", { row });
  Object.assign(state, { text: shown.text, offsets: new Offsets(shown.text), mark: null, selection: null, onlyHere: false });
  textView.open(shown.text);
  byId("scroller").scrollTop = 0;
  byId("scroller").focus();
  document.body.classList.remove("drawer");
  history.replaceState(null, "", `#${state.queue}/${row}`);
  show(shown.view);
  findMatches(textView);
  panes.queues();
  // It only saves time later, so its failure is of no interest.
  server.get("prepare", { row }).catch(() => {});
}

// Shows how the open document stands now, and stays on the mark at `place` if there is one.
export function show(view, place = state.mark) {
  const isSame = state.view?.row === view.row;
  for (const mark of view.marks) {
    mark.start = state.offsets.toUnits(mark.start);
    mark.end = state.offsets.toUnits(mark.end);
  }
  state.view = view;
  state.read[view.read ? "add" : "delete"](view.row);
  textView.draw(view.marks);
  if (isSame) highlightMatches(textView);
  state.mark = (place && view.marks.find((mark) => mark.end > place.start && mark.start < place.end)) ?? null;
  textView.outline(state.mark);
  panes.about();
  panes.choice();
}

export function goTo(mark) {
  getSelection().removeAllRanges();
  Object.assign(state, { mark, selection: null, onlyHere: false });
  const node = textView.outline(mark);
  panes.choice();
  if (node) reveal(node);
}

// The next mark that passes a test, going round the end. `step` is 1 or -1.
export function markAfter(step, wanted = () => true) {
  const from = state.selection ?? state.mark;
  const marks = state.view.marks.filter(wanted);
  if (step < 0) marks.reverse();
  const isPast = (mark) => step * (mark.start - from.start || mark.end - from.end) > 0;
  return (from && marks.find(isPast)) ?? marks[0] ?? null;
}

// Takes the reader's selection, if there is one, as what the next decision is about.
export function followSelection() {
  const selection = textView.selection();
  if (selection?.start === state.selection?.start && selection?.end === state.selection?.end) return;
  state.selection = selection;
  if (selection) state.mark = null;
  textView.outline(state.mark);
  panes.choice();
}

export async function turnTo(queue) {
  state.queue = queue;
  const rows = rowsOf(queue);
  const row = rows.find((each) => !state.read.has(each)) ?? rows[0];
  const wasOpen = document.body.classList.contains("drawer");
  if (row === undefined) panes.queues();
  else await openDocument(row);
  document.body.classList.toggle("drawer", wasOpen);
}

export async function refreshProgress() {
  state.progress = await server.get("progress");
  state.read = new Set(state.progress.read);
  panes.queues();
}

let counting;

// Counting can wait until the reader pauses.
export function refreshProgressSoon() {
  clearTimeout(counting);
  counting = setTimeout(() => refreshProgress().catch(() => {}), 400);
}
