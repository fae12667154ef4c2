"""A figure tile shows one figure, such as a rating, with its name above and a remark below."""

from PySide6.QtWidgets import QFrame

from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label


class FigureTile(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "sheet")
        self.setAccessibleName(title)
        self.figure, self.remark = label(role="title"), label(role="quiet", wrap=True)
        layout = column(label(title, "strong", wrap=True), self.figure, self.remark, None, margin=GAP)
        layout.setSpacing(0)
        self.setLayout(layout)

    def show_figure(self, figure: str, remark: str) -> None:
        self.figure.setText(figure)
        self.remark.setText(remark)
        self.setAccessibleDescription(f"{figure}; {remark}")
