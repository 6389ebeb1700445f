"""Names that are imported when first used.

Reading lists compiles many patterns and needs zip and XML: a sixth of a cold `boggle solve`.
"""

from collections.abc import Callable, Mapping
from importlib import import_module


def on_first_use(modules: Mapping[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`, from the module of the engine that has each name."""

    def find(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"The engine has no name {name!r}.")
        return getattr(import_module(modules[name], __package__), name)

    return find
