"""app uses vision and engine; vision uses engine; nothing points back."""

import ast
import sys
from importlib.util import resolve_name

import pytest
from boggle_scorer import engine

MAY_USE = {"engine": set(), "vision": {"engine"}, "app": {"engine", "vision"}}
NEVER = {"vision": {"fastapi", "starlette", "torch", "uvicorn"}, "app": {"torch"}}


def imports(root, part):
    """Each import under a folder, even one inside a function, as its file and its full name."""
    for path in (root / part).rglob("*.py"):
        package = ".".join(("boggle_scorer", *path.relative_to(root).parent.parts))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((path.name, [*module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize("part", MAY_USE)
def test_imports_point_one_way(root, part):
    ours = [(file, name[1]) for file, name in imports(root, part) if name[0] == "boggle_scorer"]
    assert ours
    assert [use for use in ours if use[1] not in {part, "models", *MAY_USE[part]}] == []


@pytest.mark.parametrize("part", NEVER)
def test_the_product_imports_no_script_and_no_library_of_another_layer(root, part):
    barred = (
        NEVER[part] | {"scripts", "tests"} | {path.stem for path in (root / "scripts").iterdir()}
    )
    assert [(file, name) for file, name in imports(root, part) if name[0] in barred] == []


def test_the_engine_needs_only_the_standard_library(root):
    used = {name[0] for _, name in imports(root, "engine")}
    assert used - sys.stdlib_module_names == {"boggle_scorer"}


def test_every_public_name_is_in_the_manual(root):
    from boggle_scorer import vision

    manual = (root / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in (*engine.__all__, *vision.__all__) if f"`{name}" not in manual] == []
