// The views that are lists. Each has its values, a test for a search word, filters, and a way to draw.
// A filter gives a value's choices; one with an `order` is shown as buttons, any other as a menu.

const LISTS = {
  matrix: {
    noun: "row",
    values: rows,
    holds: ({ head, criterion, scenario, tasks }, term) =>
      head?.text.includes(term) ||
      criterion?.text.includes(term) ||
      scenario?.text.includes(term) ||
      names(tasks, term),
    filters: {
      state: { of: (row) => [row.state], order: data.states, icon: (state) => h(`span.mark.${state}`) },
      gap: { of: gapsOf, all: "Any gap, or none", label: (gap) => `No ${gap}` },
      file: { of: (row) => [(row.head ?? row.criterion ?? row.scenario).path], all: "All files" },
    },
    draw: matrixTable,
  },
  tasks: {
    noun: "task",
    values: tasksInOrder,
    holds: (task, term) => task.text.includes(term),
    filters: {
      progress: { of: (task) => [task.progress], order: ["ticked", "ready", "waiting"] },
      file: { of: (task) => [task.path], all: "All files" },
    },
    draw: taskWaves,
  },
  risks: {
    noun: "risk",
    values: ofKind("risk"),
    holds: (risk, term) => risk.text.includes(term) || names(risk.targets, term),
    filters: { state: { of: (risk) => [risk.state], order: data.states, icon: (state) => h(`span.mark.${state}`) } },
    draw: (risks) => lazily(h("div.stack"), risks, riskCard),
  },
  findings: {
    noun: "finding",
    values: [...rootFindings, ...findings.filter((finding) => finding.cause !== null)],
    holds: (finding, term) => folded(`${finding.rule} ${finding.message} ${finding.path}`).includes(term),
    filters: {
      severity: { of: (finding) => [finding.severity], order: ["error", "warning"] },
      rule: { of: (finding) => [finding.rule], all: "All rules" },
    },
    draw: findingCards,
  },
};

function names(list, term) {
  return list.some((entry) => entry.id.toLowerCase().includes(term));
}

function gapsOf({ gap, criterion, scenario, state }) {
  if (state === "passing" || state === "linked") return NONE;
  const lacks = {
    task: scenario && !scenario.rows.some((row) => row.tasks.length),
    wrapper: scenario && data.hasWrappers && !scenario.isBound,
    pass: data.hasResults && (scenario ?? criterion)?.outcome !== "passed",
  };
  return unique([gap, ...Object.keys(lacks).filter((name) => lacks[name])]);
}

function searched(list, query) {
  if (!query) return list.values;
  if (list.query !== query) {
    const matches = matcher(query);
    const candidates = list.query && query.startsWith(list.query) ? list.found : list.values;
    Object.assign(list, { query, found: candidates.filter((value) => matches(value, list.holds)) });
  }
  return list.found;
}

function listView(name, settings) {
  const list = LISTS[name];
  const found = searched(list, settings.q);
  const filters = Object.entries(list.filters);
  const chosen = filters.filter(([key]) => settings[key]);
  const shown = found.filter((value) => chosen.every(([key, filter]) => filter.of(value).includes(settings[key])));
  const tally = shown.length === list.values.length ? "" : `${number(shown.length)} of `;
  const empty = list.values.length
    ? h("p.nothing", "Nothing here matches. ", h("a", { href: linkToView(name) }, "Clear the search and filters"))
    : nothing(`There are no ${plural(list.noun)}.`);
  return h(
    `div.${name}`,
    h("h1.unseen", capital(name)),
    list.values.length > 0 &&
      h(
        "div.filters",
        filters.map(([key, filter]) => filterControl(key, filter, found, settings[key] ?? "")),
        h("span.tally", { role: "status" }, tally + counted(list.values.length, list.noun)),
      ),
    shown.length ? list.draw(shown) : empty,
  );
}

function filterControl(key, filter, values, current) {
  const counts = new Map(current ? [[current, 0]] : []);
  for (const value of values) for (const choice of filter.of(value)) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  if (filter.order) {
    const button = (choice, count) =>
      h(
        "button",
        {
          id: `${key}-${choice}`,
          "aria-pressed": choice === current,
          title: MEANINGS[choice],
          onclick: () => change({ [key]: choice }),
        },
        choice && filter.icon?.(choice),
        capital(choice || "all"),
        h("span.count", number(count)),
      );
    const choices = filter.order
      .filter((choice) => counts.has(choice))
      .map((choice) => button(choice, counts.get(choice)));
    return h("div.choices", { role: "group", "aria-label": capital(key) }, button("", values.length), choices);
  }
  const option = ([choice, count]) =>
    h("option", { value: choice }, `${filter.label?.(choice) ?? choice} (${number(count)})`);
  const menu = h(
    "select",
    { id: key, "aria-label": capital(key), onchange: () => change({ [key]: menu.value }) },
    h("option", { value: "" }, filter.all),
    [...counts].map(option),
  );
  menu.value = current;
  return (counts.size > 1 || (counts.size > 0 && (current || filter.label))) && menu;
}

