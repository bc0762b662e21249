// Searches INDEX, with words folded as the bot folds them. Members' words only ever go in as text.
const PAGEFUL = 100;
const AROUND = 12; // Words.
const TYPING_MS = 400;

// Beside a Latin letter, these two Greek ones pass for v and u.
const SMALL_GREEK = /(?<=[A-Za-z])[νυ]|[νυ](?=[A-Za-z])/g;

const folded = (text) => text
  .replace(SMALL_GREEK, (letter) => (letter === "ν" ? "v" : "u"))
  .replace(/[^a-z0-9 ]/gu, (character) => FOLDS[character] ?? character)
  .normalize("NFKD");
const rows = INDEX.map(([label, page, title, text]) => ({ label, page, title, text, words: folded(`${title} ${text}`) }));
const box = document.querySelector("[type=search]");
const [count, list, moreButton] = ["count", "found", "more"].map((id) => document.getElementById(id));
let most = PAGEFUL;
let typing = null;

function passage(text, wanted) {
  const words = text.split(" ");
  const start = Math.max(0, words.findIndex((word) => folded(word).includes(wanted)) - AROUND);
  const end = start + 3 * AROUND;
  return (start ? "…" : "") + words.slice(start, end).join(" ").slice(0, 400) + (end < words.length ? "…" : "");
}

function item(row, word) {
  const link = Object.assign(document.createElement("a"), { href: row.page, textContent: row.title || row.label });
  const rest = [row.title && row.label, passage(row.text, word)].filter(Boolean);
  const line = document.createElement("li");
  line.append(link, ...rest.map((part) => ` · ${part}`));
  return line;
}

function search() {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  const found = words.length ? rows.filter((row) => words.every((word) => row.words.includes(word))) : [];
  count.textContent = words.length ? tr("{count} found.", { count: found.length }) : "";
  list.replaceChildren(...found.slice(0, most).map((row) => item(row, words[0])));
  moreButton.hidden = found.length <= most;
}

const keep = () => remember({ text: box.value, most });

box.addEventListener("input", () => {
  most = PAGEFUL;
  search();
  // Safari limits how often a page may write to its history.
  clearTimeout(typing);
  typing = setTimeout(keep, TYPING_MS);
});
moreButton.addEventListener("click", () => {
  most += PAGEFUL;
  search();
});
addEventListener("click", keep);

if (recalled()) ({ text: box.value, most } = recalled());
else box.focus();
search();
