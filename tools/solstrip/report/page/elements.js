// What all views are made of. Text from the report only ever becomes text nodes and attribute values.

const report = JSON.parse(document.getElementById("report").textContent);

function element(name, attributes, ...children) {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child);
  }
  return node;
}

const number = new Intl.NumberFormat("en").format;
const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
const nothing = (text) => element("p", { class: "nothing" }, text);
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

// All that the reader has chosen is in the address, so that Back works and a link can be sent.
const chosen = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const address = (state) => "#" + new URLSearchParams(Object.entries(state).filter(([, value]) => value));

// Plain text where the page does not hold the file.
function sourceLink({ file, line }, attributes, ...children) {
  const href = Object.hasOwn(report.files, file) ? address({ view: "sources", file, line }) : undefined;
  return element(href ? "a" : "span", { href, ...attributes }, children);
}

const placeLink = (place) => place.file && sourceLink(place, { class: "place" }, `${place.file}:${place.line}`);

const noteList = (notes = []) =>
  element("ul", { class: "notes" }, notes.map((note) => element("li", {}, note.message, " ", placeLink(note))));

const tags = [...new Set([...report.stripped, ...report.reasons].map((each) => each.tag))].filter(Boolean).sort();
const palette = ["#e8590c", "#0ca678", "#7c5cf0", "#e0458f", "#1c8fe0", "#c9a100", "#5ca81c"];
const tint = (tag) => `--tint:${tag ? palette[tags.indexOf(tag) % palette.length] : "#8a93a6"}`;
const tagLabel = (tag) => tag && element("span", { class: "tag", style: tint(tag) }, tag);

// Fills `parent` with the first items, and returns a button for more: a browser lays out a long list slowly.
function inPages(parent, items, draw) {
  const pageSize = 300;
  const more = element("button", {});
  let shown = 0;
  more.onclick = () => {
    parent.append(...items.slice(shown, (shown += pageSize)).map(draw));
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    more.hidden = shown >= items.length;
  };
  more.onclick();
  return more;
}

function table(className, heading, items, drawRow) {
  const body = element("tbody", {});
  return [element("table", { class: className }, heading, body), inPages(body, items, drawRow)];
}

const headingRow = (...cells) => element("thead", {}, element("tr", {}, cells));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
