"""SVG fragments as strings, limited to what QtSvg renders (no clip paths, no patterns)."""

import math

from .palette import INK

OUTLINE_WIDTH = 2.6


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"  # Adding zero turns -0 into 0.


def outlined(*parts: str, colour: str = INK, width: float = OUTLINE_WIDTH) -> str:
    """Set the outline inherited by every `shape` and `disc` inside."""
    return f'<g stroke="{colour}" stroke-width="{number(width)}">{"".join(parts)}</g>'


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str) -> str:
    """Draw a filled area that never has an outline."""
    return f'<path d="{path}" fill="{fill}" stroke="none"/>'


def shaded(path: str, fill: str, *patches: str) -> str:
    """Draw a shape whose outline is drawn over the patches that decorate it."""
    return patch(path, fill) + "".join(patches) + shape(path, "none")


def line(path: str, colour: str = INK, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{number(width)}"/>'


def tube(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2 * OUTLINE_WIDTH) + line(path, colour, width)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    """Draw a disc that never has an outline."""
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}" fill="{fill}" stroke="none"/>'


def rectangle_path(half_width: float, half_height: float, radius: float = 0) -> str:
    """Return the path of a rectangle centred on the origin."""
    across, down = number(2 * (half_width - radius)), number(2 * (half_height - radius))
    r = number(radius)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{number(radius - half_width)} {number(-half_height)}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
        f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )


def star_path(points: int, outer: float, inner: float) -> str:
    """Return the path of a star round the origin with one point straight up."""
    corners = []
    for index in range(2 * points):
        radius = inner if index % 2 else outer
        angle = math.pi * index / points
        corners.append(f"{number(radius * math.sin(angle))} {number(-radius * math.cos(angle))}")
    return f"M{' '.join(corners)}Z"


def place(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale the parts, turn them clockwise in degrees, then move them."""
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({number(scale)})" if scale != 1 else "",
    ]
    content = "".join(parts)
    return f'<g transform="{"".join(steps)}">{content}</g>' if any(steps) else content


def flipped(*parts: str) -> str:
    return f'<g transform="scale(-1 1)">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    """Draw the parts and their reflection in the vertical axis."""
    return "".join(parts) + flipped(*parts)


def wheel(count: int, *parts: str) -> str:
    """Draw copies of the parts turned evenly round the origin."""
    return "".join(place(*parts, turn=360 * index / count) for index in range(count))


def define(name: str, *parts: str) -> str:
    return f'<defs><g id="{name}">{"".join(parts)}</g></defs>'


def use(name: str) -> str:
    return f'<use href="#{name}"/>'
