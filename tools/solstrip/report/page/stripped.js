// The declarations that the profile strips.

const strippedView = {
  name: "stripped",
  title: "Stripped",
  absent: "The profile strips no declaration.",

  find: (matches) => report.stripped.filter((each) => matches(each.name, each.kind, each.tag, each.reason, each.file)),

  draw(found) {
    const heading = headingRow(["Name", "Kind", "Tag", "Reason", "Place"].map((text) => element("th", {}, text)));
    const row = (each) => element("tr", {},
      [element("code", {}, each.name), each.kind, tagLabel(each.tag), each.reason, placeLink(each)]
        .map((cell) => element("td", {}, cell)));
    return element("div", { class: "scroll" }, table("list", heading, found, row));
  },
};
