"""The colours that only the courts use."""

OCHRE = "#de9436"
MOSS = "#2f7444"
SKY = "#a9cbe6"

FLESH = "#f7d5b0"
FLESH_IN_SHADE = "#e8b185"
BLUSH = "#f6c9a5"
LIPS = "#c9574c"

SABLE = "#4d3f3a"
CHESTNUT = "#86542f"
AUBURN = "#b05e2a"
FAIR = "#d7a54e"
SILVER = "#dedcd8"
