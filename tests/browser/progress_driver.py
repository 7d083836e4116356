"""Works the progress screen through the page alone, in any host."""

from playwright.sync_api import expect

PATIENCE = 30_000


class ProgressDriver:
    """`scope` is any locator, or page, that shows the set-up screen."""

    def __init__(self, scope):
        self.scope = scope
        self.screen = scope.locator(".pg-whole")
        self.page = self.screen.page

    def open(self):
        self.scope.get_by_role("button", name="Progress").click(timeout=PATIENCE)
        expect(self.button("Class")).to_be_visible(timeout=PATIENCE)
        return self

    def button(self, name):
        return self.screen.get_by_role("button", name=name, exact=True)

    def go(self, *controls):
        """Click each button, by name or locator, and wait for the page that it brings."""
        for control in controls:
            self.screen.locator(".pg-body").evaluate("body => body.dataset.old = ''")
            (self.button(control) if isinstance(control, str) else control).click()
            expect(self.screen.locator("[data-old]")).to_have_count(0, timeout=PATIENCE)

    def download(self, name):
        with self.page.expect_download(timeout=PATIENCE) as started:
            self.button(name).click()
        return started.value

    def make_check(self):
        """Make a check, open its results, and give its key."""
        self.go("Exit check", "Make a check", "Enter results (private)")
        return self.screen.locator("p b").first.inner_text()

    def enter(self, rows):
        """Type a row of answers for each pupil in turn; "" for one who was away."""
        for row in rows:
            self.page.keyboard.type(row) if row else self.page.keyboard.press("Enter")
        saved = self.screen.locator("output", has_text="/")
        expect(saved).to_have_count(sum(map(bool, rows)), timeout=PATIENCE)
