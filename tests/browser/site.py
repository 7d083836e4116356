"""A plain static server for the built site, and ways into the page and JupyterLite."""

import gzip
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from .jupyter import PATIENCE, Notebook

SUB_PATH = "/our-school/year-6/"


class Site:
    """Serves `folder` under a sub-path, with no special headers, and notes the files sent."""

    def __init__(self, folder):
        self.folder = folder
        self.url = ""
        self.sent = []
        self.online = True
        #: Called with each file's path before it is sent. May block, or return an error status.
        self.gate = lambda path: None
        self.content_types = {}

    def gzipped_bytes(self):
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in self.sent)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self):
        if not self.site.online:
            return
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        if status := self.site.gate(urlsplit(self.path).path):
            return self.send_error(status)
        super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def guess_type(self, path):
        return self.site.content_types.get(Path(path).suffix) or super().guess_type(path)

    def copyfile(self, source, output):
        if hasattr(source, "name"):
            self.site.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A closed tab drops its connections."""


@contextmanager
def serving_site(folder):
    site = Site(folder)
    with _Server(("127.0.0.1", 0), partial(_Handler, site)) as server:
        site.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


def wait_for_python(page):
    expect(page.locator("#loading")).to_contain_text("Ready", timeout=PATIENCE)


def wait_until_kept_offline(page):
    expect(page.locator("#loading")).to_contain_text("without a network", timeout=PATIENCE)


def open_in_lite(page, site, *cells):
    """Run JupyterLite's first lesson, with these cells in place of its own if any are given."""
    page.goto(f"{site.url}lite/notebooks/index.html?path=play.ipynb")
    notebook = Notebook(page)
    if cells:
        notebook.replace_cells(*cells)
    notebook.run_all()
    return notebook
