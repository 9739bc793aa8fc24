// The address names all that is shown: `#FR-1` is an item, and `#/matrix?q=refund&state=broken` a view.

const VIEWS = ["overview", ...Object.keys(LISTS)];
const [main, search, tabs] = ["view", "search", "tabs"].map((id) => document.getElementById(id));
const project = document.title;

let route;
let lastView; // kept whole, so that the way back from an item ends where it began

function parseRoute() {
  const hash = location.hash.slice(1);
  if (hash && !hash.startsWith("/")) {
    const key = new URLSearchParams(`key=${hash.replace(/[+&]/g, encodeURIComponent)}`).get("key");
    return { key, entry: entryWithKey(key), settings: {} };
  }
  const [view, query] = hash.slice(1).split("?");
  return { view: VIEWS.includes(view) ? view : "overview", settings: Object.fromEntries(new URLSearchParams(query)) };
}

function show({ keepsFocus } = {}) {
  const focused = document.activeElement;
  const isReturn = route && !route.view && lastView?.hash === location.hash;
  if (route?.view) Object.assign(lastView, { top: scrollY, focused });
  route = parseRoute();
  const { view, entry, key, settings } = route;
  if (view && !isReturn) {
    lastView = { hash: location.hash, element: view === "overview" ? overview() : listView(view, settings) };
  }
  main.replaceChildren(
    view ? lastView.element : entry ? itemView(entry) : nothing(`This report holds nothing called ${key}.`),
  );
  document.title = `${view ? capital(view) : entry?.name || entry?.title || key} · ${project}`;
  if (search.value.trim() !== (settings.q ?? "")) search.value = settings.q ?? "";
  drawTabs();
  const target = keepsFocus ? document.getElementById(focused.id) : isReturn && lastView.focused;
  (target?.isConnected ? target : main).focus({ preventScroll: true });
  scrollTo(0, isReturn ? lastView.top : 0);
}

function markMatches() {
  const found = new Highlight();
  const terms = termsOf(route.settings.q ?? "");
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (terms.length && walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.data.toLowerCase();
    for (const term of text.length === node.length && node.parentElement.closest("td, .head, article") ? terms : NONE) {
      for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + term.length)) {
        found.add(
          new StaticRange({ startContainer: node, startOffset: at, endContainer: node, endOffset: at + term.length }),
        );
      }
    }
  }
  CSS.highlights.set("found", found);
}

function drawTabs() {
  const { q } = route.settings;
  const tab = (view) => {
    const list = LISTS[view];
    const count = list && searched(list, q).length;
    const tone = view === "findings" && count > 0 && !data.passed ? ".error" : "";
    const attributes = {
      href: linkToView(view, list && q ? { q } : {}),
      "aria-current": view === route.view ? "page" : undefined,
    };
    return h("a", attributes, capital(view), list && h(`span.count${tone}`, number(count)));
  };
  tabs.replaceChildren(...VIEWS.map(tab));
}

// Narrows the list in view, or goes to the matrix if there is none.
function change(changes) {
  const isList = route.view in LISTS;
  const settings = Object.entries({ ...route.settings, ...changes }).filter(([, value]) => value);
  history[isList ? "replaceState" : "pushState"](null, "", linkToView(isList ? route.view : "matrix", settings));
  show({ keepsFocus: true });
}

function move(step) {
  if (route.entry) {
    const other = neighbour(route.entry, step);
    if (other) location.hash = linkTo(other);
    return;
  }
  const stops = [...main.querySelectorAll("[data-stop]")];
  const next = stops[stops.findIndex((each) => each.contains(document.activeElement)) + step];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

function back() {
  if (search.value) change({ q: "" });
  else if (document.activeElement === search) main.focus({ preventScroll: true });
  else if (!route.view) location.hash = lastView?.hash ?? linkToView("matrix");
}

const KEYS = new Map([
  ["/", () => search.select()],
  ["j", () => move(1)],
  ["k", () => move(-1)],
  ["Escape", back],
  ...VIEWS.map((_, position) => [String(position + 1), () => tabs.children[position].click()]),
]);

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, select") && event.key !== "Escape";
  if (isTyping || event.isComposing || event.ctrlKey || event.metaKey || event.altKey || !KEYS.has(event.key)) return;
  event.preventDefault();
  KEYS.get(event.key)();
});

search.addEventListener("input", () => change({ q: search.value.trim() }));
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const entry = entryWithKey(search.value.trim());
  event.preventDefault();
  if (entry) location.hash = linkTo(entry);
  else move(1);
});

document.getElementById("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const isDark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.style.colorScheme = isDark ? "light" : "dark";
});

document.getElementById("verdict").append(h(`span.badge.${verdictTone}`, verdict));
if (CSS.highlights) new MutationObserver(markMatches).observe(main, { childList: true, subtree: true });
history.scrollRestoration = "manual";
addEventListener("hashchange", () => show());
show();
