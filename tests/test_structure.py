"""What keeps a game in its own modules, and the modules apart."""

import ast
import graphlib
import re
import threading
from collections import Counter
from pathlib import Path

import pytest
from PySide6 import QtCore

import tressette_desktop
from tressette_desktop.app.routes import ROUTES, opener_of
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.guides import RULES_PAGES

PACKAGE = Path(tressette_desktop.__file__).parent
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in PACKAGE.rglob("*.py")
}
REGISTRIES = {f"tressette_desktop.{layer}.games" for layer in ("rules", "bots", "ui")}
FOLDERS = tuple(f"{registry}.{name.replace('-', '_')}" for registry in REGISTRIES for name in GAMES)
OWN = {name for name in TREES if name.startswith(FOLDERS)}
GUIDES, COURSE = "tressette_desktop.ui.games.guides", "tressette_desktop.ui.games.course"
DRAWING = tuple(
    f"tressette_desktop.{name}"
    for name in ("ui.table", "ui.stage", "controller.snapshot", "controller.storyboard", "controller.offer")
)
A_VARIANT = re.compile(
    "|".join(name.replace("-", "[-_ ]?") for name in game_modes()).replace("treseta", "tre[sš]eta"), re.I
)


def imports(tree):
    """Those inside functions and for the type checker too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (
                name if (name := f"{node.module}.{alias.name}") in TREES else node.module for alias in node.names
            )


def variants_named(tree):
    return sorted(set(A_VARIANT.findall(ast.unparse(tree))) | OWN.intersection(imports(tree)))


def test_only_a_games_own_modules_and_the_registries_name_it():
    allowed = {*OWN, *REGISTRIES, GUIDES, COURSE}
    found = {name: variants_named(tree) for name, tree in TREES.items() if name not in allowed}
    assert {name: variants for name, variants in found.items() if variants} == {}


@pytest.mark.parametrize(
    "source",
    [
        'if rules.variant == "two-player": pass',
        "in_traversone = True",
        "tr('Trešeta')",
        "from tressette_desktop.rules.games.classic import KEEP",
    ],
)
def test_naming_a_variant_would_be_noticed(source):
    assert variants_named(ast.parse(source))


def test_every_game_has_its_rules_its_strategy_and_its_wording():
    assert list(GAMES) == list(STRATEGIES) == list(WORDINGS) == list(RULES_PAGES)
    for name, game in GAMES.items():
        wording, keys = WORDINGS[name], {option.key for option in game.options}
        assert list(wording.listings()) == [name, *(preset.name for preset in game.presets)]
        assert keys <= wording.rule_names().keys() & wording.rule_meanings().keys()
        words = {value for option in game.options for value in option.choices if isinstance(value, str)}
        assert words <= wording.value_names().keys()


def test_the_table_knows_no_monte_dummy_or_packet():
    drawing = {name: tree for name, tree in TREES.items() if name.startswith(DRAWING)}
    assert all(any(name.startswith(part) for name in drawing) for part in DRAWING)
    assert [name for name, tree in drawing.items() if re.search("(?i)monte|dummy|packet", ast.unparse(tree))] == []


def test_only_the_help_and_the_lessons_load_the_games_pages_and_lessons():
    pages = {GUIDES, *(name for name in OWN if re.search(r"\.(page|lesson\w*)$", name))}
    importers = {name for name, tree in TREES.items() if name not in pages and pages.intersection(imports(tree))}
    assert {name.rpartition(".")[0] for name in importers} == {
        "tressette_desktop.features.help",
        "tressette_desktop.features.learn",
    }


def test_no_modules_import_each_other():
    order = graphlib.TopologicalSorter({name: TREES.keys() & imports(tree) for name, tree in TREES.items()})
    assert len(list(order.static_order())) == len(TREES)


def test_a_class_name_means_one_thing():
    names = Counter(node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    public = {name: count for name, count in names.items() if not name.startswith("_")}
    assert [
        name for name, count in public.items() if count > 1 or hasattr(QtCore, name) or hasattr(threading, name)
    ] == []


def test_only_the_command_line_imports_inside_a_function_or_for_the_type_checker():
    def hides_an_import(node):
        is_hiding = isinstance(node, ast.FunctionDef) or (
            isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)
        )
        return is_hiding and any(imports(node))

    found = [name for name, tree in TREES.items() if any(map(hides_an_import, ast.walk(tree)))]
    assert [name for name in found if not name.startswith("tressette_desktop.cli.")] == []


def test_every_route_leads_somewhere_and_every_feature_has_one():
    assert all(callable(opener_of(route)) for route in ROUTES)
    features = {path.parent.name for path in PACKAGE.glob("features/*/__init__.py")}
    assert {target.partition(".")[0] for target in ROUTES.values()} == features


def test_every_route_that_is_asked_for_is_in_the_table():
    asking = re.compile(r"(?:\b_?go\(|partial\([\w.]*\b_?go, |\bto\(|_to, context, )'(\w+)'")
    assert {route for tree in TREES.values() for route in asking.findall(ast.unparse(tree))} == ROUTES.keys()
