"""Render the icon at the sizes that iOS and the manifest ask for: `python art/icons.py`."""

import shutil

from build import SERVED, drawings
from playwright.sync_api import sync_playwright

SIZES = (180, 192, 512)

if __name__ == "__main__":
    # Square, since each system cuts its own corners.
    icon = drawings()["icon.svg"].replace('rx="32"', "")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{icon}')
            page.screenshot(path=SERVED / f"icon-{size}.png")
