// The server counts code points. A browser counts UTF-16 units, of which an emoji has two.

// How many of some sorted items come before the first for which `isPast` holds.
export function countBefore(items, isPast) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

export class Offsets {
  constructor(text) {
    const pairs = text.matchAll(/[\u{10000}-\u{10ffff}]/gu);
    this.pairsInUnits = Array.from(pairs, (pair) => pair.index);
    this.pairsInPoints = this.pairsInUnits.map((unit, earlier) => unit - earlier);
  }

  toUnits(point) {
    return point + countBefore(this.pairsInPoints, (pair) => pair >= point);
  }

  toPoints(unit) {
    return unit - countBefore(this.pairsInUnits, (pair) => pair >= unit);
  }
}
