// The report's data as linked objects. page.py writes it.

const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;
const NONE = Object.freeze([]);

class Entry {
  // Fields are read on demand, since most of a large spec's entries are never looked at.
  constructor(fields) {
    this.fields = fields;
    this.kind = words[fields[0]];
    this.rows = this.findings = this.risks = this.targets = this.waitsFor = this.awaitedBy = NONE;
    this.lowered = "";
  }

  get id() {
    return this.fields[1];
  }
  get name() {
    return this.fields[2] === 0 ? this.id : this.fields[2];
  }
  get title() {
    return this.fields[3];
  }
  get path() {
    return words[this.fields[4]];
  }
  get line() {
    return this.fields[5];
  }
  get state() {
    return words[this.fields[6]];
  }
  get outcome() {
    return words[this.fields[7]];
  }
  get isBound() {
    return this.fields[9].length > 0;
  }
  // A scenario without an id is known by its name, which outlasts edits above it.
  get key() {
    return this.id || `${this.path}:${this.title}`;
  }
  get scope() {
    return this.id.slice(0, Math.max(this.id.indexOf(":"), 0));
  }
  get done() {
    return this.kind === "task" && this.fields[8] === 1;
  }
  get prose() {
    return (this.kind !== "scenario" && this.fields[9]) || NONE;
  }
  get steps() {
    return this.kind === "scenario" ? this.fields[8].map((word) => words[word]) : NONE;
  }
  get wrappers() {
    return this.fields[9].map(([path, line]) => ({ path: words[path], line }));
  }
  get examples() {
    return this.fields[10];
  }
  get backgroundSteps() {
    return this.fields[11];
  }
  get scenarios() {
    return unique(this.rows.map((row) => row.scenario));
  }
  get progress() {
    return this.done ? "ticked" : this.waitsFor.every((task) => task.done) ? "ready" : "waiting";
  }

  get text() {
    this.lowered ||= folded(
      `${this.id}\n${this.name}\n${this.title}\n${this.steps.join("\n")}${this.prose.map(plainText).join("")}`,
    );
    return this.lowered;
  }

  addRow(row) {
    if (this.rows === NONE) this.rows = [row];
    else this.rows.push(row);
  }

  add(list, value) {
    if (this[list] === NONE) this[list] = [value];
    else this[list].push(value);
  }
}

function folded(text) {
  return text.normalize("NFC").toLowerCase();
}
function unique(values) {
  return [...new Set(values)].filter(Boolean);
}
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

const rows = data.rows.map(({ 0: head, 1: criterion, 2: scenario, 3: tasks, 4: gap, 5: state }) => {
  const row = {
    head: head < 0 ? null : entries[head],
    criterion: criterion < 0 ? null : entries[criterion],
    scenario: scenario < 0 ? null : entries[scenario],
    tasks: tasks.map((task) => entries[task]),
    gap: words[gap],
    state: words[state],
  };
  row.head?.addRow(row);
  row.criterion?.addRow(row);
  row.scenario?.addRow(row);
  for (const task of row.tasks) task.addRow(row);
  return row;
});
const heads = unique(rows.map((row) => row.head));

function members(row) {
  return [row.head, row.criterion, row.scenario, ...row.tasks].filter(Boolean);
}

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

let entriesById;

function entryWithId(key) {
  if (!entriesById) {
    entriesById = new Map();
    for (const entry of entries) if (entry.id) entriesById.set(entry.id, entry);
  }
  return entriesById.get(key) ?? entriesById.get(key.toUpperCase());
}

function entryWithKey(key) {
  return entryWithId(key) ?? ofKind("scenario").find((each) => key.endsWith(each.title) && each.key === key);
}

function termsOf(query) {
  return folded(query).split(/\s+/).filter(Boolean);
}

// Each word of a query must stand somewhere in the value.
function matcher(query) {
  const terms = termsOf(query);
  return (value, holds) => terms.every((term) => holds(value, term));
}
