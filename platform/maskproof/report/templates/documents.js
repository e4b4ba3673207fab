const cards = [...document.querySelectorAll("details.card")];
const texts = cards.map((card) => card.textContent.toLowerCase());

function setOpen(open) {
  for (const card of cards) card.open = open;
}

function search(words) {
  cards.forEach((card, place) => {
    card.hidden = !texts[place].includes(words);
  });
  const matches = cards.filter((card) => !card.hidden).length;
  document.getElementById("shown").textContent = words ? `${matches} of ${cards.length}` : "";
}

document.getElementById("open").addEventListener("click", () => setOpen(true));
document.getElementById("close").addEventListener("click", () => setOpen(false));
document.getElementById("search").addEventListener("input", (event) => {
  search(event.target.value.trim().toLowerCase());
});
