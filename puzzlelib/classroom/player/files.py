"""The player's JavaScript, CSS and HTML, as text."""

from pathlib import Path

# These are joined into one script, so each can use the others' names with no `import`.
SCRIPTS = (
    "markup.js",
    "keys.js",
    "picture.js",
    "source.js",
    "practice.js",
    "rules.js",
    "player.js",
)
STYLES = ("player.css", "editor.css", "screens.css")  # A later rule overrides an earlier one.


def read_files(*names: str) -> str:
    """Files of this folder, joined."""
    folder = Path(__file__).parent
    return "\n".join((folder / name).read_text("utf-8") for name in names)
