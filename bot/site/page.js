// What every page shares.

// A marked template in the reader's language, as its words and its values, which may be links.
const trParts = (template, values = {}) =>
  (WORDS[template] ?? template).split(/\{(\w+)\}/).map((piece, place) => (place % 2 ? values[piece] ?? "" : piece));
const tr = (template, values) => trParts(template, values).join("");

// Back and Forward return to a page as it was left. The browser's own restoring of controls is off.
const recalled = () => history.state;
const remember = (state) => history.replaceState(state, "");

// A link may lead to a line in a folded chapter.
function reveal() {
  const line = document.getElementById(location.hash.slice(1));
  const chapter = line?.closest("details");
  if (chapter) chapter.open = true;
  line?.scrollIntoView();
}

addEventListener("load", reveal);
addEventListener("hashchange", reveal);
