// The small pieces that every view is made of. Spec text only ever becomes a text node.

// `shape` is a tag with classes, as in "a.card.task". Attributes may come before the children.
function h(shape, ...children) {
  const [tag, ...classes] = shape.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (value !== undefined) element.setAttribute(name, value);
    }
  }
  for (const child of children.flat(3)) if (child) element.append(child);
  return element;
}

const MEANINGS = {
  passing: "Every link is there, and its scenarios pass",
  linked: "Every link that is checked is there",
  unproven: "Every link is there, but it has no passing result",
  untraced: "A link is missing, and no error says so",
  broken: "It has an error",
  failing: "A scenario fails",
};
const PLURALS = { criterion: "criteria", story: "stories" };

const number = (count) => count.toLocaleString("en");
const plural = (noun) => PLURALS[noun] ?? `${noun}s`;
const counted = (count, noun) => `${number(count)} ${count === 1 ? noun : plural(noun)}`;
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const encoded = (text) => encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
const linkTo = (entry) =>
  `#${encoded(entry.key)
    .replaceAll("%3A", ":")
    .replace(/(?<!^)%2F/g, "/")}`;
const linkToView = (view, settings = {}) => `#/${view}?${new URLSearchParams(settings)}`.replace(/\?$/, "");

// Each state has its own shape as well as its colour.
const mark = (state) => h(`span.mark.${state}`, { role: "img", "aria-label": state, title: MEANINGS[state] });
const stateBadge = (state) =>
  h(`span.badge.${state}`, { title: MEANINGS[state] }, h(`span.mark.${state}`), capital(state));
const outcomeBadge = (outcome) =>
  outcome && h(`span.badge.${outcome}`, outcome === "missing" ? "No result" : capital(outcome));
const idOf = (entry) => entry.name && h("span.id", entry.name);
const box = (task) =>
  h(`span.box${task.done ? ".done" : ""}`, { role: "img", "aria-label": task.done ? "done" : "open" });
const gapNote = (gap) => h("span.gap", gap === "wrapper" ? "No known wrapper" : `No ${gap}`);
const named = (entry, shape = "a.named") =>
  h(shape, { href: linkTo(entry) }, idOf(entry), " ", h("span.title", entry.title));
const nothing = (text) => h("p.nothing", text);

function chip(entry) {
  const attributes = { href: linkTo(entry), title: entry.title };
  return h(
    "a.chip",
    attributes,
    entry.kind === "task" ? box(entry) : mark(entry.state),
    h("span", entry.name || entry.title),
  );
}

function chips(list, most = 8) {
  const holder = h("span.chips", list.slice(0, most).map(chip));
  const rest = list.slice(most);
  const showRest = (event) => event.target.replaceWith(chips(rest, 200));
  if (rest.length) holder.append(h("button.chip", { onclick: showRest }, `+${number(rest.length)}`));
  return holder;
}

function flags(entry) {
  return [...grouped(entry?.findings ?? NONE, (finding) => finding.rule)].map(([rule, [first]]) =>
    h(`span.flag.${first.severity}`, { title: first.message }, rule),
  );
}

function place({ path, line }) {
  const text = line ? `${path}:${line}` : path;
  if (!data.sourceUrl) return h("span.place", text);
  const href = `${data.sourceUrl}/${path.split("/").map(encoded).join("/")}${line ? `#L${line}` : ""}`;
  return h("a.place", { href, rel: "noreferrer" }, text);
}

function section(heading, aside, ...content) {
  return h("section", h("div.heading", h("h2", heading), aside), content);
}

// Fills `holder` a batch at a time, as its end comes into view, so that a list of any length opens at once.
function lazily(holder, values, draw, batch = 60) {
  let shown = 0;
  const more = h("button.more", { onclick: grow });
  const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && grow(), { rootMargin: "600px" });
  function grow() {
    for (const end = Math.min(shown + batch, values.length); shown < end; shown++) {
      holder.append(...[draw(values[shown], values[shown - 1])].flat().filter(Boolean));
    }
    more.textContent = `Show more (${number(values.length - shown)} left)`;
    more.hidden = shown === values.length;
    watcher.disconnect();
    if (!more.hidden) watcher.observe(more);
  }
  grow();
  return [holder, more];
}

// Ids in running text become links.
function withLinks(text, scope) {
  return text.split(/(\b[A-Z]+-[A-Za-z\d]+(?:[-.][A-Za-z\d]+)*)/).map((piece, position) => {
    const entry = position % 2 && entryWithId(scope ? `${scope}:${piece}` : piece);
    return entry ? h("a", { href: linkTo(entry), title: entry.title }, piece) : piece;
  });
}

// The element names come from prose.py's own short list.
function proseOf(entry) {
  function build(tree) {
    if (typeof tree === "string") return withLinks(tree, entry.scope);
    const [tag, ...children] = tree;
    const attributes =
      tag === "a" ? { href: children.shift(), rel: "noreferrer" } : tag === "ol" ? { start: children.shift() } : {};
    return h(tag, attributes, children.map(build));
  }
  return entry.prose.length > 0 && h("div.prose", entry.prose.map(build));
}

const withCode = (text) => text.split("`").map((piece, position) => (position % 2 ? h("code", piece) : piece));

function findingCard(finding) {
  const { rule, severity, message, help, source, owners, knockOns } = finding;
  const effects = h("details", h("summary", counted(knockOns.length, "knock-on")));
  const effect = (other) => h("li", other.message, " ", place(other));
  effects.addEventListener("toggle", () => effects.append(...lazily(h("ul"), knockOns, effect)), { once: true });
  return h(
    `article.panel.finding.${severity}`,
    { tabindex: -1, "data-stop": "" },
    h("div.line", h(`span.badge.${severity}`, capital(severity)), h("span.id", rule), chips(owners, 3), place(finding)),
    h("p.message", message),
    source.join("") && h("pre.source", source[0], h("mark", source[1]), source[2]),
    h("p.help", withCode(capital(help))),
    knockOns.length > 0 && effects,
  );
}
