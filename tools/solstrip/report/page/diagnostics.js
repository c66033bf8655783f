// Errors, warnings and notes, the gravest first.

const severities = ["error", "warning", "note"];

const diagnosticHeading = ({ severity, message, code }) =>
  element("div", {}, element("b", {}, `${severity}: `), message, element("span", { class: "faint" }, ` [${code}]`));

const diagnosticsView = {
  name: "diagnostics",
  title: "Diagnostics",
  absent: "There are no errors, warnings or notes.",

  find: (matches) => report.diagnostics
    .filter((each) => matches(each.message, each.code, each.severity, each.file))
    .sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity)),

  draw(found) {
    const card = (each) => {
      const text = sourceFiles.get(each.file)?.texts[each.line - 1];
      return element("div", { class: `diagnostic ${each.severity}` },
        placeLink(each), diagnosticHeading(each), text && element("pre", {}, text.trim()), noteList(each.notes));
    };
    const all = element("div", {});
    return element("div", { class: "scroll" }, all, inPages(all, found, card));
  },
};
