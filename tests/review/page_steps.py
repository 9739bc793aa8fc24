"""Steps that use the page in Chromium."""

import re
import shlex

import pytest
from playwright.sync_api import expect
from pytest_bdd import given, parsers, then, when

from tests.review.chromium import chromium
from tests.support.projects import UWO_SPEC, run

MARKUP = "</script><img src=x onerror=alert(1)><!--"
ADDRESSES = "() => [...VIEWS.map((view) => linkToView(view)), ...entries.map(linkTo)]"
WIRES = """() => {
  const origin = document.querySelector(".chain").getBoundingClientRect();
  const at = ({ x, y }) => [...document.querySelectorAll(".card")].find((card) => {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    return left - 2 < x + origin.x && x + origin.x < right + 2 && top < y + origin.y && y + origin.y < bottom;
  });
  const name = (card) => (card.querySelector(".id") ?? card).innerText.trim();
  return [...document.querySelectorAll(".chain path")].map((path) =>
    [0, path.getTotalLength()].map((length) => name(at(path.getPointAtLength(length)))));
}"""
# The page's luminance, and the least contrast of any text with what is behind it, as WCAG defines them.
CONTRAST = """() => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : luminance(colour);
  };
  const ratios = [...document.querySelectorAll("body *")].filter((each) => each.innerText).map((each) => {
    const pair = [luminance(getComputedStyle(each).color) + 0.05, behind(each) + 0.05];
    return Math.max(...pair) / Math.min(...pair);
  });
  return [behind(document.body), Math.min(...ratios)];
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium(pytest.skip) as started:
        yield started


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(offline=True, color_scheme="light"), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: "/report.html" in request.url or problems.append(request.url))
    yield page
    page.close()
    assert not problems


@when(parsers.re(r'I open its report(?: with "(?P<options>[^"]*)")?(?: at "(?P<address>.*)")?'))
def _(root, page, options, address):
    process = run([*UWO_SPEC, "report", ".", "-o", "report.html", *shlex.split(options or "")], root)
    assert process.returncode == 0, process.stderr
    page.goto((root / "report.html").as_uri() + (address or ""))


@when(parsers.parse('I go to "{address}"'))
def go_to(page, address):
    page.evaluate(
        """(address) => new Promise((shown) => {
          addEventListener("hashchange", () => shown(), { once: true });
          location.hash = address;
        })""",
        address,
    )


@when("I reload the page")
def _(page):
    page.reload()


@when(parsers.parse('I follow "{text}"'))
def _(page, text):
    page.get_by_role("link", name=text).first.click()


@when(parsers.parse('I click "{text}"'))
def _(page, text):
    page.get_by_text(text).click()


@when(parsers.parse('I press the button "{text}"'))
def _(page, text):
    page.get_by_role("button", name=text).click()


@when(parsers.parse('I press "{keys}"'))
def _(page, keys):
    for key in keys.split(", "):
        page.keyboard.press(key)
        page.evaluate("() => new Promise(requestAnimationFrame)")


@when(parsers.parse('I search for "{words}"'))
def _(page, words):
    page.get_by_role("searchbox").fill(words)


@when("I scroll to the end")
def _(page):
    page.evaluate("() => scrollTo(0, document.body.scrollHeight)")


@when("the system turns dark")
def _(page):
    page.emulate_media(color_scheme="dark")


@then(parsers.parse('the heading is "{text}"'))
def _(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text)


@then(parsers.parse('I see "{text}"'))
def _(page, text):
    expect(page.get_by_role("main")).to_contain_text(text, use_inner_text=True)


@then(parsers.parse('I do not see "{text}"'))
def _(page, text):
    expect(page.get_by_role("main")).not_to_contain_text(text, ignore_case=True)


@then(parsers.parse('I see, in this order, "{texts}"'))
def _(page, texts):
    expect(page.get_by_role("main")).to_contain_text(re.compile(".*".join(map(re.escape, texts.split(", ")))))


@then(parsers.parse('the focus is on "{text}"'))
def _(page, text):
    expect(page.locator(":focus")).to_have_text(text)


@then(parsers.parse('"{text}" links to "{address}"'))
def _(page, text, address):
    expect(page.get_by_role("link", name=text, exact=True)).to_have_attribute("href", address)


@then(parsers.parse('the matrix has the criteria "{ids}"'))
def _(page, ids):
    expect(page.locator("td.criterion .id")).to_have_text(ids.split(", "))


@then("the picture joins:")
def _(page, datatable):
    page.locator(".chain path[d]").first.wait_for(state="attached")
    assert sorted(page.evaluate(WIRES)) == sorted(datatable)


@then(parsers.parse("the page is {scheme}, and its text stands out"))
def _(page, scheme):
    for address in ("#/matrix", "#/findings", "#FR-2", "#/overview"):
        go_to(page, address)
        luminance, contrast = page.evaluate(CONTRAST)
        assert (luminance > 0.5) == (scheme == "light")
        assert contrast >= 4.5, address


def each_page(page):
    for address in page.evaluate(ADDRESSES):
        go_to(page, address)
        yield address, page.evaluate("() => document.querySelector('main').innerText")


@then("no view and no item's page shows a gap")
def _(page):
    for address, text in each_page(page):
        assert not re.search("No (requirement|criterion|scenario|task|known)|holds nothing", text), address
        assert page.locator(".meter.short").count() == 0


@given("every text of the spec holds markup")
def _(root):
    for name, texts in {
        "spec/library.md": ["Lending", "Members", "Renewing", "is lent", "Lend a book", "members."],
        "features/loans.feature": ["Borrow a book", "Dune", "Renew a loan", "a lent book"],
    }.items():
        source = (root / name).read_text()
        for text in texts:
            source = source.replace(text, f"{text} {MARKUP}")
        source = source.replace("see FR-2", "[a](javascript:alert(1)) ![b](https://example.org/b.png)")
        (root / name).write_text(source.replace("@AC-3", ""))


@then("every view and item's page shows that markup as text")
def _(page):
    for address, text in each_page(page):
        assert MARKUP in text or address == "#T-3", address
        assert page.locator("img, a:not([href^='#'])").count() == 0
    assert page.title().endswith("</title><img/src=x>")
