// Draws a document with its marks, and maps selections to offsets. All offsets are UTF-16 units.
// The text is cut into blocks, and a decision redraws only those whose marks have changed.

import { element } from "./dom.js";
import { countBefore } from "./offsets.js";

// A line, or as many whole sentences of a very long one as fit.
const BLOCK = /[^\n]{0,3000}(?:\n\s*\n|\n|$)|[^\n]{1,3000}[.!?] |[^\n]{1,3000} |[^\n]{1,3000}/gu;

export class TextView {
  constructor(root) {
    this.root = root;
    this.open("");
  }

  open(text) {
    this.text = text;
    this.blocks = Array.from(text.matchAll(BLOCK))
      .filter((match) => match[0])
      .map((match, number) => ({
        start: match.index,
        end: match.index + match[0].length,
        node: element("p", { "data-block": number, dir: "auto" }),
        drawn: null,
      }));
    const all = document.createDocumentFragment();
    for (const block of this.blocks) all.append(block.node);
    this.root.replaceChildren(all);
  }

  // The marks are sorted, and none overlaps another.
  draw(marks) {
    const inBlocks = this.blocks.map(() => []);
    for (const mark of marks) {
      const last = this.blockAt(Math.max(mark.start, mark.end - 1));
      for (let at = this.blockAt(mark.start); at <= last; at++) inBlocks[at].push(mark);
    }
    this.blocks.forEach((block, at) => {
      const look = inBlocks[at].map((m) => [m.start, m.end, m.kind, m.tag, m.accepted, m.added]).join();
      if (look !== block.drawn) this.drawBlock(block, inBlocks[at]);
      block.drawn = look;
    });
  }

  drawBlock(block, marks) {
    const pieces = [];
    let position = block.start;
    for (const mark of marks) {
      const start = Math.max(mark.start, position);
      const end = Math.max(start, Math.min(mark.end, block.end));
      const classes = [mark.kind, mark.accepted && "accepted", mark.added && "added"];
      const attributes = {
        class: classes.filter(Boolean).join(" "),
        "data-start": mark.start,
        "data-tag": mark.end <= block.end ? mark.tag : undefined,
      };
      pieces.push(this.text.slice(position, start), element("mark", attributes, this.text.slice(start, end)));
      position = end;
    }
    block.node.replaceChildren(...pieces, this.text.slice(position, block.end));
  }

  blockAt(offset) {
    return Math.min(this.blocks.length - 1, countBefore(this.blocks, (block) => block.end > offset));
  }

  // Outlines one mark, or none, and gives its first piece.
  outline(mark) {
    for (const old of this.root.querySelectorAll(".current")) old.classList.remove("current");
    const pieces = mark ? this.root.querySelectorAll(`mark.${mark.kind}[data-start="${mark.start}"]`) : [];
    for (const piece of pieces) piece.classList.add("current");
    return pieces[0];
  }

  // What the reader has selected of the text, or null.
  selection() {
    const selection = getSelection();
    if (selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(this.root)) return null;
    const range = selection.getRangeAt(0);
    const start = this.offsetOf(range.startContainer, range.startOffset);
    const end = this.offsetOf(range.endContainer, range.endOffset);
    return this.text.slice(start, end).trim() ? { start, end } : null;
  }

  offsetOf(node, within) {
    const holder = (node instanceof Element ? node : node.parentElement).closest("[data-block]");
    const block = holder && this.blocks[holder.dataset.block];
    const before = document.createRange();
    before.setStart(holder ?? this.root, 0);
    before.setEnd(node, within);
    return Math.min(this.text.length, (block?.start ?? 0) + before.toString().length);
  }

  rangeOf({ start, end }) {
    const range = document.createRange();
    range.setStart(...this.pointAt(start, this.blockAt(start)));
    range.setEnd(...this.pointAt(end, this.blockAt(end - 1)));
    return range;
  }

  pointAt(offset, at) {
    const walker = document.createTreeWalker(this.blocks[at].node, NodeFilter.SHOW_TEXT);
    let left = offset - this.blocks[at].start;
    while (walker.nextNode() && left > walker.currentNode.length) left -= walker.currentNode.length;
    return [walker.currentNode, left];
  }

  select(place) {
    const range = this.rangeOf(place);
    getSelection().removeAllRanges();
    getSelection().addRange(range);
    reveal(range.startContainer.parentElement, range);
  }
}

// Scrolls only if need be, so that the page stays still under the reader's eyes.
export function reveal(node, target = node) {
  const scroller = node.closest("#scroller");
  const frame = scroller.getBoundingClientRect();
  const box = target.getBoundingClientRect();
  if (box.top < frame.top + 20 || box.bottom > frame.bottom - 60) {
    scroller.scrollTop += box.top - frame.top - frame.height / 3;
  }
}
