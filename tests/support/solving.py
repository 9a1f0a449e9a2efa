"""The /solve page, as a person uses it."""

from playwright.sync_api import expect

from paydirt.notation import parse_card


class SolvePage:
    def __init__(self, page, address="/solve"):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.step = page.locator("#steps li").first
        page.goto(address)
        expect(self.prompt).not_to_be_empty()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choice(self, card):
        return self.page.locator(f'#picker [aria-label="{parse_card(card).name}"]')

    def pick(self, *cards):
        for card in cards:
            self.choice(card).click()

    def card(self, card):
        return self.page.locator(f'#board [data-card="{card}"]')

    def tap(self, card):
        self.card(card).click(position={"x": 8, "y": 4})

    def go_to(self, place):
        self.page.get_by_label("Place", exact=True).select_option(label=place)

    def paste(self, text):
        self.press("Paste")
        self.page.locator("#pasted").fill(text)
        self.press("Fill the board")

    def says(self, text):
        expect(self.prompt).to_contain_text(text)

    def faces(self, place):
        cards = self.page.locator(f'[data-place="{place}"] [data-card]')
        return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")

    @property
    def link(self):
        """The fields of the address, as it stands."""
        return dict(pair.split("=") for pair in self.page.evaluate("location.hash")[1:].split("&"))
