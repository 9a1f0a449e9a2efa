"""Reporting a problem away from the table."""

import json
from pathlib import Path

from playwright.sync_api import expect

from paydirt.web.assets import release


def test_a_report_is_saved_as_a_file_with_its_page_and_no_secret(visitor, page):
    visitor.expect_error("404.*/statistics")
    token = page.request.post("/api/record/link").json()["token"]
    for path, reported in [
        (f"/privacy?a=1#transfer={token}", "/privacy?a=1"),
        (f"/statistics%23transfer={token}", "/statistics%23transfer=…"),
        ("/solve", "/solve"),
    ]:
        page.goto(path)
        page.locator("[data-report]").click()
        expect(page.get_by_role("link", name="send your report")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save as a file").press("Enter")
        assert json.loads(Path(download.value.path()).read_bytes()) == {
            "page": reported,
            "release": release(),
            "browser": page.evaluate("navigator.userAgent"),
        }
