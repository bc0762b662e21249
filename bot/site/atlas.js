// Draws any week of ATLAS over the painted ground. Members' words only ever go in as text.
const NATION = 0, PATRON = 1, ETHOS = 2, RACE = 3, POPULATION = 4; // The fields of a plot.
const CLOSEST = 2.5; // Regions across the window.
const WEEK_MS = 600;
const SHIELD = "M-8-8 0-10 8-8V1Q7 7 0 10.5Q-7 7-8 1Z"; // 20 high.

const figure = document.querySelector(".atlas");
const [svg, slider, layers, playButton, weekLink, caption, key] = ["svg", "input", "select", ".play", ".week", "figcaption", ".key"]
  .map((selector) => figure.querySelector(selector));
const [WIDTH, HEIGHT] = ATLAS.size;
const view = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH };
let chosen = null;
let player = null;

// Each week comes with only the places and holders that changed, and inherits the rest.
ATLAS.weeks.forEach((each, number) => {
  for (const facts of ["places", "holders"]) {
    Object.setPrototypeOf(each[facts], ATLAS.weeks[number - 1]?.[facts] ?? null);
  }
});

const week = () => ATLAS.weeks[slider.value];
const holderOf = (region, field) => week().plots[region]?.[field] ?? null;
const regionsNow = () => Object.keys(ATLAS.regions).filter((region) => week().places[region]);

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
const patches = add(svg, "g");
const shapes = Object.entries(ATLAS.regions).map(([id, region]) =>
  add(svg, "path", { d: region.outline, class: "region", "data-region": id }));
const [frontiers, arrows, names] = [1, 2, 3].map(() => add(svg, "g", { class: "over" }));

// Drawing.

function drawWeek() {
  const field = layers.selectedIndex;
  patches.replaceChildren();
  for (const number of week().patches) {
    const [x, y, width, height] = ATLAS.patches[number];
    add(patches, "image", { href: `patch-${number}.webp`, x, y, width, height });
  }
  for (const shape of shapes) {
    shape.setAttribute("display", week().places[shape.dataset.region] ? "inline" : "none");
    const holder = week().holders[holderOf(shape.dataset.region, field)];
    shape.setAttribute("fill", holder?.colour ?? "transparent");
    shape.setAttribute("fill-opacity", holder?.played ? 0.32 : 0.15);
    // The chosen one goes on top, or its neighbours would cover its outline.
    if (shape.classList.toggle("chosen", shape.dataset.region === chosen)) frontiers.before(shape);
  }
  drawFrontiers(field);
  drawArrows();
  drawNames();
  describe();
  drawKey();
  Object.assign(weekLink, { href: week().link[0], textContent: week().link[1] });
}

