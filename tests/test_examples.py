"""Every lesson notebook, and the Python in the README, runs in a real kernel."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from boxgames.hosts.lessons import FIRST, copy_lessons

ROOT = Path(__file__).parent.parent
LESSONS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def run_beside_the_lessons(notebook, folder):
    copy_lessons(folder)
    NotebookClient(notebook, kernel_name="python3", timeout=300).execute(cwd=str(folder))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


def test_the_lesson_that_opens_first_exists():
    assert FIRST in LESSONS


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_runs(name, tmp_path):
    run_beside_the_lessons(nbformat.read(ROOT / "notebooks" / name, as_version=4), tmp_path)


@pytest.mark.slow
def test_the_readmes_examples_run(tmp_path):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", readme, flags=re.DOTALL | re.MULTILINE)
    cells = [nbformat.v4.new_code_cell(example) for example in examples]
    run_beside_the_lessons(nbformat.v4.new_notebook(cells=cells), tmp_path)
