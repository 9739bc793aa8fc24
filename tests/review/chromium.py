"""The Chromium on PATH, under Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

MISSING = "there is no `chromium` on PATH; on Debian, run `apt-get install chromium`"


@contextmanager
def chromium(give_up):
    """Without a browser, `give_up` is called with the reason; but in CI, that is a failure."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        assert "CI" not in os.environ, MISSING
        give_up(MISSING)
    with sync_playwright() as playwright:
        # The page needs no network, so the browser is given no way to look up a host.
        flags = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]
        yield (browser := playwright.chromium.launch(executable_path=program, args=flags))
        browser.close()
