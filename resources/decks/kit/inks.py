"""The flat colours, as the Neapolitan deck prints them. Another pattern swaps some for its own.

Shade is always black line, never a darker ink.
"""

BLACK = "#17120e"
RED = "#dc1a1c"
YELLOW = "#f7d51d"
GREEN = "#12823a"
BLUE = "#1c62d6"
SKIN = "#f6dcc0"
GREY = "#c3c6cb"
WHITE = "#ffffff"
PAPER = "#fffdf6"
CARD_EDGE = "#b9b2a2"

# Only the back uses these.
WINE = "#7d1420"
ROSE = "#9a2a32"
GOLD = "#e6c27a"