function drawFrontiers(field) {
  frontiers.replaceChildren();
  const between = (which) => ATLAS.edges.filter(([inside, outside]) =>
    week().places[inside] && holderOf(inside, which) !== holderOf(outside, which));
  const joined = (edges) => edges.map((edge) => edge[2]).join("");
  const lands = grouped(Object.keys(ATLAS.regions), (region) => holderOf(region, field));
  for (const [holder, edges] of grouped(between(field), ([inside]) => holderOf(inside, field))) {
    const clip = add(frontiers, "clipPath", { id: `land-${holder}` });
    add(clip, "path", { d: lands.get(holder).map((region) => ATLAS.regions[region].outline).join("") });
    const { colour, thread, pattern, played } = week().holders[holder];
    const ribbon = add(frontiers, "g", { "clip-path": `url(#land-${holder})` });
    const line = ATLAS.grain / 105;
    const stroke = (paint, width, dashes = []) => add(ribbon, "path", {
      d: joined(edges),
      stroke: paint,
      "stroke-width": width * line,
      "stroke-dasharray": dashes.map((dash) => dash * line).join(" ") || "none",
    });
    stroke(colour, played ? 21 : 10);
    if (played && ATLAS.stitches[pattern]) {
      stroke(thread, 14.5, ATLAS.stitches[pattern]);
      stroke(colour, 7);
    }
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
  const across = ATLAS.grain / pixel;
  const isClose = across > 48;
  const inSight = regionsNow().filter((region) => Math.abs(ATLAS.regions[region].heart[0] - view.x) < view.width);
  const signSize = Math.min(20, Math.max(11, across / 3.5));
  for (const region of across > 15 ? inSight : []) {
    const [x, y] = ATLAS.regions[region].heart;
    drawSigns(region, x, y + (isClose ? 16 : 9) * pixel, signSize * pixel, Math.max(1, Math.floor(across / signSize)));
  }
  const realms = grouped(regionsNow(), (region) => holderOf(region, layers.selectedIndex));
  for (const [holder, regions] of [...realms].sort((one, other) => other[1].length - one[1].length)) {
    const { label, played } = week().holders[holder];
    const [x, y] = middleOf(regions);
    const size = pixel * (isClose ? 15 : Math.min(16, 10 + regions.length / 2));
    if (played || isClose) write(label, [x, y - (isClose ? 17 : 4) * pixel], size, "nation");
  }
  for (const region of isClose ? inSight : []) {
    write(week().places[region].label, ATLAS.regions[region].heart, 12 * pixel, "place");
  }
}

// Its army and then its signs, the most urgent first, as many as there is room for.
function drawSigns(region, x, y, size, most) {
  const army = week().armies[region];
  const signs = [...(army ? ["army"] : []), ...(week().signs[region] ?? [])].slice(0, most);
  signs.forEach((sign, number) => {
    const middle = x + (number - (signs.length - 1) / 2) * size;
    const badge = add(names, "g", { transform: `translate(${middle} ${y}) scale(${size / 20})`, "data-sign": sign });
    if (sign !== "army") return add(badge, "image", { href: `sign-${sign}.webp`, x: -11, y: -11, width: 22, height: 22 });
    const { colour, ink } = week().holders[holderOf(region, NATION)];
    add(badge, "path", { d: SHIELD, fill: colour, stroke: "#2b1e18" });
    add(badge, "text", { y: 4.5, fill: ink, "font-size": army < 10 ? 14 : 11, class: "army" }, Math.min(army, 99));
  });
}

function drawKey() {
  const shown = new Set(Object.values(week().signs).flat());
  key.replaceChildren();
  if (week().partial) key.append(Object.assign(document.createElement("span"), { textContent: tr("The fog hides armies and leaders.") }));
  if (Object.keys(week().armies).length) key.append(Object.assign(document.createElement("span"), { textContent: tr("A shield gives Military") }));
  for (const [sign, meaning] of Object.entries(ATLAS.signs).filter(([each]) => shown.has(each))) {
    const entry = key.appendChild(document.createElement("span"));
    entry.append(Object.assign(document.createElement("img"), { src: `sign-${sign}.webp`, alt: "" }), meaning);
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
  if (!week().places[chosen]) return caption.replaceChildren(tr("There is no land here in Week {week}.", { week: week().week }));
  const { name, terrain } = week().places[chosen];
  const army = week().armies[chosen];
  const plot = week().plots[chosen];
  const [nation, patron, ethos, race] = [NATION, PATRON, ETHOS, RACE]
    .map((field) => week().holders[plot?.[field]])
    .map((holder) => holder && link(holder.name, holder.page));
  const say = (...parts) => caption.append(" · ", ...parts);
  caption.replaceChildren(link(name, `region-${chosen}.html`));
  say(terrain);
  if (!plot) say(tr("empty"));
  if (race) say(race);
  if (nation) say(...trParts("in {nation}", { nation }));
  if (patron) say(...trParts("reveres {patron}", { patron }));
  if (ethos) say(...trParts("follows {ethos}", { ethos }));
  if (plot) say(tr("Population {population}", { population: plot[POPULATION] }));
  if (plot && army) say(tr("Military {military}", { military: army }));
  for (const sign of week().signs[chosen] ?? []) say(ATLAS.signs[sign]);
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
  Object.assign(playButton, { textContent: "▶", ariaLabel: tr("Play the weeks") });
}

playButton.addEventListener("click", () => {
  if (player) return stop();
  if (slider.value === slider.max) slider.value = 0;
  Object.assign(playButton, { textContent: "❚❚", ariaLabel: tr("Pause") });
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
  const field = [NATION, PATRON, ETHOS, RACE].find((each) => plots.some(([, plot]) => String(plot[each]) === thing));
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
if (recalled()) {
  const left = recalled();
  // The site may have been unpacked afresh since, with other weeks and regions.
  [slider.value, layers.selectedIndex, chosen] = [left.week, left.layer, left.chosen in ATLAS.regions ? left.chosen : null];
  look(left.view.x, left.view.y, left.view.width);
} else focusOn(figure.dataset.focus);
drawWeek();
for (const ending of ["click", "change", "pointerup"]) {
  addEventListener(ending, () => remember({ week: slider.value, layer: layers.selectedIndex, chosen, view }));
}
addEventListener("resize", drawNames);
