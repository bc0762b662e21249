// Draws any week of ATLAS over the painted ground. Members' words only ever go in as text.
const NATION = 0, PATRON = 1, ETHOS = 2, POPULATION = 3, ARMY = 4; // The fields of a plot.
const CLOSEST = 2.5; // Regions across the window.
const WEEK_MS = 600;

const figure = document.querySelector(".atlas");
const [svg, slider, layers, playButton, weekLink, caption] = ["svg", "input", "select", ".play", ".week", "figcaption"]
  .map((selector) => figure.querySelector(selector));
const [WIDTH, HEIGHT] = ATLAS.size;
const view = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH };
let chosen = null;
let player = null;

const week = () => ATLAS.weeks[slider.value];
const holderOf = (region, field) => week().plots[region]?.[field] ?? null;

function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}

add(svg, "image", { href: "ground.jpg", width: WIDTH, height: HEIGHT });
const shapes = Object.entries(ATLAS.regions).map(([id, region]) =>
  add(svg, "path", { d: region.outline, class: "region", "data-region": id }));
const [frontiers, arrows, names] = [1, 2, 3].map(() => add(svg, "g", { class: "over" }));

// Drawing.

function drawWeek() {
  const field = layers.selectedIndex;
  for (const shape of shapes) {
    const holder = ATLAS.holders[holderOf(shape.dataset.region, field)];
    shape.setAttribute("fill", holder?.colour ?? "transparent");
    shape.setAttribute("fill-opacity", holder?.played ? 0.32 : 0.15);
    // The chosen one goes on top, or its neighbours would cover its outline.
    if (shape.classList.toggle("chosen", shape.dataset.region === chosen)) frontiers.before(shape);
  }
  drawFrontiers(field);
  drawArrows();
  drawNames();
  describe();
  Object.assign(weekLink, { href: `week-${week().week}.html`, textContent: `Week ${week().week}` });
}

function drawFrontiers(field) {
  frontiers.replaceChildren();
  const between = (which) => ATLAS.edges.filter(([inside, outside]) => holderOf(inside, which) !== holderOf(outside, which));
  const joined = (edges) => edges.map((edge) => edge[2]).join("");
  const lands = grouped(Object.keys(ATLAS.regions), (region) => holderOf(region, field));
  for (const [holder, edges] of grouped(between(field), ([inside]) => holderOf(inside, field))) {
    const clip = add(frontiers, "clipPath", { id: `land-${holder}` });
    add(clip, "path", { d: lands.get(holder).map((region) => ATLAS.regions[region].outline).join("") });
    add(frontiers, "path", {
      d: joined(edges),
      stroke: ATLAS.holders[holder].colour,
      "stroke-width": ATLAS.grain / 7,
      "clip-path": `url(#land-${holder})`,
    });
  }
  add(frontiers, "path", { d: joined(between(NATION)), stroke: "#2b1e18", "stroke-width": ATLAS.grain / 55 });
}

function drawArrows() {
  arrows.replaceChildren();
  const size = ATLAS.grain / 8;
  for (const [outcome, source, target] of week().attacks) {
    if (!ATLAS.regions[source] || !ATLAS.regions[target]) continue;
    const [[x, y], [toX, toY]] = [source, target].map((region) => ATLAS.regions[region].heart);
    const length = Math.hypot(toX - x, toY - y);
    const [tail, tip] = [length * 0.2, length * 0.8];
    const neck = tip - 2 * size;
    const bar = outcome === "held" ? `M${tip} ${-size}h${size / 2}V${size}H${tip}Z` : "";
    add(arrows, "path", {
      d: `M${tail} 0L${neck} ${-size / 2}V${-size * 1.2}L${tip} 0L${neck} ${size * 1.2}V${size / 2}Z${bar}`,
      fill: outcome === "held" ? "#fffaea" : "#b3172b",
      stroke: outcome === "held" ? "#2b1e18" : "#fffaea",
      "stroke-width": size / 6,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
    });
  }
}

// From afar the names are of whoever holds the land, and close up they are of regions.
function drawNames() {
  names.replaceChildren();
  const pixel = view.width / svg.clientWidth;
  const taken = [];
  function write(text, [x, y], size, kind) {
    const box = { x, y, width: text.length * size * 0.7, height: size * 1.1 };
    const meets = (other) =>
      Math.abs(other.x - x) < (other.width + box.width) / 2 && Math.abs(other.y - y) < (other.height + box.height) / 2;
    if (taken.some(meets) || Math.abs(x - view.x) > view.width) return;
    taken.push(box);
    add(names, "text", { x, y: y + size / 3, "font-size": size, class: kind }, text);
  }
  const isClose = ATLAS.grain / pixel > 48;
  const realms = grouped(Object.keys(ATLAS.regions), (region) => holderOf(region, layers.selectedIndex));
  for (const [holder, regions] of [...realms].sort((one, other) => other[1].length - one[1].length)) {
    const { name, played } = ATLAS.holders[holder];
    const [x, y] = middleOf(regions);
    const size = pixel * (isClose ? 15 : Math.min(16, 9 + regions.length / 2));
    if (played || isClose) write(name.slice(0, 24), [x, y - (isClose ? 17 * pixel : 0)], size, "nation");
  }
  for (const [id, region] of isClose ? Object.entries(ATLAS.regions) : []) {
    const crown = week().capitals.includes(Number(id)) ? "★ " : "";
    write(crown + region.name.slice(0, 18), region.heart, 11 * pixel, "place");
  }
}

