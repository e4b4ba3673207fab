// Starts the page, and joins its parts.

import { drawAbout } from "./about.js";
import { drawChoice } from "./choice.js";
import * as decisions from "./decisions.js";
import { byId, element, fill } from "./dom.js";
import { commandsFor, listenToKeys } from "./keys.js";
import { drawQueues } from "./queues.js";
import * as screen from "./screen.js";
import { findMatches } from "./search.js";
import * as server from "./server.js";
import { rowsOf, state } from "./state.js";

const queued = (work) => (argument) => screen.inTurn(() => work(argument));

async function loadRun() {
  const overview = await server.get("overview");
  state.run = {
    ...overview,
    types: overview.types.map(([label, name]) => ({ label, name })),
    reasons: new Map(overview.flagged),
    queues: {
      flagged: overview.flagged.map(([row]) => row),
      sample: overview.sample,
      all: overview.ids.map((_, row) => row),
    },
  };
  byId("run").textContent = overview.name;
}

function joinPanes(commands) {
  screen.panes.queues = () => drawQueues({ open: queued(screen.openDocument), turnTo: queued(screen.turnTo) });
  screen.panes.choice = () => drawChoice(commands);
  screen.panes.about = () => drawAbout({ dismiss: queued(decisions.dismiss), undo: queued(decisions.undo), flag: commands.flag.run });
  for (const control of document.querySelectorAll("[data-command]")) {
    control.addEventListener("click", commands[control.dataset.command].run);
  }
}

function writeHelp(commands) {
  const rows = Object.values(commands).filter(({ key }) => !/\d/.test(key)).map(({ key, label }) => [
    element("dt", {}, element("kbd", {}, key.length === 1 ? key.toUpperCase() : key)),
    element("dd", {}, label),
  ]);
  fill(byId("keys"), rows, element("dt", {}, element("kbd", {}, "0–9")), element("dd", {}, "Mask as, or change to, another type"));
  const effect = state.run.mends ? "The next release has them" : "Another tool made this release, so they cannot change it. The next audit counts them";
  byId("applying").textContent = `${effect} if it is run with corrections.path=${state.run.file}`;
}

function listenToPointer() {
  byId("text").addEventListener("click", (event) => {
    if (screen.textView.selection()) return;
    const node = event.target.closest("mark");
    const isClicked = (mark) => node?.classList.contains(mark.kind) && mark.start === Number(node.dataset.start);
    screen.goTo(state.view.marks.find(isClicked) ?? null);
  });
  document.addEventListener("selectionchange", screen.followSelection);
  // Pressing a button must not take away the selection that it is to act on.
  for (const pane of [byId("side"), document.querySelector(".heading")]) {
    pane.addEventListener("mousedown", (event) => event.preventDefault());
  }
  byId("search").addEventListener("input", () => findMatches(screen.textView));
}

// Another tab may have decided things meanwhile.
async function catchUp() {
  screen.show((await server.get("document", { row: state.view.row })).view);
  screen.refreshProgressSoon();
}

async function openFirst() {
  const [queue, row] = location.hash.slice(1).split("/");
  if (Object.hasOwn(state.run.queues, queue) && state.run.ids[row] !== undefined) {
    state.queue = queue;
    return screen.openDocument(Number(row));
  }
  const hasUnread = (name) => rowsOf(name).some((each) => !state.read.has(each));
  return screen.turnTo(["flagged", "sample"].find(hasUnread) ?? "all");
}

screen.inTurn(async () => {
  await loadRun();
  await screen.refreshProgress();
  const commands = commandsFor(state.run.types);
  joinPanes(commands);
  writeHelp(commands);
  await openFirst();
  listenToKeys(commands);
  listenToPointer();
  window.addEventListener("focus", queued(catchUp));
});
