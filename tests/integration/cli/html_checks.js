// Uses a report as its reader does, for html_test.cpp. The page's body ends up as "passed", or as what went wrong.

const problems = [];
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const settled = () => new Promise((resume) => setTimeout(resume, 50));

function expect(what, found, wanted) {
  if (JSON.stringify(found) !== JSON.stringify(wanted)) problems.push(`${what}: ${JSON.stringify(found)}`);
}

async function click(selector, text = "") {
  all(selector).find((node) => node.textContent.includes(text)).click();
  await settled();
}

async function search(text) {
  const box = document.querySelector("input");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  await settled();
}

async function checkViews() {
  const kinds = (row) => [...row.querySelectorAll("td .dot")].map((dot) => dot.classList[1]);
  expect("columns", texts("th.hook"), ["onStart", "onStop"]);
  expect("rows", texts("tbody th"), ["game::Door", "game::Gate"]);
  expect("cells", all("tbody tr").map(kinds), [["own", "empty"], ["inherited", "empty"]]);
  await click("td .dot");
  expect("the override", texts(".chosen"), ["    void onStart() override;"]);

  await click(".files a", "door.cpp");
  expect("first lines", texts(".line").slice(0, 2), ['#include "door.hpp"',
    `// <\/script><img src=x onerror="document.title='ran'"><\!--<script> &amp; é \uFFFD`]);
  expect("markup from a source", [all("img").length, document.title === "ran"], [0, false]);
  expect("changed lines", all(".changed").map((line) => Number(line.dataset.line)), [3, 4, 6, 7, 8, 9, 11]);
  expect("a declared value", texts("[data-line='6'] :is(del, ins)"), ["isEditing()", "false"]);
  await click("del", "gizmoCount");
  expect("a reason", texts(".reason li"), ["'game::Door::gizmoCount' is marked 'gizmos' here include/door.hpp:14"]);
  await click("del", "angle *=");
  expect("a block's reason", texts(".reason li"), ["this block is marked 'editor' "]);

  await search("ANGLE *=");
  expect("files with the text", texts(".files span:first-child"), ["door.cppsrc/"]);
  expect("lines with the text", all(".found").map((line) => line.dataset.line), ["8"]);
  await search("gizmocount");
  expect("matches in each view", texts("nav small"), ["0", "1", "3", "1 symbol", "0"]);
  await search("");

  await click("nav a", "Bytes saved");
  expect("tags", texts(".parts td:first-child"), ["icons", "editor", "gizmos"]);
  const area = (node) => node.offsetWidth * node.offsetHeight;
  const bytes = texts(".parts td.number").map((text) => Number(text.replace(",", "")));
  const share = area(all(".tag-group")[0]) / area(all(".treemap")[0]);
  expect("bytes", bytes[0], 4000);
  expect(`a share of ${share}`, Math.abs(share - bytes[0] / (bytes[0] + bytes[1] + bytes[2])) < 0.005, true);
  await click(".parts a", "editor");
  await click(".tile.file", "door.cpp");
  expect("symbols", texts(".tile").sort(), ["isEditing", "onStart"]);
  await click(".tile", "onStart");
  expect("the definition", texts(".chosen"), ["void game::Door::onStart() {"]);
  expect("other files that it loads", performance.getEntriesByType("resource").length, 0);
}

async function checkErrors() {
  expect("the first view", texts(".diagnostic pre"), ["door.angle += door.gizmoCount();"]);
  await click(".diagnostic > a");
  expect("under the line", texts(".chosen ~ .error b"), ["error: "]);
  await click("nav a", "Stripped");
  expect("the first part", [all("tbody tr").length, texts("button")], [300, ["Show more (101 left)"]]);
  await click("button");
  expect("all parts", [all("tbody tr").length, all("button")[0].hidden], [401, true]);
  await search("tool399");
  expect("a search past the first part", texts("tbody code"), ["tool399"]);
  await search("no such thing");
  expect("no match", texts("main"), ["Nothing here matches 'no such thing'."]);
}

async function runCheck(check) {
  window.onerror = (message) => problems.push(message);
  await settled();
  await check().catch((error) => problems.push(error.stack));
  document.body.textContent = problems.join("\n") || "passed";
}
