"""The manual's links, anchors and repository paths all lead somewhere."""

import re
from pathlib import Path, PurePosixPath

import pytest

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/**/*.md"))]
TOP_FOLDERS = {".ci", ".github", "docs", "packaging", "resources", "tests", "tressette_desktop"}
PACKAGES = {path.parent.name for path in CHECKOUT.glob("tressette_desktop/*/__init__.py")}
PATHS = [*CHECKOUT.iterdir(), *(path for folder in TOP_FOLDERS for path in (CHECKOUT / folder).rglob("*"))]
SOURCE_SUFFIXES = {".py", ".pyx", ".pxd", ".h", ".toml", ".md", ".ts"}
PLACEHOLDER = re.compile(r"NAME|<")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def is_repository_path(word):
    folder, slash, _ = word.partition("/")
    is_in_a_known_folder = slash and folder in TOP_FOLDERS | PACKAGES
    return (is_in_a_known_folder or PurePosixPath(word).suffix in SOURCE_SUFFIXES) and not PLACEHOLDER.search(word)


def exists(pattern):
    """A page may give only the end of a path, as in `ui/kit/`."""
    return any(path.match(pattern) for path in PATHS)


@each_page
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


@each_page
def test_every_repository_path_in_backticks_exists(page):
    words = {word for span in re.findall(r"`([^`]+)`", prose(page)) for word in span.split()}
    assert sorted(word for word in words if is_repository_path(word) and not exists(word)) == []


@each_page
def test_every_module_to_run_exists(page):
    modules = re.findall(r"python3? -m ((?:tests|resources|tressette_desktop)[\w.]*)", page.read_text(encoding="utf-8"))
    paths = [module.replace(".", "/") for module in modules if not PLACEHOLDER.search(module)]
    assert [path for path in paths if not exists(f"{path}.py") and not exists(f"{path}/__main__.py")] == []


def test_every_page_and_picture_is_linked():
    linked = {(page.parent / link.partition("#")[0]).resolve() for page in PAGES for link in links(page)}
    assert [path for path in CHECKOUT.glob("docs/**/*.*") if path.resolve() not in linked] == []


def test_a_broken_link_or_path_would_be_noticed():
    assert not resolves(PAGES[0], "docs/nowhere.md")
    assert not resolves(PAGES[0], "#nowhere")
    assert is_repository_path("rules/nowhere/")
    assert not exists("rules/nowhere/")