function middleOf(regions) {
  const hearts = regions.map((region) => ATLAS.regions[region].heart);
  const [x, y] = [0, 1].map((axis) => hearts.reduce((sum, heart) => sum + heart[axis], 0) / hearts.length);
  const away = (heart) => Math.hypot(heart[0] - x, heart[1] - y);
  return hearts.reduce((best, heart) => (away(heart) < away(best) ? heart : best));
}

function describe() {
  if (!chosen) return;
  const link = (text, href) => (href ? Object.assign(document.createElement("a"), { href, textContent: text }) : text);
  const { name, terrain } = ATLAS.regions[chosen];
  const plot = week().plots[chosen];
  caption.replaceChildren(link(name, `region-${chosen}.html`), ` · ${terrain}`, plot ? "" : " · empty");
  for (const [field, words] of [[NATION, "in"], [PATRON, "reveres"], [ETHOS, "follows"]]) {
    const holder = ATLAS.holders[plot?.[field]];
    if (holder) caption.append(` · ${words} `, link(holder.name, holder.page));
  }
  if (plot) caption.append(` · Population ${plot[POPULATION]}`, plot[ARMY] ? ` · Military ${plot[ARMY]}` : "");
}

// Moving about.

function look(x, y, width) {
  const within = (value, least, most) => Math.min(Math.max(value, least), most);
  view.width = within(width, Math.min(WIDTH, CLOSEST * ATLAS.grain), WIDTH);
  const height = (view.width * HEIGHT) / WIDTH;
  view.x = within(x, view.width / 2, WIDTH - view.width / 2);
  view.y = within(y, height / 2, HEIGHT - height / 2);
  svg.setAttribute("viewBox", `${view.x - view.width / 2} ${view.y - height / 2} ${view.width} ${height}`);
  figure.classList.toggle("zoomed", view.width < WIDTH);
  drawNames();
}

const fingers = new Map();
let dragged = 0;

svg.addEventListener("pointerdown", (event) => {
  fingers.set(event.pointerId, event);
  dragged = 0;
});
for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, (event) => fingers.delete(event.pointerId));
svg.addEventListener("pointermove", (event) => {
  const before = fingers.get(event.pointerId);
  if (!before) return;
  fingers.set(event.pointerId, event);
  const other = [...fingers.values()].find((finger) => finger !== event);
  const apart = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
  const pixel = view.width / svg.clientWidth / fingers.size;
  const [across, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
  dragged += Math.hypot(across, down);
  look(view.x - across * pixel, view.y - down * pixel, other ? (view.width * apart(before)) / apart(event) : view.width);
});
svg.addEventListener("click", (event) => {
  if (dragged > 6 || !event.target.dataset.region) return;
  chosen = event.target.dataset.region;
  drawWeek();
});
svg.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return; // A bare wheel scrolls the page.
  event.preventDefault();
  look(view.x, view.y, view.width * 1.005 ** event.deltaY);
});
for (const button of figure.querySelectorAll("[data-zoom]")) {
  button.addEventListener("click", () => {
    const [x, y] = chosen ? ATLAS.regions[chosen].heart : [view.x, view.y];
    look(x, y, view.width / button.dataset.zoom);
  });
}

// The weeks.

function stop() {
  clearInterval(player);
  player = null;
  Object.assign(playButton, { textContent: "▶", ariaLabel: "Play" });
}

playButton.addEventListener("click", () => {
  if (player) return stop();
  if (slider.value === slider.max) slider.value = 0;
  Object.assign(playButton, { textContent: "❚❚", ariaLabel: "Pause" });
  drawWeek();
  player = setInterval(() => {
    slider.stepUp();
    drawWeek();
    if (slider.value === slider.max) stop();
  }, WEEK_MS);
});
for (const control of [slider, layers]) control.addEventListener("input", drawWeek);

// A thing's page opens on its land, in its layer.
function focusOn(thing) {
  const plots = Object.entries(week().plots).filter(([region]) => ATLAS.regions[region]);
  const field = [NATION, PATRON, ETHOS].find((each) => plots.some(([, plot]) => String(plot[each]) === thing));
  if (ATLAS.regions[thing]) chosen = thing;
  else if (field === undefined) return;
  else layers.selectedIndex = field;
  const regions = chosen ? [chosen] : plots.filter(([, plot]) => String(plot[field]) === thing).map(([region]) => region);
  const [xs, ys] = [0, 1].map((axis) => regions.map((region) => ATLAS.regions[region].heart[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const span = Math.max(right - left, ((bottom - top) * WIDTH) / HEIGHT);
  look((left + right) / 2, (top + bottom) / 2, span + 4 * ATLAS.grain);
}

slider.max = ATLAS.weeks.length - 1;
const asked = ATLAS.weeks.findIndex((each) => String(each.week) === figure.dataset.week);
slider.value = asked < 0 ? slider.max : asked;
look(view.x, view.y, view.width);
focusOn(figure.dataset.focus);
drawWeek();
