// The bytes saved, by tag, file and symbol.

const otherCode = "other code";
const noFile = "templates, libraries and what the compiler adds";
const saved = (symbol) => symbol.before - symbol.after;
const total = (symbols) => symbols.reduce((sum, symbol) => sum + saved(symbol), 0);
const largestFirst = (nodes) => nodes.sort((a, b) => b.bytes - a.bytes);

// What a tile has room for: no scopes, template arguments or parameters.
function shortName(symbol) {
  let name = symbol.replaceAll("(anonymous namespace)::", "");
  for (let before; before !== name;) [before, name] = [name, name.replace(/<[^<>]*>/g, "")];
  return name.replace(/(?<!operator)\(.*/, "").replace(/.*::/, "");
}

const leaves = (nodes) => nodes.flatMap((node) => (node.children ? leaves(node.children) : node));

function savingsTree(symbols, search) {
  const branches = (all, keyOf, describe) => largestFirst([...groupBy(all, keyOf)]
    .map(([name, members]) => ({ name, tag: members[0].tag, bytes: total(members), ...describe(name, members) })));
  const leaf = (symbol) => ({
    name: symbol.name,
    label: shortName(symbol.name),
    tag: symbol.tag,
    bytes: saved(symbol),
    kind: "symbol",
    detail: symbol.after > 0 && `, from ${number(symbol.before)} to ${number(symbol.after)}`,
    href: sourceFiles.has(symbol.file) ? address({ view: "sources", file: symbol.file, line: symbol.line }) : undefined,
  });
  return branches(symbols, (symbol) => symbol.tag || otherCode, (tag, ofTag) => ({
    kind: "tag-group",
    href: address({ view: "bytes", tag, search }),
    children: branches(ofTag, (symbol) => symbol.file ?? noFile, (file, ofFile) => ({
      kind: "file",
      label: baseName(file),
      href: address({ view: "bytes", tag, file, search }),
      children: largestFirst(ofFile.map(leaf)),
    })),
  }));
}

function treemapTiles(nodes, area) {
  const heading = 20;
  const margin = 3;
  return squarify(nodes, area).flatMap(([node, { x, y, width, height }]) => {
    if (width < 1 || height < 1) return [];
    const hasLabel = width > 34 && height >= heading - 2;
    const tile = element(node.href ? "a" : "div", {
      class: `tile ${node.kind}${hasLabel ? "" : " bare"}`,
      href: node.href,
      title: `${node.name}\n${count(node.bytes, "byte")}${node.detail || ""}`,
      style: `${tint(node.tag)};left:${x}px;top:${y}px;width:${width}px;height:${height}px`,
    }, hasLabel && (node.label ?? node.name));
    if (!node.children || width < 24 || height < 1.6 * heading) return [tile];
    const inner = { x: x + margin, y: y + heading, width: width - 2 * margin, height: height - heading - margin };
    return [tile, ...treemapTiles(node.children, inner)];
  });
}

function ranking(className, title, nodes) {
  const heading = headingRow(element("th", {}, title), element("th", { class: "number" }, "Bytes"));
  return table(`list ${className}`, heading, nodes, (node) => element("tr", {},
    element("td", {}, element(node.href ? "a" : "span", { class: "place", href: node.href, title: node.name }, node.name)),
    element("td", { class: "number" }, number(node.bytes))));
}

// Saved = gone from symbols + gone from what has no symbol - grown.
function savingsFigures({ before, after, grown, symbols }) {
  const figure = (value, text) => element("span", { class: "figure" }, element("b", {}, number(value)), " ", text);
  const net = before - after;
  const unnamed = net + grown - total(symbols);
  const share = before > 0 ? ((100 * Math.abs(net)) / before).toFixed(1) : 0;
  return element("div", { class: "bar" },
    figure(Math.abs(net), `bytes ${net < 0 ? "added" : "saved"}, or ${share}%: from ${number(before)} to ${number(after)}`),
    element("span", { class: "faint" },
      `Symbols lost ${number(total(symbols))} and gained ${number(grown)}. ` +
      `Strings, tables and padding ${unnamed < 0 ? "gained" : "lost"} ${number(Math.abs(unnamed))}.`));
}

const savingsView = {
  name: "bytes",
  title: "Bytes saved",
  unit: "symbol",
  absent: report.savings
    ? "No symbol is smaller in the stripped binary."
    : "To see the bytes saved, give 'solstrip analyze' the program built whole and built stripped: " +
      "--before BINARY --after BINARY.",

  find: (matches) => (report.savings?.symbols ?? []).filter((each) => matches(each.name, each.tag, each.file)),

  draw(found, state) {
    let nodes = savingsTree(found, state.search);
    const path = [element("a", { href: address({ view: "bytes", search: state.search }) }, "All tags")];
    for (const name of [state.tag, state.file]) {
      const node = nodes.find((each) => each.name === name && each.children);
      if (!node) break;
      path.push(" › ", element("a", { href: node.href }, node.name));
      nodes = node.children;
    }

    const map = element("div", { class: "treemap" });
    const layOut = () =>
      map.replaceChildren(...treemapTiles(nodes, { x: 0, y: 0, width: map.clientWidth, height: map.clientHeight }));
    queueMicrotask(layOut);
    window.onresize = layOut;

    const side = element("div", { class: "scroll side" },
      ranking("parts", path, nodes),
      nodes[0].children && ranking("symbols", "Largest symbols", largestFirst(leaves(nodes))));
    return [savingsFigures(report.savings), element("div", { class: "columns" }, map, side)];
  },
};
