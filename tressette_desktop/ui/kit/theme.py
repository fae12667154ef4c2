"""The theme gives every page, panel and sheet its colours, type and spacing, in light, dark and high contrast."""

from dataclasses import asdict, dataclass

from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from tressette_desktop.ui.kit import system_looks
from tressette_desktop.ui.kit.assets import asset

SERIF = ["Georgia", "Noto Serif", "DejaVu Serif", "Liberation Serif", "serif"]
GOLD = "#f0c75e"
CREAM = "#fbf3df"
INK = "#2a2118"
FELTS = {
    "green": ("#2f7d4d", "#14462b"),
    "blue": ("#2f6590", "#16334f"),
    "wine": ("#8a2f3b", "#48151e"),
    "slate": ("#535d66", "#262c32"),
    "walnut": ("#8a6038", "#4a2e18"),
}
"""Each felt has one colour at the middle and another at the edge."""
USUAL_FONT_PX = 13
_PLAIN_SIZE = (1000, 640)
"""Up to this size, text has the system's size; beyond, it grows with the table."""
GAP = 10
MARGIN = 20


@dataclass(frozen=True, slots=True)
class Colours:
    paper: str
    field: str
    raised: str
    line: str
    text: str
    quiet: str
    faint: str
    accent: str
    on_accent: str
    wash: str
    alert: str
    on_felt: str = CREAM
    on_felt_quiet: str = "#e2d9bf"
    gilt: str = GOLD
    """This is the colour of titles on the wood and on a panel."""
    is_high_contrast: bool = False


LIGHT = Colours(
    "#f7f1e3", "#fffdf7", "#efe6d0", "#cfc2a3", INK, "#6a5d49", "#a3977f", "#1d6540", "#ffffff", "#e3e9d3", "#a8281e"
)
DARK = Colours(
    "#26221d",
    "#1b1815",
    "#38322a",
    "#574d3e",
    "#f1e8d4",
    "#b8ab92",
    "#7d7361",
    "#e3b955",
    "#231a08",
    "#403821",
    "#f49083",
)

