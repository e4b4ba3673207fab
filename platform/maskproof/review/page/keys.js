// Every command, with its key. Buttons and the help run and list these same ones.

import * as decisions from "./decisions.js";
import { byId, hideToast, toast } from "./dom.js";
import { queueNames } from "./queues.js";
import { followSelection, goTo, inTurn, markAfter, openDocument, panes, textView, turnTo } from "./screen.js";
import { nextMatch, searchedWords } from "./search.js";
import * as server from "./server.js";
import { needsDeciding, rowsOf, state } from "./state.js";

const MAY_REPEAT = ["j", "k", "n", ".", ",", "Enter"];
const TYPE_KEYS = "1234567890t";

function nextOpen() {
  const mark = markAfter(1, needsDeciding);
  if (mark) goTo(mark);
  else toast("No leak or suspect is left to decide.");
}

async function stepDocument(step) {
  const rows = rowsOf(state.queue);
  const row = rows[rows.indexOf(state.view.row) + step];
  if (row === undefined) toast(`This is the ${step > 0 ? "end" : "start"} of the queue.`);
  else await openDocument(row);
}

function nextQueue() {
  const names = queueNames();
  return turnTo(names[(names.indexOf(state.queue) + 1) % names.length]);
}

function toggleOnlyHere() {
  state.onlyHere = !state.onlyHere;
  panes.choice();
}

function togglePreview() {
  byId("preview").setAttribute("aria-pressed", byId("text").classList.toggle("published"));
}

function selectNextMatch() {
  const match = nextMatch();
  if (!match) return;
  byId("scroller").focus();
  textView.select(match);
  followSelection();
}

async function searchAll() {
  if (!searchedWords()) return;
  toast("Searching…");
  state.found = await server.get("search", { words: searchedWords() });
  hideToast();
  await turnTo("found");
}

function close() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.body.classList.remove("drawer");
  byId("scroller").focus();
  hideToast();
  goTo(null);
}

export function commandsFor(types) {
  const table = {
    nextOpen: ["n", "Next suspect", nextOpen],
    next: ["j", "Next highlight", () => goTo(markAfter(1))],
    previous: ["k", "Previous highlight", () => goTo(markAfter(-1))],
    accept: ["a", "Accept", decisions.accept],
    keep: ["x", "Remove a mask, or leave a suspect readable", decisions.keep],
    mask: ["m", "Mask, with the type that it looks like", decisions.maskByLook],
    merge: ["g", "Merge with…", decisions.merge],
    split: ["s", "Split off", decisions.split],
    onlyHere: ["o", "Only here", toggleOnlyHere],
    dismiss: ["d", "Dismiss a finding outside the text", () => decisions.dismiss()],
    flag: ["f", "Report a leak that no mask can mend", decisions.flag],
    read: ["r", "Mark as read, and go on", decisions.markAsRead],
    undo: ["u", "Undo", () => decisions.undo()],
    nextDocument: [".", "Next document", () => stepDocument(1)],
    previousDocument: [",", "Previous document", () => stepDocument(-1)],
    queue: ["q", "Next queue", nextQueue],
    drawer: ["l", "List the queue, on a narrow screen", () => document.body.classList.toggle("drawer")],
    preview: ["v", "Show as published", togglePreview],
    evidence: ["e", "Show the attack's evidence", showEvidence],
    search: ["/", "Search", () => byId("search").select()],
    nextMatch: ["Enter", "Select the next match", selectNextMatch],
    searchAll: ["Shift+Enter", "Search all documents", searchAll],
    help: ["?", "Help", () => byId("help").showModal()],
    close: ["Escape", "Close, or choose nothing", close],
  };
  types.forEach((type, place) => {
    table[`type ${type.label}`] = [TYPE_KEYS[place], type.name, () => decisions.giveType(type.label)];
  });
  const entries = Object.entries(table);
  return Object.fromEntries(entries.map(([name, [key, label, work]]) => [name, { key, label, run: () => inTurn(work) }]));
}

function showEvidence() {
  const evidence = byId("evidence");
  if (!evidence) return toast("No attack found anybody in this document.");
  evidence.open = !evidence.open;
  evidence.scrollIntoView({ block: "nearest" });
}

export function listenToKeys(commands) {
  const byKey = new Map(Object.values(commands).map((command) => [command.key, command]));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target.closest("dialog") || document.querySelector("dialog[open]")) return;
    let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Enter" && event.target.closest("button, summary")) return;
    if (event.target === byId("search") && key !== "Enter" && key !== "Escape") return;
    if (key === "Enter" && event.shiftKey) key = "Shift+Enter";
    if (!byKey.has(key)) return;
    event.preventDefault();
    // A key that is held down must not mark a hundred documents as read.
    if (event.repeat && !MAY_REPEAT.includes(key)) return;
    inTurn(followSelection);
    byKey.get(key).run();
  });
}
