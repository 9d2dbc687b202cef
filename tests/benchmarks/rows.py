"""Rows of the table. Times are in seconds."""


def ms(seconds):
    return f"{seconds * 1000:,.{0 if seconds > 0.1 else 1 if seconds > 0.01 else 2}f} ms"


def judged(target, met):
    return f"{target}: {'met' if met else 'MISSED'}"


def faster(what, ours, baseline, least):
    ratio = baseline / ours
    return what, ms(ours), ms(baseline), f"{ratio:.1f}x faster", judged(f"{least}x", ratio >= least)


def within(what, ours, baseline, most):
    ratio = ours / baseline
    return what, ms(ours), ms(baseline), f"{ratio:.2f}x", judged(f"within {most}x", ratio <= most)
