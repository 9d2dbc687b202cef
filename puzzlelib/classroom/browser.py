"""Whether this Python runs in a web page, as it does in the site."""

import sys

# There it has no threads and no other processes, and matplotlib must be downloaded first.
IN_BROWSER = sys.platform == "emscripten"
