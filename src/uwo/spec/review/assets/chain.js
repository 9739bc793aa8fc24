// Rows of the matrix as a picture: a tree from requirement to scenario, and the tasks that it leads to.

const SVG = "http://www.w3.org/2000/svg";
const MOST_ROWS = 40;
const SHARES = { head: 3, criterion: 5.5, scenario: 4.5, task: 3.5 };

function chainPicture(allRows, focus, most = MOST_ROWS) {
  const shown = allRows.slice(0, most);
  const hasScenarios = shown.some((row) => row.scenario || row.gap === "scenario");
  const tasks = unique(shown.flatMap((row) => row.tasks));
  const columns = [
    "head",
    shown.some((row) => row.criterion || row.gap === "criterion") && "criterion",
    hasScenarios && "scenario",
    (tasks.length > 0 || shown.some((row) => row.gap === "task")) && "task",
  ].filter(Boolean);
  const wires = document.createElementNS(SVG, "svg");
  wires.setAttribute("aria-hidden", "true");
  const grid = h("div.chain", wires);
  grid.style.gridTemplateColumns = columns.map((column) => `minmax(150px, ${SHARES[column]}fr)`).join(" ");
  // In a picture taller than the window, a card in the middle of its branch would be out of sight.
  grid.classList.toggle("tall", shown.length > 8);
  const taskCards = new Map(tasks.map((task) => [task, card(task, focus)]));
  const noTask = shown.some((row) => row.gap === "task") && ghost("task");

  const headKind = shown[0].head?.kind ?? "requirement";
  columns.forEach((column, position) => {
    const label = column === "head" ? headKind : plural(column);
    grid.append(placed(h("div.column", capital(label)), position, 1, 2));
  });

  // Each row's cards, from left to right. A card that starts the row above as well grows to span both.
  const ways = [];
  shown.forEach((row, position) => {
    const way = [];
    let isShared = position > 0;
    for (const [column, part] of columns.entries()) {
      const gap = part === "head" ? "requirement" : part;
      if (part === "task" || !(row[part] || row.gap === gap)) continue;
      isShared &&= row[part] !== null && shown[position - 1][part] === row[part];
      const element = isShared
        ? ways[position - 1].cards[way.length]
        : grid.appendChild(placed(row[part] ? card(row[part], focus) : ghost(gap), column, position + 2));
      element.style.gridRowEnd = position + 3;
      way.push(element);
    }
    const ends = [...row.tasks.map((task) => taskCards.get(task)), row.gap === "task" && noTask].filter(Boolean);
    ways.push({ cards: way, ends });
  });
  if (columns.includes("task")) {
    grid.append(placed(h("div.ends", [...taskCards.values()], noTask), columns.length - 1, 2, shown.length + 2));
  }
  wire(grid, wires, ways);

  const picture = h("div.panel.picture", grid);
  const showMore = () => picture.replaceWith(chainPicture(allRows, focus, most + 10 * MOST_ROWS));
  if (allRows.length > most)
    picture.append(h("button.more", { onclick: showMore }, `Show more (${number(allRows.length - most)} left)`));
  return picture;
}

function placed(element, column, start, end = start + 1) {
  element.style.gridArea = `${start} / ${column + 1} / ${end}`;
  return element;
}

function card(entry, focus) {
  const isScenario = entry.kind === "scenario";
  return h(
    `a.card.${entry.state}`,
    { href: linkTo(entry), "aria-current": entry === focus ? "true" : undefined },
    entry.kind === "task" ? box(entry) : mark(entry.state),
    h(
      "span",
      h("span.clamped", idOf(entry), " ", entry.title),
      isScenario && entry.state === "unproven" && outcomeBadge(entry.outcome),
      flags(entry),
      isScenario && data.hasWrappers && !entry.isBound && !entry.findings.length && gapNote("wrapper"),
    ),
  );
}

function ghost(gap) {
  return h("div.card.ghost", `No ${gap}`);
}

// Draws the links, again whenever the cards move, and lights the ways through the card in hand.
function wire(grid, wires, ways) {
  const paths = new Map();
  function between(from, to) {
    if (!paths.has(from)) paths.set(from, new Map());
    if (!paths.get(from).has(to)) {
      const path = wires.appendChild(document.createElementNS(SVG, "path"));
      path.classList.toggle(
        "loose",
        [from, to].some((end) => end.classList.contains("ghost")),
      );
      paths.get(from).set(to, path);
    }
    return paths.get(from).get(to);
  }
  for (const way of ways) {
    way.paths = way.cards.slice(1).map((to, position) => between(way.cards[position], to));
    way.lastPaths = way.ends.map((end) => between(way.cards.at(-1), end));
  }

  new ResizeObserver(() => {
    const origin = grid.getBoundingClientRect();
    const boxes = new Map([...grid.querySelectorAll(".card")].map((each) => [each, each.getBoundingClientRect()]));
    for (const [from, targets] of paths) {
      for (const [to, path] of targets) {
        const [one, other] = [boxes.get(from), boxes.get(to)];
        const [x1, x2] = [one.right - origin.left, other.left - origin.left];
        const [y1, y2] = [one, other].map((each) => each.top + each.height / 2 - origin.top);
        const middle = (x1 + x2) / 2;
        path.setAttribute("d", `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`);
      }
    }
  }).observe(grid);

  function light(target) {
    const held = target?.closest(".card");
    const lit = new Set();
    for (const { cards, ends, paths: first, lastPaths } of ways) {
      if (cards.includes(held)) for (const path of [...first, ...lastPaths]) lit.add(path);
      else if (ends.includes(held)) for (const path of [...first, lastPaths[ends.indexOf(held)]]) lit.add(path);
    }
    for (const path of wires.children) path.classList.toggle("lit", lit.has(path));
  }
  for (const type of ["pointerover", "focusin"]) grid.addEventListener(type, (event) => light(event.target));
  for (const type of ["pointerleave", "focusout"]) grid.addEventListener(type, () => light(null));
}