_STYLE_SHEET = """
QLabel[role="title"], QLabel[role="heading"] {{ font-family: {serif}; font-weight: bold; }}
QLabel[role="quiet"] {{ color: {quiet}; }}
QLabel[role="strong"] {{ font-weight: bold; }}
QLabel[role="own"] {{ font-weight: bold; color: {accent}; }}
QCalendarWidget QTableView {{ alternate-background-color: {field}; }}
QLabel[role="alert"] {{ color: {alert}; font-weight: bold; }}
QPushButton {{ background: {raised}; color: {text}; border: 2px solid {raised}; border-radius: 0.35em; }}
QPushButton {{ padding: 0.28em 0.8em; outline: none; }}
QPushButton:hover {{ border-color: {line}; }}
QPushButton:pressed, QPushButton:checked {{ background: {line}; }}
QPushButton[role="primary"] {{ background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: bold; }}
QPushButton[role="primary"]:hover {{ border-color: {line}; }}
QPushButton[role="waking"] {{ font-weight: bold; }}
QPushButton[role="tile"] {{ background: {field}; border-color: {line}; border-radius: 10px; padding: 0; }}
QPushButton[role="tile"]:hover, QPushButton[role="tile"]:checked {{ background: {wash}; border-color: {accent}; }}
QPushButton:focus, QPushButton[role="tile"]:focus, QPushButton[role="primary"]:focus {{ border-color: {text}; }}
QPushButton:disabled {{ color: {faint}; background: {paper}; border-color: {raised}; }}
QCheckBox {{ border: 2px solid transparent; border-radius: 6px; spacing: 0.4em; outline: none; }}
QCheckBox:focus {{ border-color: {text}; }}
QCheckBox::indicator {{ background: {field}; border: 1px solid {quiet}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: {gold}; image: url("{icons}/tick.svg"); }}
QComboBox, QLineEdit {{ background: {field}; border: 1px solid {line}; border-radius: 5px; padding: 0.2em 0.4em; }}
QComboBox:focus, QLineEdit:focus {{ border: 2px solid {text}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{ background: {field}; color: {text}; outline: none; }}
QComboBox QAbstractItemView {{ selection-background-color: {accent}; selection-color: {on_accent}; }}
QComboBox QAbstractItemView::item {{ min-height: 1.5em; padding: 0 0.25em; }}
QComboBox QAbstractItemView::item:selected {{ background: {accent}; color: {on_accent}; }}
QComboBox::drop-down {{ border: none; }}
QComboBox::down-arrow {{ image: url("{icons}/chevron.svg"); }}
QHeaderView::section {{ background: {raised}; color: {text}; border: none; padding: 0.25em 0.4em; }}
QTextBrowser, QPlainTextEdit, QListView, QTableView {{ border: 1px solid {line}; }}
QTextBrowser:focus, QPlainTextEdit:focus, QListView:focus, QTableView:focus {{ border-color: {accent}; }}
QFileDialog QToolButton {{ background: {cream}; border: 1px solid {line}; border-radius: 4px; padding: 2px; }}
QFileDialog QSidebar {{ min-width: 8em; }}
QSlider {{ min-height: 20px; }}
QSlider::groove:horizontal {{ background: {line}; height: 6px; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 3px; }}
QSlider::handle:horizontal {{ background: {field}; border: 2px solid {quiet}; border-radius: 9px; }}
QSlider::handle:horizontal {{ width: 14px; margin: -6px 0; }}
QSlider::handle:horizontal:focus {{ background: {gold}; border-color: {text}; }}
QScrollArea {{ border: none; }}
QScrollArea[role="reader"] {{ border: 1px solid transparent; }}
QScrollArea[role="reader"]:focus {{ border-color: {accent}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 14px; margin-left: 6px; }}
QScrollBar:horizontal {{ height: 14px; margin-top: 6px; }}
QScrollBar::handle {{ background: {faint}; border-radius: 4px; min-width: 8px; min-height: 8px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: {raised}; border-radius: 4px; }}
QProgressBar {{ background: {raised}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QFrame[role="sheet"] {{ background: {paper}; border: 1px solid {line}; border-radius: 0.75em; }}
QFrame[role="rule"] {{ background: {line}; min-height: 1px; max-height: 1px; }}
QLabel[role="rail"] {{ color: {cream}; }}
QPushButton[role="rail"] {{ background: rgba(0, 0, 0, 80); color: {cream}; border-color: transparent; }}
QPushButton[role="rail"] {{ padding: 0.15em 0.5em; }}
QPushButton[role="rail"]:hover {{ background: rgba(0, 0, 0, 150); }}
QPushButton[role="rail"]:checked {{ background: {gold}; color: {ink}; }}
QPushButton[role="rail"]:focus {{ border-color: {cream}; }}
QPushButton#signal:enabled:!checked {{ background: #211a14; color: {cream}; }}
QPushButton#signal:hover:!checked {{ border-color: {gold}; }}
QPushButton#word {{ background: {cream}; color: {ink}; font-weight: bold; }}
QPushButton#word:disabled {{ background: rgba(0, 0, 0, 80); color: #cdbf9f; }}
QPushButton#word:hover, QPushButton#word:focus {{ background: {gold}; border-color: {cream}; }}
QPushButton[role="rail"]:disabled {{ color: rgba(251, 243, 223, 100); background: rgba(0, 0, 0, 35); }}
"""
# A page has light text on the felt, except where a Paper lies on it.
_PAGES = """
FeltPage QScrollArea, FeltPage QScrollArea > QWidget,
FeltPage QScrollArea > QWidget > .QWidget {{ background: transparent; }}
FeltPage QLabel, FeltPage QLabel[role], FeltPage QCheckBox {{ color: {on_felt}; }}
FeltPage QCheckBox:focus {{ border-color: {on_felt}; }}
FeltPage QLabel#page_title {{ color: {gilt}; }}
FeltPage Panel QLabel[role="title"], FeltPage Tile QLabel[role="title"] {{ color: {gilt}; }}
FeltPage Panel QLabel[role="own"] {{ color: {gilt}; }}
FeltPage Panel QLabel[role="quiet"], FeltPage Tile QLabel[role="quiet"] {{ color: {on_felt_quiet}; }}
FeltPage Tile QLabel[role="cue"] {{ background: {gold}; color: {ink}; font-weight: bold; }}
FeltPage Tile QLabel[role="cue"] {{ border-radius: 0.35em; padding: 0.2em 0.8em; }}
FeltPage QPushButton {{ background: rgba(0, 0, 0, 95); color: {on_felt}; border-color: transparent; }}
FeltPage QComboBox {{ border-radius: 0.35em; }}
FeltPage QPushButton:hover {{ background: rgba(0, 0, 0, 150); border-color: transparent; }}
FeltPage QPushButton:pressed {{ background: rgba(0, 0, 0, 175); }}
FeltPage QPushButton:checked, FeltPage QPushButton[role="primary"] {{ background: {gold}; color: {ink}; }}
FeltPage QPushButton[role="primary"] {{ border-color: {gold}; padding: 0.35em 1.1em; }}
FeltPage QPushButton[role="primary"]:hover {{ background: #f8da86; border-color: #f8da86; }}
FeltPage QPushButton[role="fold"] {{ background: rgba(0, 0, 0, 95); color: {on_felt}; }}
FeltPage QPushButton[role="fold"] {{ text-align: left; font-weight: bold; padding: 0.45em 0.6em; }}
FeltPage QPushButton:focus, FeltPage QPushButton[role="primary"]:focus {{ border-color: #ffffff; }}
FeltPage QPushButton:disabled {{ color: rgba(251, 243, 223, 130); background: rgba(0, 0, 0, 45); }}
FeltPage QPushButton:disabled {{ border-color: transparent; }}
FeltPage Panel, FeltPage Tile {{ background: rgba(0, 0, 0, 95); border-radius: 0.65em; }}
FeltPage Tile {{ border: 2px solid #5a5734; padding: 0; }}
FeltPage Tile:hover {{ background: rgba(0, 0, 0, 135); border-color: #a8914a; }}
FeltPage Tile:pressed {{ background: rgba(0, 0, 0, 175); }}
FeltPage Tile:focus {{ border-color: {on_felt}; }}
FeltPage Tile[role="poster"] {{ background: transparent; border-color: transparent; }}
FeltPage Tile[role="poster"]:focus {{ border-color: transparent; }}
FeltPage Tile[role="poster"]:hover {{ background: rgba(0, 0, 0, 45); border-color: transparent; }}
FeltPage Tile[role="poster"] QLabel[role="title"], FeltPage Tile[role="poster"] QLabel[role="quiet"] {{
    color: {on_felt}; }}
FeltPage Tile[role="poster"] QLabel[role="cue"] {{ padding: 0.25em 2.2em; border: 3px solid transparent; }}
FeltPage Tile[role="poster"] QLabel[role="cue"][lit="true"] {{ border-color: #ffffff; }}
FeltPage QComboBox {{ background: rgba(0, 0, 0, 95); color: {on_felt}; border: 2px solid transparent; }}
FeltPage QComboBox:focus {{ border-color: {on_felt}; }}
FeltPage QComboBox::down-arrow {{ image: url("{icons}/{felt_chevron}.svg"); }}
FeltPage Paper QComboBox::down-arrow {{ image: url("{icons}/chevron.svg"); }}
FeltPage Paper QComboBox {{ background: {field}; color: {text}; border: 1px solid {line}; }}
FeltPage Paper QComboBox:focus {{ border: 2px solid {text}; }}
FeltPage Paper QComboBox:disabled {{ color: {faint}; }}
FeltPage QComboBox QAbstractItemView, FeltPage QComboBox QFrame {{ background: {field}; color: {text}; }}
FeltPage QPushButton[role="pill"] {{ padding: 0.2em 0.55em; }}
FeltPage Panel QFrame[role="rule"] {{ background: rgba(251, 243, 223, 50); }}
QScrollBar#page_bar {{ margin: 0.8em 4px 0.8em 2px; }}
FeltPage QScrollBar::handle {{ background: rgba(251, 243, 223, 150); }}
FeltPage QScrollBar::add-page, FeltPage QScrollBar::sub-page {{ background: rgba(0, 0, 0, 50); }}
FeltPage Paper {{ background: {paper}; border: 1px solid {line}; border-radius: 0.65em; }}
FeltPage Paper QLabel, FeltPage Paper QLabel[role], FeltPage Paper QCheckBox {{ color: {text}; }}
FeltPage Paper QLabel[role="quiet"] {{ color: {quiet}; }}
FeltPage Paper QLabel[role="own"] {{ color: {accent}; }}
FeltPage Paper QLabel[role="alert"] {{ color: {alert}; }}
FeltPage Paper QLabel:disabled, FeltPage Paper QCheckBox:disabled {{ color: {faint}; }}
FeltPage Paper QPushButton {{ background: {raised}; color: {text}; border-color: {raised}; }}
FeltPage Paper QPushButton:hover {{ background: {raised}; border-color: {line}; }}
FeltPage Paper QPushButton:pressed {{ background: {line}; }}
FeltPage Paper QPushButton[role="link"] {{ background: none; border: 1px solid transparent; padding: 0 0.3em; }}
FeltPage Paper QPushButton[role="link"] {{ text-decoration: underline; }}
FeltPage Paper QPushButton[role="link"]:hover {{ background: {raised}; }}
FeltPage Paper QPushButton[role="link"]:focus {{ border-color: {text}; }}
FeltPage Paper QPushButton:checked,
FeltPage Paper QPushButton[role="primary"] {{ background: {accent}; color: {on_accent}; }}
FeltPage Paper QPushButton[role="primary"] {{ border-color: {accent}; }}
FeltPage Paper QPushButton[role="primary"]:hover {{ background: {accent}; border-color: {line}; }}
FeltPage Paper QPushButton[role="fold"] {{ background: {raised}; color: {text}; }}
FeltPage Paper QPushButton[role="tile"] {{ background: {field}; border-color: {line}; }}
FeltPage Paper QPushButton[role="tile"]:checked {{ background: {wash}; border-color: {accent}; }}
FeltPage Paper QPushButton:focus, FeltPage Paper QPushButton[role]:focus,
FeltPage Paper QCheckBox:focus {{ border-color: {text}; }}
FeltPage Paper QPushButton[role]:disabled {{ color: {faint}; background: {paper}; border-color: {raised}; }}
FeltPage Paper QScrollBar::handle {{ background: {faint}; }}
FeltPage Paper QScrollBar::add-page, FeltPage Paper QScrollBar::sub-page {{ background: {raised}; }}
"""
# The menu bar is the top edge of the table, except in high contrast.
_MENU_BAR = """
QMenuBar {{ background: #2b190d; color: #e2d9bf; border: none; }}
QMenuBar:disabled {{ color: #94836a; }}
QMenuBar::item {{ background: transparent; padding: 0.12em 0.5em; }}
QMenuBar::item:selected, QMenuBar::item:pressed {{ background: {gold}; color: {ink}; }}
"""
# In high contrast a button has the colour of its ground, so only an edge shows it.
_EDGES = """
QPushButton, QPushButton[role="tile"], QComboBox, QLineEdit, QFrame[role="sheet"] {{ border-color: {text}; }}
QPushButton:hover, QPushButton[role="tile"]:hover, QPushButton[role="tile"]:checked {{ border-color: {accent}; }}
QPushButton:focus, QPushButton[role="tile"]:focus, QPushButton[role="primary"]:focus {{ border-style: dashed; }}
QPushButton:disabled {{ border-color: {faint}; }}
QPushButton[role="rail"] {{ background: {paper}; color: {text}; border-color: {text}; }}
QPushButton[role="rail"]:hover {{ background: {paper}; border-color: {accent}; }}
QPushButton[role="rail"]:checked {{ background: {accent}; color: {on_accent}; }}
QPushButton[role="rail"]:disabled {{ background: {paper}; color: {faint}; border-color: {faint}; }}
QScrollBar::handle, FeltPage QScrollBar::handle, FeltPage Paper QScrollBar::handle {{ background: {text}; }}
FeltPage Panel, FeltPage Paper {{ background: {paper}; border: 1px solid {text}; }}
FeltPage QComboBox, FeltPage Paper QComboBox {{ background: {field}; border: 1px solid {text}; }}
FeltPage Tile, FeltPage Tile[role="poster"], FeltPage Tile[role="poster"]:focus {{ background: {paper}; }}
FeltPage Tile {{ border-color: {text}; }}
FeltPage Tile:disabled {{ border-color: {faint}; }}
FeltPage Tile:pressed {{ background: {paper}; }}
FeltPage Tile:hover, FeltPage Tile[role="poster"]:hover {{ background: {paper}; border-color: {accent}; }}
FeltPage Tile[role="poster"]:focus {{ border-color: {text}; }}
FeltPage QPushButton, FeltPage QPushButton[role],
FeltPage Paper QPushButton[role] {{ background: {raised}; color: {text}; }}
FeltPage QPushButton, FeltPage QPushButton[role], FeltPage Paper QPushButton[role] {{ border-color: {text}; }}
FeltPage QPushButton:hover, FeltPage QPushButton[role]:hover {{ background: {raised}; border-color: {accent}; }}
FeltPage QPushButton[role]:checked,
FeltPage Paper QPushButton[role=""]:checked {{ background: {accent}; color: {on_accent}; }}
FeltPage QPushButton[role="primary"], FeltPage QPushButton[role="primary"]:hover,
FeltPage Paper QPushButton[role="primary"],
FeltPage Tile QLabel[role="cue"] {{ background: {accent}; color: {on_accent}; }}
FeltPage QPushButton:focus, FeltPage QPushButton[role]:focus {{ border-style: dashed; border-color: {text}; }}
FeltPage QPushButton[role]:disabled {{ background: {paper}; color: {faint}; border-color: {faint}; }}
"""
_colours = LIGHT


