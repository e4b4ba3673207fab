// A list to choose from, by pointer or by keys.

import { byId, element, fill } from "./dom.js";

const MOST_SHOWN = 100;

// Each option has a `name` and a `detail`. `choose` is called with one, unless the reader cancels.
export function pick(title, options, choose) {
  const filter = byId("picker-filter");
  let shown = [];
  let current = 0;

  function finish(option) {
    byId("picker").close();
    if (option) choose(option);
  }

  function draw() {
    const wanted = filter.value.toLowerCase();
    shown = options.filter((o) => `${o.name} ${o.detail}`.toLowerCase().includes(wanted)).slice(0, MOST_SHOWN);
    current = Math.max(0, Math.min(current, shown.length - 1));
    const items = shown.map((option, place) => {
      const attributes = { click: () => finish(option), "aria-current": place === current && "true" };
      return element("li", {}, element("button", attributes, element("bdi", {}, option.name), element("small", {}, option.detail)));
    });
    fill(byId("picker-options"), items);
    items[current]?.scrollIntoView({ block: "nearest" });
  }

  filter.oninput = draw;
  filter.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      current += step;
      draw();
    } else if (event.key === "Enter") finish(shown[current]);
    else return;
    event.preventDefault();
  };
  filter.value = "";
  byId("picker-title").textContent = title;
  byId("picker").showModal();
  draw();
}
