// Elements are only ever built here, and strings only ever become text. Markup in a document stays text.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== undefined) made.setAttribute(name, value);
  }
  fill(made, ...children);
  return made;
}

// Lists are flattened, and what is false or missing is left out, so `condition && child` works.
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(label, key, click, attributes = {}) {
  return element("button", { click, ...attributes }, label, key && [" ", element("kbd", {}, key)]);
}

let fading;

// A failure stays until the next message, so that nobody goes on in the belief that it was saved.
export function toast(message, { failed = false } = {}) {
  const box = byId("toast");
  box.textContent = message;
  box.className = failed ? "failed" : "";
  box.hidden = false;
  clearTimeout(fading);
  if (!failed) fading = setTimeout(hideToast, 5000);
}

export function hideToast() {
  byId("toast").hidden = true;
}
