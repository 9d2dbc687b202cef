"""Rows of the table. Times are in seconds."""


def ms(seconds):
    if seconds > 0.1:
        return f"{seconds * 1000:,.0f} ms"
    return f"{seconds * 1000:.1f} ms"


def time_row(what, baseline_name, ours, baseline):
    return what, ms(ours), baseline_name, ms(baseline), f"{ours / baseline:.2f}"


def memory_row(what, baseline_name, ours, baseline):
    """Sizes are in megabytes."""
    return what, f"{ours:.1f} MB", baseline_name, f"{baseline:.1f} MB", f"{ours / baseline:.2f}"
