"""A real browser, for the tests of pages."""

import shutil
from contextlib import contextmanager


@contextmanager
def chromium():
    """The one on PATH, kept from looking anything up by itself."""
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        try:
            yield browser
        finally:
            browser.close()
