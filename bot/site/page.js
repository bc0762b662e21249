// What every page shares.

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
