"""The blank card that every face and back is printed on."""

from .palette import PAPER

WIDTH = 300
HEIGHT = 500
CENTRE_X = WIDTH / 2
CENTRE_Y = HEIGHT / 2
EDGE = "#b5ad9b"


def card(*parts: str) -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
        f'<rect x=".75" y=".75" width="{WIDTH - 1.5}" height="{HEIGHT - 1.5}" rx="17.25" '
        f'fill="{PAPER}" stroke="{EDGE}" stroke-width="1.5"/>',
        '<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">',
        *parts,
        "</g></svg>\n",
    ]
    return "\n".join(lines)
