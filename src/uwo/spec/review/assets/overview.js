// Readiness at a glance.

const MOST_TILES = 200;
const MOST_NAMED_TILES = 300;
const MOST_FINDINGS = 4;
const MOST_FAILURES = 2;

const failures = ofKind("scenario").filter((scenario) => scenario.outcome === "failed");
const verdict = data.ready ? "Ready" : data.passed ? "Partly checked" : "Not ready";
const verdictTone = data.ready ? "passing" : data.passed ? "unproven" : "broken";

function overview() {
  return h(
    "div.overview",
    hero(),
    h("div.meters", meters()),
    h("div.columns", heads.length > 0 && requirementMap(), h("div.side", attention(), nextTasks(), unchecked())),
  );
}

function hero() {
  const errors = findings.filter((finding) => finding.severity === "error");
  const causes = errors.filter((finding) => finding.cause === null).length;
  const warnings = findings.length - errors.length;
  const sentences = [
    errors.length
      ? `${counted(errors.length, "error")}${causes < errors.length ? `, from ${counted(causes, "cause")}` : ""}.`
      : "The check found no error.",
    warnings > 0 && `${counted(warnings, "warning")}.`,
    failures.length > 0 && `${counted(failures.length, "scenario")} failed.`,
    !data.hasResults && "No test results were given, so this says nothing of what passes.",
  ];
  return h(
    `div.hero.${verdictTone}`,
    h(`span.mark.${verdictTone}`),
    h("div", h("h1", verdict), h("p", sentences.filter(Boolean).join(" "))),
  );
}

function meters() {
  const [criteria, scenarios, tasks] = ["criterion", "scenario", "task"].map(ofKind);
  const has = (test) => (entry) => entry.rows.some(test);
  const gaps = (gap) => linkToView("matrix", { gap });
  const lacksNothing = (entry) => entry.rows.every((row) => !row.gap);
  const hasCriteria = has((row) => row.criterion);
  // spec-kit's requirements have no criteria, and lack none.
  const owners = heads.filter(has((row) => row.criterion || row.gap));
  const hasScenarios = rows.some((row) => row.criterion && (row.scenario || row.gap === "scenario"));
  const isPlanned = rows.some((row) => row.criterion && (row.tasks.length || row.gap === "task"));
  return [
    meter(capital(plural(owners[0]?.kind ?? "requirement")), "with criteria", owners, hasCriteria, gaps("criterion")),
    hasScenarios &&
      meter(
        "Criteria",
        "with a scenario",
        criteria,
        has((row) => row.scenario),
        gaps("scenario"),
        lacksNothing,
      ),
    isPlanned &&
      meter(
        hasScenarios ? "Scenarios" : "Criteria",
        "with a task",
        hasScenarios ? scenarios : criteria,
        has((row) => row.tasks.length),
        gaps("task"),
        lacksNothing,
      ),
    data.hasWrappers && meter("Scenarios", "with a wrapper", scenarios, (each) => each.isBound, gaps("wrapper")),
    data.hasResults &&
      meter(
        "Scenarios",
        "passed",
        scenarios,
        (each) => each.outcome === "passed",
        linkToView("matrix", { gap: "pass" }),
      ),
    meter("Tasks", "ticked", tasks, (task) => task.done, linkToView("tasks"), undefined, "linked"),
  ];
}

// What lacks a link that its dialect can't express is not counted.
function meter(subject, claim, candidates, holds, lacking, isExcused = () => false, tone = undefined) {
  const all = candidates.filter((entry) => holds(entry) || !isExcused(entry));
  if (!all.length) return null;
  const count = all.filter(holds).length;
  const isWhole = count === all.length;
  const fill = h("span");
  // A single gap among thousands must still show.
  fill.style.width = `${isWhole ? 100 : Math.min((100 * count) / all.length, 97)}%`;
  return h(
    `a.panel.meter.${tone ?? (isWhole ? "passing" : "short")}`,
    { href: isWhole && !tone ? linkToView("matrix") : lacking },
    h("span.figure", h("b", number(count)), ` of ${number(all.length)}`),
    h("span.claim", `${subject} ${claim}`),
    h("span.track", fill),
  );
}

function requirementMap() {
  const byState = grouped(heads, (head) => head.state);
  const legend = data.states
    .filter((state) => byState.has(state))
    .map((state) =>
      h(
        "a",
        { href: linkToView("matrix", { state }), title: MEANINGS[state] },
        h(`span.mark.${state}`),
        `${number(byState.get(state).length)} ${state}`,
      ),
    );
  const rank = (head) => data.states.indexOf(head.state);
  const files = [...grouped(heads, (head) => head.path)].map(([path, held]) => ({
    path,
    held,
    worst: held.reduce((worst, head) => Math.max(worst, rank(head)), 0),
  }));
  files.sort((one, other) => other.worst - one.worst);

  function file({ path, held }) {
    const shown =
      held.length > MOST_TILES ? [...held].sort((one, other) => rank(other) - rank(one)).slice(0, MOST_TILES) : held;
    const all = linkToView("matrix", { file: path });
    const tiles = shown.map((head) => {
      const name = heads.length <= MOST_NAMED_TILES && h("span", head.name || head.title);
      const label = `${head.name} ${head.title}: ${head.state}`.trim();
      return h(
        `a.tile.${head.state}`,
        { href: linkTo(head), title: label, "aria-label": label, tabindex: -1 },
        h(`span.mark.${head.state}`),
        name,
      );
    });
    const rest = shown.length < held.length && h("a.chip", { href: all }, `+${number(held.length - shown.length)}`);
    return h("div.file", h("a.place", { href: all, "data-stop": "" }, path), h("span.tiles", tiles, rest));
  }
  return section("Requirements", h("span.legend", legend), lazily(h("div.panel.map"), files, file, 30));
}

function attention() {
  const brief = ({ severity, message, owners, path, line, rule }) =>
    h(
      "a.brief",
      { href: owners.length ? linkTo(owners[0]) : linkToView("findings", { rule }) },
      h(`span.mark.${severity === "error" ? "broken" : "unproven"}`, { role: "img", "aria-label": severity }),
      h("span", h("span.clamped", capital(message)), h("span.place", `${path}:${line}`)),
    );
  const failure = (scenario) =>
    h(
      "a.brief",
      { href: linkTo(scenario) },
      mark("failing"),
      h("span", h("span.clamped", `“${scenario.title}” failed`), h("span.place", `${scenario.path}:${scenario.line}`)),
    );
  const briefs = [...failures.slice(0, MOST_FAILURES).map(failure), ...rootFindings.slice(0, MOST_FINDINGS).map(brief)];
  const all = findings.length > 0 && h("a", { href: linkToView("findings") }, "All findings");
  return briefs.length > 0 && section("Needs attention", all, h("div.panel.briefs", briefs));
}

function nextTasks() {
  const ready = tasksInOrder.filter((task) => task.progress === "ready");
  const brief = (task) =>
    h("a.brief", { href: linkTo(task) }, box(task), h("span.clamped", idOf(task), " ", task.title));
  const all = h("a", { href: linkToView("tasks", { progress: "ready" }) }, `All ${number(ready.length)}`);
  return ready.length > 0 && section("Ready to start", all, h("div.panel.briefs", ready.slice(0, 3).map(brief)));
}

function unchecked() {
  const note = (text) => h("p.brief", h("span.mark.untraced"), h("span", capital(text)));
  return data.notes.length > 0 && section("Left unchecked", null, h("div.panel.briefs", data.notes.map(note)));
}
