// Behaviours against hooks: a matrix for each class that declares hooks.

const hookKinds = { own: "overridden here", inherited: "inherited override", empty: "empty, and not registered" };

function hookDot(behaviour, hook) {
  const kind = hook.empty ? "empty" : hook.defined_in === behaviour.name ? "own" : "inherited";
  const title = `${hook.defined_in}::${hook.name}: ${hookKinds[kind]}`;
  return sourceLink(hook, { class: `dot ${kind}`, title });
}

function hookMatrix(base, rows) {
  const names = [...new Set(rows.flatMap((row) => row.hooks.map((hook) => hook.name)))].sort();
  const heading = [
    element("caption", {}, base ? `Hooks of ${base}` : "Without hooks"),
    headingRow(element("th", {}), names.map((name) => element("th", { class: "hook" }, element("span", {}, name)))),
  ];
  return table("matrix", heading, rows, ({ behaviour, hooks }) => {
    const byName = groupBy(hooks, (hook) => hook.name);
    const abstract = behaviour.abstract && element("span", { class: "faint" }, " abstract");
    return element("tr", {},
      element("th", { scope: "row" }, sourceLink(behaviour, {}, behaviour.name), abstract),
      names.map((name) => element("td", {}, byName.get(name)?.map((hook) => hookDot(behaviour, hook)))));
  });
}

const hooksView = {
  name: "hooks",
  title: "Hooks",
  absent: "There are no behaviours. Mark a base class SOL_HOOKS, or name it under [[hooks]] in solstrip.toml.",

  find: (matches) => report.behaviours.flatMap((behaviour) => {
    if (matches(behaviour.name, behaviour.file)) return [{ behaviour, hooks: behaviour.hooks }];
    const hooks = behaviour.hooks.filter((hook) => matches(behaviour.name, hook.name, hook.base));
    return hooks.length ? [{ behaviour, hooks }] : [];
  }),

  draw(found) {
    const rows = found.flatMap(({ behaviour, hooks }) => hooks.length
      ? [...groupBy(hooks, (hook) => hook.base)].map(([base, hooks]) => ({ behaviour, base, hooks }))
      : [{ behaviour, base: "", hooks }]);
    const matrices = [...groupBy(rows, (row) => row.base)]
      .sort(([a, aRows], [b, bRows]) => !a - !b || bRows.length - aRows.length);
    const legend = Object.entries(hookKinds)
      .map(([kind, text]) => element("span", {}, element("span", { class: `dot ${kind}` }), " ", text));
    const all = element("div", {});
    return [
      element("div", { class: "bar faint" }, legend),
      element("div", { class: "scroll" }, all, inPages(all, matrices, (each) => element("div", {}, hookMatrix(...each)))),
    ];
  },
};
