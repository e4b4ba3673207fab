// How counts, shares and decisions are put into words.

export const number = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// A ceiling is rounded up, so that it is never shown as lower than it is.
export const percent = (share) => `${Math.ceil(share * 10000 - 1e-6) / 100}%`;

export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

export function quoted(words) {
  const letters = [...words.replace(/\s+/g, " ")];
  return `“${letters.slice(0, 80).join("")}${letters.length > 80 ? "…" : ""}”`;
}

export function typeName(label, types) {
  const known = types.find((type) => type.label === label);
  if (known) return known.name;
  return label ? label[0] + label.slice(1).toLowerCase().replaceAll("_", " ") : "Mask";
}

export function describe(entry, types) {
  const words = quoted(entry.quote);
  const type = typeName(entry.label, types).toLowerCase();
  const here = entry.quote && !entry.everywhere && entry.action !== "dismiss" ? " in one place" : "";
  const descriptions = {
    mask: `Masked ${words} as ${type}`,
    keep: `Left ${words} readable`,
    accept: `Accepted the mask on ${words}`,
    retype: `Changed ${words} to ${type}`,
    merge: `Merged ${words} with ${quoted(entry.other)}`,
    split: `Gave ${words} a stand-in of its own`,
    dismiss: `Dismissed ${words}`,
    flag: "Reported a leak that no mask can mend",
    read: "Marked as read",
  };
  return descriptions[entry.action] + here;
}