function matrixTable(shown) {
  const hasScenarios = ofKind("scenario").length > 0 || rows.some((row) => row.gap === "scenario");
  const columns = ["Criterion", hasScenarios && "Scenario", "Tasks", data.hasResults && "Result"].filter(Boolean);

  function headRow(head) {
    const content = head
      ? [h("span.cell", mark(head.state), stop(named(head))), flags(head), place(head)]
      : [h("b", "Under no requirement")];
    return h("tr.head", h("th", { colspan: columns.length, scope: "rowgroup" }, h("div.line", content)));
  }

  let criterionCell;
  function row({ head, criterion, scenario, tasks, gap, state }, previous) {
    const isRepeat = criterion && previous?.criterion === criterion && previous.head === head;
    const lack = (link) => gap === link && gapNote(link);
    if (isRepeat) criterionCell.rowSpan++;
    else {
      const content = h("div", criterion && stop(named(criterion)), lack("criterion"), flags(criterion));
      criterionCell = h("td.criterion", h("div.cell", mark(criterion?.state ?? state), content));
    }
    return [
      previous?.head !== head && headRow(head),
      (criterion || scenario || gap || tasks.length > 0) &&
        h(
          isRepeat ? "tr.repeat" : "tr",
          !isRepeat && criterionCell,
          hasScenarios &&
            h(
              "td",
              scenario && named(scenario),
              lack("scenario"),
              flags(scenario),
              !scenario?.findings.length && lack("wrapper"),
            ),
          h("td", chips(tasks, 4), lack("task")),
          data.hasResults && h("td", outcomeBadge(scenario?.outcome)),
        ),
    ];
  }
  const [body, more] = lazily(h("tbody"), shown, row);
  const header = h(
    "thead",
    h(
      "tr",
      columns.map((name) => h(`th.for-${name.toLowerCase()}`, { scope: "col" }, name)),
    ),
  );
  return [h("div.panel.sheet", h("table", header, body)), more];
}

function stop(element) {
  element.dataset.stop = "";
  return element;
}

function taskWaves(shown) {
  const sizes = grouped(shown, (task) => task.wave);
  function heading(wave) {
    const order = wave === 1 ? "with no earlier wave to wait for" : `after wave ${wave - 1}`;
    return h("div.heading", h("h2", `Wave ${wave}`), h("span", `${counted(sizes.get(wave).length, "task")}, ${order}`));
  }
  return lazily(h("div.waves"), shown, (task, previous) => [
    previous?.wave !== task.wave && heading(task.wave),
    taskCard(task),
  ]);
}

function taskCard(task) {
  const scenarios = task.scenarios;
  const passed = scenarios.filter((scenario) => scenario.outcome === "passed").length;
  const criteria = unique(task.rows.map((row) => row.criterion));
  const reach = !scenarios.length
    ? criteria.length > 0 && counted(criteria.length, "criterion")
    : data.hasResults
      ? `${number(passed)} of ${counted(scenarios.length, "scenario")} passed`
      : counted(scenarios.length, "scenario");
  return h(
    `article.panel.task.${task.progress}`,
    h("div.cell", box(task), stop(named(task))),
    task.waitsFor.length > 0 && h("div.line", h("span.quiet", "After"), chips(task.waitsFor, 4)),
    task.findings.length > 0 && h("div.line", flags(task)),
    h(
      "div.line.foot",
      !task.done && progressBadge(task),
      reach && h("span.line.quiet", mark(task.state), reach),
      task.scope && h("span.place", task.scope),
    ),
  );
}

const PROGRESS = { ticked: "Ticked", ready: "Ready to start", waiting: "Waiting" };
const progressBadge = (task) => h(`span.badge.${task.progress}`, PROGRESS[task.progress]);

function riskCard(risk) {
  return h(
    "article.panel.risk",
    h("div.line", stop(named(risk)), flags(risk), place(risk)),
    proseOf(risk),
    h(
      "div.line",
      stateBadge(risk.state),
      risk.targets.length ? chips(risk.targets) : h("span.quiet", "It covers nothing"),
    ),
  );
}

// A knock-on stands inside its cause's card, unless that is filtered out.
function findingCards(shown) {
  const present = new Set(shown);
  return lazily(
    h("div.stack"),
    shown.filter((finding) => !present.has(findings[finding.cause])),
    findingCard,
    30,
  );
}
