// Searches INDEX, whose rows are a title, a page and a text. Members' words only ever go in as text.
const MOST = 100;
const AROUND = 70;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const rows = INDEX.map(([title, page, text]) => ({ title, page, text, words: folded(`${title} ${text}`) }));
const box = document.querySelector("[type=search]");

function passage(text, word) {
  const start = Math.max(0, folded(text).indexOf(word) - AROUND);
  const end = start + 3 * AROUND;
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

function item(row, word) {
  const link = Object.assign(document.createElement("a"), { href: row.page, textContent: row.title });
  const line = document.createElement("li");
  line.append(link, ` · ${passage(row.text, word)}`);
  return line;
}

function search() {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  const found = words.length ? rows.filter((row) => words.every((word) => row.words.includes(word))) : [];
  const more = found.length > MOST ? `. Here are the first ${MOST}` : "";
  document.getElementById("count").textContent = words.length ? `${found.length} found${more}.` : "";
  document.getElementById("found").replaceChildren(...found.slice(0, MOST).map((row) => item(row, words[0])));
}

box.addEventListener("input", search);
search();
