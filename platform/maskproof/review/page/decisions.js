// What the reader can decide. The page changes only once the server has saved the decision.

import { toast } from "./dom.js";
import { pick } from "./picker.js";
import { goTo, inTurn, markAfter, openDocument, refreshProgress, refreshProgressSoon, show } from "./screen.js";
import * as server from "./server.js";
import { needsDeciding, rowsOf, state, wordsOf } from "./state.js";
import { counted, describe } from "./wording.js";

const countMasks = (view) => view.entities.reduce((total, entity) => total + entity.count, 0);

async function decide(action, place, details = {}) {
  const before = state.view;
  const where = place && { start: state.offsets.toPoints(place.start), end: state.offsets.toPoints(place.end) };
  const request = { row: before.row, digest: before.digest, action, everywhere: !state.onlyHere, ...where, ...details };
  let shown;
  try {
    shown = await server.decide(request);
  } catch (refusal) {
    await server.get("document", { row: before.row }).then((now) => show(now.view), () => {});
    throw refusal;
  }
  getSelection().removeAllRanges();
  Object.assign(state, { selection: null, onlyHere: false });
  show(shown.view, place ?? state.mark);
  refreshProgressSoon();
  const entry = shown.view.history.find((each) => each.id === shown.decision);
  if (!entry) return;
  state.made.push({ row: before.row, id: entry.id });
  const changed = Math.abs(countMasks(shown.view) - countMasks(before));
  toast(`${describe(entry, state.run.types)}${changed > 1 ? ` (${counted(changed, "place")})` : ""}. Saved.`);
}

function currentMask() {
  if (state.mark?.kind !== "mask") throw new Error("Choose a mask first: click one, or press J.");
  return state.mark;
}

// Once a doubt is settled, the next one comes up by itself.
async function settle(action, place, details) {
  const wasInDoubt = !state.selection && needsDeciding(place);
  await decide(action, place, details);
  const next = wasInDoubt && markAfter(1, needsDeciding);
  if (next) goTo(next);
}

export async function giveType(label) {
  const place = state.selection ?? state.mark;
  if (!place) throw new Error("Select some words first, or click a highlight.");
  if (place.kind === "mask") await decide("retype", place, { label });
  else await settle("mask", place, { label });
}

// When in doubt it is a type that counts as a leak.
export function maskByLook() {
  const place = state.selection ?? state.mark;
  if (place?.kind === "mask") throw new Error("That is masked already.");
  const words = place ? wordsOf(place) : "";
  if (words.includes("@")) return giveType("EMAIL");
  return giveType(/\d/.test(words) ? "ID" : "PERSON");
}

export async function keep() {
  if (!state.mark || state.mark.kind === "kept") throw new Error("Choose a mask or a suspect first: click one, or press J.");
  await settle("keep", state.mark);
}

export async function accept() {
  if (!currentMask().accepted) await decide("accept", state.mark);
  const next = markAfter(1, (mark) => needsDeciding(mark) || (mark.kind === "mask" && !mark.accepted));
  if (next) goTo(next);
}

export const split = () => decide("split", currentMask());

export function merge() {
  const mask = currentMask();
  const label = ["EMAIL", "HANDLE"].includes(mask.label) ? "PERSON" : mask.label;
  const others = state.view.entities.filter((entity) => entity.label === label && entity.key !== mask.entity);
  if (!others.length) throw new Error("Nothing else of this type is masked in the matter.");
  const options = others.map((entity) => ({ ...entity, detail: `${entity.tag} · ${counted(entity.count, "place")}` }));
  pick(`“${wordsOf(mask)}” is the same as…`, options, (other) => inTurn(() => decide("merge", mask, { other: other.key })));
}

export async function dismiss(finding = state.view.elsewhere[0]) {
  if (!finding) throw new Error("Nothing outside the text is waiting.");
  await decide("dismiss", null, { place: finding.place, quote: finding.quote });
}

export const flag = () => decide("flag");

let warnedAbout = null;

// An undecided suspect is not a leak, so it must not slip through unseen on a stray key.
export async function markAsRead() {
  const view = state.view;
  const open = view.marks.filter(needsDeciding).length + view.elsewhere.length;
  if (!view.read && open && warnedAbout !== `${view.row} ${open}`) {
    warnedAbout = `${view.row} ${open}`;
    goTo(markAfter(1, needsDeciding));
    toast(`${counted(open, "place")} still to decide. To leave that as it is, mark as read again.`);
    return;
  }
  if (!view.read) await decide("read");
  const rows = rowsOf(state.queue);
  const unread = (row) => !state.read.has(row);
  // Only an unbroken run of the sample counts, so there the first unread document comes next.
  const later = state.queue === "sample" ? undefined : rows.slice(rows.indexOf(view.row) + 1).find(unread);
  const next = later ?? rows.find(unread);
  if (next !== undefined) return openDocument(next);
  await refreshProgress();
  toast("Every document of this queue has been read.");
}

// With no id, it is this tab's latest decision or, failing that, the open document's.
export async function undo(id) {
  if (!id && state.made.length) {
    const latest = state.made.at(-1);
    if (latest.row !== state.view.row) await openDocument(latest.row);
    id = latest.id;
  }
  const entry = id ? state.view.history.find((each) => each.id === id) : state.view.history.at(-1);
  if (entry) await decide("undo", null, { undoes: entry.id });
  state.made = state.made.filter((made) => made.id !== id);
  toast(entry ? `Undone: ${describe(entry, state.run.types)}.` : "There is nothing to undo.");
}
