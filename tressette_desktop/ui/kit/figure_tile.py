"""A figure tile shows one figure on a page, such as a rating, with its name above and a remark below."""

from tressette_desktop.ui.kit.tiles import Panel
from tressette_desktop.ui.kit.widgets import label


class FigureTile(Panel):
    def __init__(self, title: str) -> None:
        self.figure, self.remark = label(role="title"), label(role="quiet", wrap=True)
        super().__init__(label(title, "strong", wrap=True), self.figure, self.remark, None)
        self.parts.setSpacing(0)
        self.setAccessibleName(title)

    def show_figure(self, figure: str, remark: str) -> None:
        self.figure.setText(figure)
        self.remark.setText(remark)
        self.setAccessibleDescription(f"{figure}; {remark}")
