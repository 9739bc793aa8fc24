// The page of one requirement, criterion, scenario, task or risk.

function neighbour(entry, step) {
  const all = entry.kind === "task" ? tasksInOrder : ofKind(entry.kind);
  return all[all.indexOf(entry) + step];
}

function itemView(entry) {
  const own = entry.kind === "risk" ? unique(entry.targets.flatMap((target) => target.rows)) : entry.rows;
  const chain = unique([entry, ...own.flatMap(members)]);
  const problems = unique(chain.flatMap((each) => each.findings));
  const scenarios = chain.filter((each) => each.kind === "scenario");
  const explained = chain.filter((each) => each !== entry && each.kind === "criterion" && each.prose.length);
  const risks = unique(chain.flatMap((each) => each.risks)).filter((risk) => risk !== entry);
  const related = (label, list) => list.length > 0 && h("div.line", h("span.quiet", label), chips(list));
  const step = (label, other) => other && h("a.chip", { href: linkTo(other), title: other.title }, label);
  return h(
    "div.item",
    h(
      "div.line",
      h("span.kind", entry.kind),
      entry.scope && h("span.quiet", `in ${entry.scope}`),
      place(entry),
      h("span.steps", step("← Previous", neighbour(entry, -1)), step("Next →", neighbour(entry, 1))),
    ),
    h(
      "div.line.titled",
      h("h1", idOf(entry), " ", entry.title),
      stateBadge(entry.state),
      entry.kind === "task" && progressBadge(entry),
    ),
    proseOf(entry),
    related("Waits for", entry.waitsFor),
    related("Awaited by", entry.awaitedBy),
    related("Covers", entry.targets),
    own.length > 0
      ? chainPicture(own, entry)
      : entry.targets.length === 0 && nothing("It is linked to no requirement."),
    problems.length > 0 && section("Findings", null, lazily(h("div.stack"), problems, findingCard, 20)),
    explained.length > 0 && section("Criteria", null, lazily(h("div.scenarios"), explained, criterionCard, 20)),
    risks.length > 0 && section("Risks", null, lazily(h("div.stack"), risks, riskCard, 20)),
    scenarios.length > 0 &&
      section(
        entry.kind === "scenario" ? "Steps" : "Scenarios",
        null,
        lazily(h("div.scenarios"), scenarios, scenarioCard, 20),
      ),
  );
}

const criterionCard = (criterion) => h("article.panel", named(criterion), proseOf(criterion));

function scenarioCard(scenario) {
  function step(text, position) {
    const [, keyword, rest] = text.match(/^(\S+ )?(.*)$/s);
    const isBackground = position < scenario.backgroundSteps;
    return h(
      isBackground ? "div.background" : "div",
      { title: isBackground ? "From the Background" : undefined },
      h("b", keyword),
      rest,
    );
  }
  const table = (cells) =>
    h(
      "table",
      cells.map((row) =>
        h(
          "tr",
          row.map((cell) => h("td", cell)),
        ),
      ),
    );
  return h(
    "article.panel.scenario",
    h("div.line", named(scenario), outcomeBadge(scenario.outcome)),
    h("div.gherkin", scenario.steps.map(step)),
    scenario.examples.length > 0 && h("div.prose", scenario.examples.map(table)),
    h(
      "div.line.foot",
      place(scenario),
      scenario.wrappers.map((wrapper) => h("span.quiet", "run by ", place(wrapper))),
    ),
  );
}
