import runpy
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def test_the_rule_reference_is_current():
    page = runpy.run_path(str(DOCS / "generate_rules.py"))["page"]()
    assert (DOCS / "rules.md").read_text("utf-8") == page, "run: python docs/generate_rules.py"