def colours() -> Colours:
    """Return the colours in force, for widgets that paint themselves."""
    return _colours


def base_font_px() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


def fitting_font_px(width: int, height: int) -> int:
    """Return the system's size of text, or the nearest to it that an area of this size can hold."""
    return min(base_font_px(), max(USUAL_FONT_PX, min(width // 64, height // 42)))


def table_font_px(width: int, height: int) -> int:
    """Return the size of text for the rail, the sheets and the dialogs of a table of this size."""
    growth = max(1.0, min(width / _PLAIN_SIZE[0], height / _PLAIN_SIZE[1]))
    return max(fitting_font_px(width, height), round(float(USUAL_FONT_PX * growth**0.9)))


def stage_type(base_px: int) -> str:
    """Return the style sheet for the table's surroundings, whose text grows with the window."""
    serif = _families(SERIF)
    return (
        f"QWidget {{ font-size: {base_px}px; }}"
        f"#game {{ font-family: {serif}; font-weight: bold; font-size: {round(base_px * 1.1)}px; }}"
        f"#totals {{ font-family: {serif}; font-weight: bold; font-size: {round(base_px * 1.6)}px; color: {GOLD}; }}"
        "#totals { padding-left: 0.5em; }"
        f"#page_title {{ font-family: {serif}; font-weight: bold; font-size: {round(base_px * 1.6)}px; }}"
        "#page_title { padding-left: 0.3em; }"
        f"#signal, #word {{ font-size: {round(base_px * 1.15)}px; padding: 0.25em 0.9em; }}"
        f'#signal[tall="true"], #word[tall="true"] {{ font-size: {round(base_px * 0.95)}px; padding: 0.2em 0.5em; }}'
    ) + _type_scale(base_px)


def _families(names: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _type_scale(base_px: int) -> str:
    """Return the style sheet for the sizes of type that go with this size of body text."""
    return (
        f'QLabel[role="title"] {{ font-size: {round(base_px * 1.75)}px; }}'
        f'QLabel[reading="true"] {{ font-size: {round(base_px * 1.14)}px; }}'
        f'QLabel[role="heading"] {{ font-size: {round(base_px * 1.2)}px; }}'
        f"QCheckBox::indicator, QComboBox::down-arrow {{ width: {base_px}px; height: {base_px}px; }}"
        f"QComboBox::drop-down {{ width: {round(base_px * 1.6)}px; }}"
    )


def apply_theme(window: QWidget, choice: str) -> None:
    """`choice` is "light", "dark" or "system", which alone follows the system into high contrast.

    The style sheet is the window's. The application's would style each part of a page again whenever it got a parent.
    """
    global _colours
    system_looks.request_scheme(choice)
    if choice == "system" and system_looks.wants_high_contrast():
        _colours, sheet = _colours_of(system_looks.system_palette()), _STYLE_SHEET + _PAGES + _EDGES
    else:
        is_dark = system_looks.is_dark() if choice == "system" else choice == "dark"
        _colours, sheet = DARK if is_dark else LIGHT, _STYLE_SHEET + _PAGES + _MENU_BAR
    style = sheet.format(
        **asdict(_colours),
        serif=_families(SERIF),
        icons=asset("icons").as_posix(),
        felt_chevron="chevron" if _colours.is_high_contrast else "chevron-light",
        gold=GOLD,
        cream=CREAM,
        ink=INK,
    ) + _type_scale(base_font_px())
    if style != window.styleSheet():
        QApplication.setPalette(_palette(_colours))
        window.setStyleSheet(style)


def _colours_of(system: QPalette) -> Colours:
    """All text has the system's own colours. Only two grounds, which it has no colour for, are mixed."""
    paper, text, accent = system.window().color(), system.windowText().color(), system.highlight().color()
    return Colours(
        paper=paper.name(),
        field=system.base().color().name(),
        raised=system.button().color().name(),
        line=_mixed(paper, text, 0.35),
        text=text.name(),
        quiet=text.name(),
        faint=system.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText).name(),
        accent=accent.name(),
        on_accent=system.highlightedText().color().name(),
        wash=_mixed(paper, accent, 0.2),
        alert=text.name(),
        on_felt=text.name(),
        on_felt_quiet=text.name(),
        gilt=text.name(),
        is_high_contrast=True,
    )


def _mixed(ground: QColor, ink: QColor, share: float) -> str:
    channels = ((ground.red(), ink.red()), (ground.green(), ink.green()), (ground.blue(), ink.blue()))
    red, green, blue = (round(under + share * (over - under)) for under, over in channels)
    return QColor(red, green, blue).name()


def _palette(scheme: Colours) -> QPalette:
    palette, role = QPalette(QColor(scheme.raised), QColor(scheme.paper)), QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, scheme.text),
        ((role.Base, role.ToolTipBase), scheme.field),
        ((role.AlternateBase,), scheme.paper),
        ((role.PlaceholderText,), scheme.quiet),
        ((role.Highlight, role.Accent, role.Link), scheme.accent),
        ((role.HighlightedText,), scheme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.faint))
    return palette
