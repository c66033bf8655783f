// The sources, with what goes marked. The chosen line says why.

// Each line is a list of {text, replacement, reason}; text that stays has no reason.
function splitLines(pieces) {
  const lines = [[]];
  for (const piece of pieces) {
    let [text, replacement, reason] = typeof piece === "string" ? [piece] : piece;
    text.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part || replacement) lines.at(-1).push({ text: part.replace(/\r$/, ""), replacement, reason });
      replacement = "";
    });
  }
  if (lines.at(-1).length === 0) lines.pop();
  return lines;
}

const goes = (part) => part.reason !== undefined;

const sourceFiles = new Map(Object.keys(report.files).sort().map((path) => {
  const { dropped, pieces } = report.files[path];
  const lines = splitLines(pieces);
  const texts = lines.map((parts) => parts.map((part) => part.text).join(""));
  return [path, { path, dropped, lines, texts, changed: lines.filter((parts) => parts.some(goes)).length }];
}));

function sourceLine(parts, line, isFound) {
  const tagOf = (part) => report.reasons[part.reason].tag;
  const marks = parts.map((part) => {
    if (!goes(part)) return part.text;
    const title = report.reasons[part.reason].notes[0]?.message;
    return [
      part.text && element("del", { style: tint(tagOf(part)), title }, part.text),
      part.replacement && element("ins", { title }, part.replacement),
    ];
  });
  const first = parts.find(goes);
  const style = first && tint(tagOf(first));
  return element("div", { class: `line${first ? " changed" : ""}${isFound ? " found" : ""}`, "data-line": line, style }, marks);
}

function reasonRemarks(parts) {
  const reasons = new Set(parts.filter(goes).map((part) => report.reasons[part.reason]));
  return [...reasons].map(({ tag, notes }) =>
    element("div", { class: "remark reason", style: tint(tag) }, tagLabel(tag), noteList(notes)));
}

function sourcePane(file, state, matches) {
  const isFound = (index) => state.search && !matches(file.path) && matches(file.path, file.texts[index]);
  const rows = file.lines.map((parts, index) => sourceLine(parts, index + 1, isFound(index)));
  const text = element("div", { class: "scroll source" }, rows);
  for (const each of report.diagnostics.filter((each) => each.file === file.path).reverse()) {
    rows[Math.min(each.line, rows.length) - 1]?.after(
      element("div", { class: `remark ${each.severity}` }, diagnosticHeading(each), noteList(each.notes)));
  }

  let current = -1;
  const choose = (index) => {
    rows[current]?.classList.remove("chosen");
    for (const remark of text.querySelectorAll(".reason")) remark.remove();
    current = index;
    rows[index]?.classList.add("chosen");
    rows[index]?.after(...reasonRemarks(file.lines[index]));
  };
  const remember = () =>
    history.replaceState(null, "", address({ ...chosen(), view: "sources", file: file.path, line: current + 1 }));
  text.onclick = (event) => {
    const line = event.target.closest(".line");
    if (!line || !getSelection().isCollapsed) return;
    choose(line.dataset.line - 1);
    remember();
  };

  const isChanged = (index) => file.lines[index]?.some(goes);
  const stops = [...rows.keys()].filter(isFound);
  const label = stops.length ? "Next match" : "Next change";
  if (!stops.length) stops.push(...[...rows.keys()].filter((index) => isChanged(index) && !isChanged(index - 1)));
  const reveal = () => rows[current]?.scrollIntoView({ block: "center" });
  const next = element("a", { href: "#" }, label);
  next.onclick = (event) => {
    event.preventDefault();
    choose(stops.find((index) => index > current) ?? stops[0]);
    remember();
    reveal();
  };
  choose(state.line && state.file === file.path ? state.line - 1 : stops[0] ?? -1);
  queueMicrotask(reveal);

  const status = file.dropped ? "left out of the build" : `${count(file.changed, "line")} changed`;
  return element("div", { class: "column" },
    element("div", { class: "bar" },
      element("h2", {}, file.path),
      element("span", { class: "faint" }, status, file.changed > 0 && "; click a marked line for the reason"),
      stops.length > 0 && next),
    text);
}

const sourcesView = {
  name: "sources",
  title: "Sources",
  absent: "The profile changes no source.",

  find: (matches) => [...sourceFiles.values()]
    .filter((file) => matches(file.path) || file.texts.some((text) => matches(file.path, text))),

  draw(found, state, matches) {
    const file = found.find((each) => each.path === state.file) ?? found.find((each) => each.changed) ?? found[0];
    const entry = (each) => element("a",
      { href: address({ view: "sources", file: each.path, search: state.search }), "aria-current": each === file || undefined },
      element("span", {}, baseName(each.path), element("small", {}, each.path.slice(0, -baseName(each.path).length))),
      element("span", { class: "number faint" }, each.dropped ? "all" : each.changed > 0 && number(each.changed)));
    const list = element("div", { class: "scroll files" }, found.map(entry));
    const scrolled = document.querySelector(".files")?.scrollTop ?? 0;
    queueMicrotask(() => {
      list.scrollTop = scrolled;
      list.querySelector("[aria-current]").scrollIntoView({ block: "nearest" });
    });
    return element("div", { class: "columns" }, list, sourcePane(file, state, matches));
  },
};
