// What is shown around the text: its heading, notices above it, and its history below.

import { button, byId, element, fill } from "./dom.js";
import { needsDeciding, state } from "./state.js";
import { counted, describe, quoted, sentence } from "./wording.js";

const LATEST = 50;

// `dismiss` takes a finding, and `undo` a decision's id.
export function drawAbout({ dismiss, undo, flag }) {
  const view = state.view;
  byId("name").textContent = view.id;
  byId("status").textContent = status(view);
  byId("read").disabled = !view.reviewable;
  fill(byId("notices"), problems(view), view.elsewhere.map((finding) => elsewhere(finding, dismiss)), attacks(view));
  fill(
    byId("about"),
    view.reviewable && !view.flagged && button("Report a leak that no mask can mend", "F", flag),
    view.history.length > 0 && element("h3", {}, "Decisions"),
    element("ul", {}, view.history.slice(-LATEST).reverse().map((entry) => decided(entry, undo))),
  );
}

function status(view) {
  const open = view.marks.filter(needsDeciding).length + view.elsewhere.length;
  const parts = [
    view.read && "✓ Read",
    counted(view.marks.filter((mark) => mark.kind === "mask").length, "mask"),
    open && `${open} to decide`,
    view.documents_in_matter > 1 && `one of ${view.documents_in_matter} in its matter`,
  ];
  return parts.filter(Boolean).join(" · ");
}

const notice = (tone, ...content) => element("div", { class: `notice ${tone}` }, content);

function problems(view) {
  const earlier = view.outdated.map((entry) => element("li", {}, describe(entry, state.run.types)));
  if (earlier.length) {
    return notice(
      "suspect",
      element("b", {}, "This text has changed since it was corrected. "),
      "Words that were masked then still are. Make the other corrections again if they still hold, and mark it as read. Until then it is held back.",
      element("ul", {}, earlier),
    );
  }
  return [
    view.problem && notice("leak", element("b", {}, "Unscored. "), view.problem),
    view.flagged && notice("leak", "A reader has reported a leak that no mask can mend."),
  ];
}

function elsewhere(finding, dismiss) {
  const place = finding.place === "text" ? "In what replaces the text" : `Outside the text (${finding.place})`;
  return notice(
    finding.level,
    element("b", {}, `${place}: `),
    `${quoted(finding.quote)}. ${sentence(finding.reason)} `,
    button("Dismiss", finding === state.view.elsewhere[0] && "D", () => dismiss(finding)),
  );
}

function attacks(view) {
  if (!view.attacks.length) return null;
  const people = [...new Set(view.attacks.map((attack) => attack.person))];
  const evidence = view.attacks.map((attack) => [
    element("p", {}, element("b", {}, attack.person), `. ${attack.how}`),
    attack.terms.length > 0 && element("p", { class: "soft" }, `Clues: ${attack.terms.join(", ")}`),
    attack.passage && element("blockquote", { dir: "auto" }, attack.passage),
  ]);
  const summary = element("summary", {}, `An attack found ${people.join(", ")} `, element("kbd", {}, "E"));
  return element("details", { id: "evidence", class: "notice clue", open: byId("evidence")?.open }, summary, evidence);
}

function decided(entry, undo) {
  return element("li", {}, element("span", {}, describe(entry, state.run.types)), button("Undo", "", () => undo(entry.id)));
}
