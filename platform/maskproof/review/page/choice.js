// The right pane: the mark or selection at hand, and what can be done with it.

import { button, byId, element, fill } from "./dom.js";
import { entityOf, needsDeciding, state, wordsOf } from "./state.js";
import { counted, quoted, sentence, typeName } from "./wording.js";

const TITLES = { leak: "Leak", suspect: "Suspect", clue: "Clue", kept: "Left readable" };

// `commands` are those of keys.js, by name.
export function drawChoice(commands) {
  const does = (name, attributes) => button(commands[name].label, commands[name].key.toUpperCase(), commands[name].run, attributes);
  let content = nothingChosen(does);
  if (!state.view?.reviewable) content = element("p", { class: "soft" }, "There is nothing to correct here.");
  else if (state.selection) content = selected(commands, does);
  else if (state.mark?.kind === "mask") content = masked(commands, does);
  else if (state.mark) content = unmasked(commands, does);
  fill(byId("choice"), content);
}

function heading(kind, title, place) {
  return [element("p", { class: `kind ${kind}` }, title), element("h3", { dir: "auto" }, quoted(wordsOf(place)))];
}

function nothingChosen(does) {
  const open = state.view?.marks.filter(needsDeciding).length;
  return [
    element("h3", {}, open ? `${counted(open, "place")} to decide` : "Read the text"),
    element("p", {}, "Select any words that still point to a person. Click a highlight to change it."),
    element("div", { class: "buttons" }, open > 0 && does("nextOpen", { class: "primary" }), does("next")),
  ];
}

function selected(commands) {
  return [heading("selected", "Selected", state.selection), types("Mask as", commands), scope(commands)];
}

function unmasked(commands, does) {
  const mark = state.mark;
  return [
    heading(mark.kind, TITLES[mark.kind], mark),
    mark.note && element("p", {}, sentence(mark.note)),
    types("Mask as", commands),
    element("div", { class: "buttons" }, needsDeciding(mark) && button("Leave it readable", "X", commands.keep.run), does("nextOpen")),
    scope(commands),
  ];
}

function masked(commands, does) {
  const mark = state.mark;
  const entity = entityOf(mark);
  const title = [typeName(mark.label, state.run.types), mark.accepted && "accepted", mark.added && "added by a reader"];
  const fuller = entity && entity.name !== wordsOf(mark) ? `, as ${quoted(entity.name)} is` : "";
  return [
    heading("mask", title.filter(Boolean).join(" · "), mark),
    element("p", {}, "Published as ", element("b", {}, mark.tag || "nothing"), `${fuller}.`),
    entity && element("p", { class: "soft wide" }, `${counted(entity.count, "place")} in this matter.`),
    mark.note && element("p", { class: "soft" }, `Why: ${mark.note}.`),
    element("div", { class: "buttons" }, does("accept", { class: "primary" }), button("Remove mask", "X", commands.keep.run), does("merge", { title: "This is the same person as another" }), does("split", { title: "This is somebody else, and needs another stand-in" })),
    types("Change type to", commands),
    scope(commands),
  ];
}

function types(title, commands) {
  const buttons = state.run.types.map((type) => {
    const command = commands[`type ${type.label}`];
    return button(type.name, command.key.toUpperCase(), command.run);
  });
  return [element("h4", {}, title), element("div", { class: "types" }, buttons)];
}

function scope(commands) {
  const box = element("input", { type: "checkbox", checked: state.onlyHere, change: commands.onlyHere.run });
  return element("label", { class: "scope" }, box, " Only here, not wherever these words stand ", element("kbd", {}, "O"));
}
