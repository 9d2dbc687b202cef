"""The colours of pictures and messages."""

INK = "#1d2330"  # Text and outlines.
MUTED = "#555d6b"  # Text that is less important.
FAINT = "#aab2bf"  # Thin lines, and empty places.
SHADE = "#eff2f6"  # The background of a panel.
PAPER = "#ffffff"  # The background of a picture.
GOOD = "#17753a"
BAD = "#bd2620"
HIGHLIGHT = "#ffe373"  # Behind what has just changed.
GOLD = "#f7c500"
SERIES = (
    "#1259b0",
    "#b84a00",
    "#6b3fa0",
    "#a81f66",
)  # One for each list, bar or line.
COLOURS = (INK, MUTED, FAINT, GOOD, BAD, HIGHLIGHT, GOLD, *SERIES)  # All but the backgrounds.

MESSAGE_COLOURS = {"note": SHADE, "good": "#d9f2e0", "warning": "#fff3bf", "bad": "#fde3e1"}

# HTML classes that stop a notebook from reading a pair of dollar signs as mathematics.
NOT_MATHS = "tex2jax_ignore mathjax_ignore"
