"""A teacher's two hosts, what she pastes into them, and pictures of what she sees."""

import os

from tests.browser import setup_driver as setup
from tests.browser.checks import check_layout
from tests.browser.site import wait_for_python

SHOTS = os.environ.get("BOXGAMES_SHOTS")

CLASS_LIST = """Adams, Olivia
Ahmed, Zara
Baker, Noah
Brown, Ethan
Chen, Lily
Clark, Mason
Davis, Ava
Diaz, Mateo
Evans, Harper
Garcia, Sofia
Green, Jack
Hall, Amelia
Hernandez, Diego
Jackson, Jayden
Johnson, Emma
Kim, Daniel
Kowalski, Maya
Lee, Emma
Martinez, Isabella
Miller, Liam
Nguyen, Minh
O'Connor, Finn
Okafor, Chidi
Patel, Priya
Robinson, Elijah
Smith, Charlotte
Taylor, Lucas
Williams, Aaliyah"""

ROOT_LIST = """Week 3 roots
1. port - carry (transport, portable)
2. spect - look (inspect)
3. dict - say (predict)
4. scrib/script - write (describe)
5. ject - throw (eject)
6. tract - pull (tractor)
7. struct - build (construct)
8. rupt - break (erupt)
9. graph - write (autograph)
10. phon - sound (telephone)
11. tele - far (telescope)
12. vis/vid - see (visible)"""

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++, true)"


class Host:
    """`scope` holds the screen. A subclass adds `arrive`, which begins a day from what is saved."""

    def __init__(self, page, name):
        self.page = self.scope = page
        self.name = name
        self.paper = page.frame_locator("iframe.boxgames-print").locator("body")
        self._looks = 0
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.add_init_script(COUNT_CLICKS)

    @property
    def clicks(self):
        """Since she arrived."""
        return self.page.evaluate("clicks")

    def click(self, *names):
        """Each of these buttons in turn. In an open dialog, only its own count."""
        for name in names:
            dialogs = self.scope.get_by_role("dialog")
            setup.button(dialogs.last if dialogs.count() else self.scope, name).click()

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+V")

    def look(self, screen):
        """Check the layout. BOXGAMES_SHOTS names a folder for a picture of each screen."""
        self._looks += 1
        shots = SHOTS and f"{SHOTS}/{self.name}-{self._looks:02}-{screen}"
        check_layout(self.page, shots=shots)


class Link(Host):
    def __init__(self, page, site):
        super().__init__(page, "link")
        self.site = site

    def arrive(self):
        self.page.goto(self.site.url)
        wait_for_python(self.page)
        setup.settled(self.scope)


class Jupyter(Host):
    def __init__(self, page, lab):
        super().__init__(page, "jupyter")
        self.lab, self.notebook = lab, None

    def arrive(self):
        if self.notebook:
            self.notebook.restart_kernel()
            self.notebook.run_all()
        else:
            self.notebook = self.lab.open(self.page, "from boxgames import play\n\nplay()")
        self.scope = self.notebook.output(0)
        setup.settled(self.scope)
        self.scope.locator(".setup").evaluate("screen => screen.scrollIntoView({block: 'center'})")
        self.page.evaluate("clicks = 0")
