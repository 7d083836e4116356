"""A real JupyterLab, and notebooks open in it."""

import secrets
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import nbformat

from .servers import free_port, jupyter_environment, serving

PATIENCE = 120_000
PANEL = "window.jupyterapp?.shell.currentWidget"


def notebook_of(cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return notebook


def write_notebook(path, cells):
    nbformat.write(notebook_of(cells), path)


class Notebook:
    """A notebook open in JupyterLab, Notebook 7 or JupyterLite. Its kernel works in `folder`."""

    def __init__(self, page, path=None):
        self.page = page
        self.path = path
        self.folder = path and path.parent
        self.wait_for_kernel()

    def wait_for_kernel(self):
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.connectionStatus === 'connected' && {PANEL}.context.isReady"
        self.page.wait_for_function(f"() => {ready}", timeout=PATIENCE)
        self.page.evaluate(f"async () => {{ await {kernel}.info; }}")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached", timeout=PATIENCE)

    def command(self, name):
        """Run one of Jupyter's commands, such as "docmanager:save", to its end."""
        self.page.evaluate("async name => { await jupyterapp.commands.execute(name); }", name)

    def replace_cells(self, *cells):
        replace = f"cells => {PANEL}.model.fromJSON({{ ...{PANEL}.model.toJSON(), cells }})"
        self.page.evaluate(replace, notebook_of(cells).cells)

    def run_all(self):
        self.command("notebook:run-all-cells")
        saved = self.page.evaluate(f"() => {PANEL}.model.toJSON()")
        outputs = [output for cell in saved["cells"] for output in cell.get("outputs", [])]
        errors = ["\n".join(o["traceback"]) for o in outputs if o["output_type"] == "error"]
        assert not errors, errors[0]

    def output(self, index):
        """A locator for what cell `index` shows. Locators see into the widget's shadow root."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index).locator(".jp-OutputArea")

    def run(self, code):
        """Run code in the kernel, outside any cell, and return what it printed."""
        reply = self.page.evaluate(
            f"""async code => {{
                const future = {PANEL}.sessionContext.session.kernel.requestExecute({{ code }});
                let text = "";
                future.onIOPub = message => {{ text += message.content.text ?? ""; }};
                return {{ ...(await future.done).content, text }};
            }}""",
            code,
        )
        assert reply["status"] == "ok", "\n".join(reply.get("traceback", []))
        return reply["text"].strip()

    def save(self):
        """Save, and return the text of the .ipynb."""
        self.page.evaluate(f"async () => {{ await {PANEL}.context.save(); }}")
        return self.path.read_text(encoding="utf-8")

    def reload(self):
        """Save and reload the page. The kernel lives on."""
        self.page.evaluate(f"async () => {{ await {PANEL}.context.save(); }}")
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.restartKernel(); }}")
        self.wait_for_kernel()


class Lab:
    def __init__(self, url, token, root, route):
        self.url, self.token, self.root, self.route = url, token, root, route

    def open(self, page, *cells, run=True):
        """Open a new notebook of these code cells, in a folder of its own, and run it."""
        folder = Path(tempfile.mkdtemp(dir=self.root))
        write_notebook(folder / "game.ipynb", cells)
        page.goto(f"{self.url}/{self.route}/{folder.name}/game.ipynb?token={self.token}")
        notebook = Notebook(page, folder / "game.ipynb")
        if run:
            notebook.run_all()
        return notebook

    def stop_kernels(self):
        headers = {"Authorization": f"token {self.token}"}
        with httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False) as api:
            for session in api.get("/api/sessions").json():
                api.delete(f"/api/sessions/{session['id']}")


@contextmanager
def jupyter_lab(folder, app="jupyterlab", route="doc/tree"):
    """JupyterLab showing one document at a time; `app="notebook"` gives Notebook 7."""
    root, port, token = folder / "notebooks", free_port(), secrets.token_hex(16)
    root.mkdir()
    arguments = [
        *("-m", app, "--no-browser", "--allow-root", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        *(f"--ServerApp.root_dir={root}", f"--IdentityProvider.token={token}"),
        "--LabApp.extension_manager=readonly",
    ]
    with serving(arguments, port, folder, jupyter_environment(folder)) as url:
        yield Lab(url, token, root, route)
