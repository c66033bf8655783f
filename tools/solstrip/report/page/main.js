// The heading, the search, and the choice among views. A view finds its items that match, and draws them.

const views = [hooksView, strippedView, sourcesView, savingsView, diagnosticsView];
const searchBox = document.getElementById("search");
const amount = (severity) => report.diagnostics.filter((each) => each.severity === severity).length;
const firstView = amount("error") > 0 ? diagnosticsView : views.find((view) => view.find(() => true).length) ?? views[0];

// Each word must be in one of the texts, in any letter case.
function matcher(search = "") {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => words.every((word) => texts.some((text) => text?.toLowerCase().includes(word)));
}

function draw() {
  const state = chosen();
  const current = views.find((view) => view.name === state.view) ?? firstView;
  const matches = matcher(state.search);
  const found = new Map(views.map((view) => [view, view.find(matches)]));
  searchBox.value = state.search ?? "";
  document.querySelector("nav").replaceChildren(...views.map((view) => element("a",
    { href: address({ view: view.name, search: state.search }), "aria-current": view === current || undefined },
    view.title, element("small", {}, (view.unit ? count : number)(found.get(view).length, view.unit)))));
  const content = found.get(current).length
    ? current.draw(found.get(current), state, matches)
    : nothing(state.search ? `Nothing here matches '${state.search}'.` : current.absent);
  document.querySelector("main").replaceChildren(...[content].flat());
}

document.title = `${report.project}: solstrip`;
document.querySelector("h1").append(report.project, element("small", {}, ` under the profile ${report.profile}`));
document.getElementById("summary").textContent = [
  count(report.sources, "source"),
  count(report.behaviours.length, "behaviour"),
  count(report.behaviours.flatMap((each) => each.hooks).filter((hook) => !hook.empty).length, "hook"),
  `${count(report.stripped.length, "declaration")} stripped`,
  count(amount("error"), "error"),
  count(amount("warning"), "warning"),
].join(" · ");

searchBox.oninput = () => {
  history.replaceState(null, "", address({ ...chosen(), line: "", search: searchBox.value }));
  draw();
};
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === searchBox) return;
  event.preventDefault();
  searchBox.focus();
};
window.onhashchange = draw;
draw();
