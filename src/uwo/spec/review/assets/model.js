// The report's data as linked objects. page.py writes it.

const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;
const NONE = Object.freeze([]);

class Entry {
  constructor([kind, id, name, title, path, line, state, outcome, ...details]) {
    this.kind = words[kind];
    this.id = id;
    this.name = name === 0 ? id : name;
    this.title = title;
    this.path = words[path];
    this.line = line;
    this.state = words[state];
    this.outcome = words[outcome];
    this.details = details;
    this.rows = this.findings = this.risks = this.targets = this.waitsFor = this.awaitedBy = NONE;
    this.lowered = "";
  }

  // A scenario without an id is known by its name, which outlasts edits above it.
  get key() { return this.id || `${this.path}:${this.title}`; }
  get scope() { return this.id.slice(0, Math.max(this.id.indexOf(":"), 0)); }
  get done() { return this.kind === "task" && this.details[0] === 1; }
  get prose() { return (this.kind !== "scenario" && this.details[1]) || NONE; }
  get steps() { return this.kind === "scenario" ? this.details[0].map((word) => words[word]) : NONE; }
  get wrappers() { return this.details[1].map(([path, line]) => ({ path: words[path], line })); }
  get examples() { return this.details[2]; }
  get backgroundSteps() { return this.details[3]; }
  get scenarios() { return unique(this.rows.map((row) => row.scenario)); }
  get progress() { return this.done ? "ticked" : this.waitsFor.every((task) => task.done) ? "ready" : "waiting"; }

  get text() {
    this.lowered ||= folded([this.id, this.name, this.title, ...this.steps, ...this.prose.map(plainText)].join("\n"));
    return this.lowered;
  }

  add(list, value) {
    if (this[list] === NONE) this[list] = [value];
    else this[list].push(value);
  }
}

function folded(text) { return text.normalize("NFC").toLowerCase(); }
function unique(values) { return [...new Set(values)].filter(Boolean); }
function plainText(tree) {
  return typeof tree === "string" ? tree : Array.isArray(tree) ? `${tree.slice(1).map(plainText).join("")} ` : "";
}

function grouped(values, keyOf) {
  const groups = new Map();
  for (const value of values) {
    const key = keyOf(value);
    if (groups.has(key)) groups.get(key).push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

const entries = data.nodes.map((fields) => new Entry(fields));
const byKind = grouped(entries, (entry) => entry.kind);
const ofKind = (kind) => byKind.get(kind) ?? NONE;

const rows = data.rows.map(([head, criterion, scenario, tasks, gap, state]) => {
  const row = {
    head: head < 0 ? null : entries[head],
    criterion: criterion < 0 ? null : entries[criterion],
    scenario: scenario < 0 ? null : entries[scenario],
    tasks: tasks.map((task) => entries[task]),
    gap: words[gap],
    state: words[state],
  };
  for (const entry of members(row)) entry.add("rows", row);
  return row;
});
const heads = unique(rows.map((row) => row.head));

function members(row) { return [row.head, row.criterion, row.scenario, ...row.tasks].filter(Boolean); }

for (const [task, other] of data.depends) {
  entries[task].add("waitsFor", entries[other]);
  entries[other].add("awaitedBy", entries[task]);
}
for (const [risk, target] of data.threats) {
  entries[risk].add("targets", entries[target]);
  entries[target].add("risks", entries[risk]);
}
const tasksInOrder = data.waves.flatMap((wave, number) =>
  wave.map((task) => Object.assign(entries[task], { wave: number + 1 })),
);

const findings = data.findings;
for (const finding of findings) {
  finding.owners = finding.owners.map((owner) => entries[owner]);
  finding.knockOns ??= [];
  for (const owner of finding.owners) owner.add("findings", finding);
  if (finding.cause !== null) (findings[finding.cause].knockOns ??= []).push(finding);
}
const rootFindings = findings
  .filter((finding) => finding.cause === null)
  .sort((one, other) => (other.severity === "error") - (one.severity === "error"));

let entriesByKey;

function entryWithKey(key) {
  entriesByKey ??= new Map(entries.map((entry) => [entry.key, entry]));
  return entriesByKey.get(key) ?? entriesByKey.get(key.toUpperCase());
}

function termsOf(query) { return folded(query).split(/\s+/).filter(Boolean); }

// Each word of a query must stand somewhere in the texts.
function matcher(query) {
  const terms = termsOf(query);
  return (texts) => terms.every((term) => texts.some((text) => text.includes(term)));
}
