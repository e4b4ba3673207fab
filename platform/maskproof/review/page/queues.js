// The left pane: the queues, and what the sample shows so far.

import { button, byId, element, fill } from "./dom.js";
import { rowsOf, state } from "./state.js";
import { counted, number, percent } from "./wording.js";

const NAMES = { flagged: "Flagged", sample: "Sample", all: "All", found: "Found" };
// A queue may hold a million documents, so only so many on each side of the open one are listed.
const AROUND = 60;

export const queueNames = () => Object.keys(NAMES).filter((name) => name !== "found" || state.found);

// `open` takes a row, and `turnTo` the name of a queue.
export function drawQueues({ open, turnTo }) {
  const tabs = queueNames().map((name) =>
    button(NAMES[name], "", () => turnTo(name), { "aria-pressed": String(name === state.queue) }),
  );
  fill(byId("tabs"), tabs);
  fill(byId("standing"), state.queue === "sample" ? sampleStanding() : queueStanding());
  drawList(open);
}

function drawList(open) {
  const rows = rowsOf(state.queue);
  const first = Math.max(0, rows.indexOf(state.view?.row) - AROUND);
  const last = Math.min(rows.length, first + 2 * AROUND);
  const more = (label, row) => element("li", {}, button(label, "", () => open(row), { class: "more" }));
  fill(
    byId("queue"),
    first > 0 && more(`${number(first)} earlier`, rows[first - 1]),
    rows.slice(first, last).map((row, place) => item(row, first + place, open)),
    last < rows.length && more(`${number(rows.length - last)} more`, rows[last]),
  );
  byId("queue").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function item(row, place, open) {
  const read = state.read.has(row);
  const reasons = state.queue === "flagged" && state.run.reasons.get(row).join("; ");
  const content = [
    element("span", { class: read ? "place done" : "place" }, read ? "✓" : number(place + 1)),
    element("span", {}, element("bdi", {}, state.run.ids[row]), reasons && element("small", {}, reasons)),
  ];
  const current = row === state.view?.row && "true";
  return element("li", {}, element("button", { click: () => open(row), "aria-current": current }, content));
}

function bar(done, total) {
  return element("progress", { value: done, max: Math.max(total, 1), "aria-label": "Progress" });
}

function queueStanding() {
  const rows = rowsOf(state.queue);
  const read = rows.filter((row) => state.read.has(row)).length;
  const purposes = {
    flagged: rows.length ? "Documents in which the checks found something, worst first." : "The checks flagged nothing. Only the sample can show what they missed.",
    all: "Every document, in the order of the input.",
    found: "Documents that hold your words. The search stops at 100.",
  };
  return [
    element("p", { class: "figure" }, `${number(read)} of ${number(rows.length)} read`),
    bar(read, rows.length),
    element("p", { class: "soft" }, purposes[state.queue]),
  ];
}

function sampleStanding() {
  if (!state.progress) return element("p", { class: "soft" }, "Counting…");
  const { size, leaks, ceiling, rate, still_to_read: toRead } = state.progress;
  const waiting = rowsOf("sample").slice(size).some((row) => state.read.has(row));
  return [
    element("p", { class: toRead === 0 ? "figure met" : "figure" }, ceiling === null ? "Nothing shown yet" : `At most ${percent(ceiling)} may leak`),
    bar(size, toRead === null ? rowsOf("sample").length : size + toRead),
    element("p", {}, whatRemains(toRead, rate)),
    size > 0 && element("p", { class: "soft" }, `${counted(size, "document")} read in order; ${leaks ? number(leaks) : "none"} leaked before correction. The limit has 95% confidence.`),
    size === 0 && element("p", { class: "soft" }, "These are in random order. What you find in them shows how often the unread ones leak."),
    waiting && element("p", { class: "soft" }, `Number ${number(size + 1)} is next. Those read after it count once it is read.`),
  ];
}

function whatRemains(toRead, rate) {
  if (toRead === 0) return `That is within the goal of ${percent(rate)}.`;
  if (toRead === null) return `Reading alone cannot show ${percent(rate)}: too many known leaks are not mended.`;
  return `Read ${number(toRead)} more to show at most ${percent(rate)}, if no more of them leak.`;
}
