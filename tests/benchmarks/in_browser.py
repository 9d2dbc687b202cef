"""The benchmarks in real JupyterLab."""

import inspect
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.rows import time_row
from tests.browser.driver import CHROMIUM, SCREEN, chromium, jupyterlab, press, reveal
from tests.classroom.own_rules import RULES
from tests.samples import LARGEST, MODULES, SAMPLES

BASELINE = """
import ipywidgets, matplotlib.pyplot as plt
from puzzlelib import {name} as puzzle
steps = puzzle.trace(*{input})

def show(i):
    figure = puzzle.draw(steps[i])
    figure.set_dpi(72)  # No more pixels than the player shows.
    plt.figure(figure)
    plt.show()

slider = ipywidgets.IntSlider(max=len(steps) - 1)
button = ipywidgets.Button(description="Next")
button.on_click(lambda _: setattr(slider, "value", slider.value + 1))
ipywidgets.VBox([button, ipywidgets.interactive(show, i=slider)])
"""
PLAYER = "from puzzlelib import {name} as puzzle\npuzzle.explore(*{input})"
OWN_RULE = "from puzzlelib import {name} as puzzle\n{source}puzzle.explore(*{input}, {rule})"
# From the user's event until a new picture is in the page and the next frame has been painted.
STOPWATCH = """([type, selector]) => {
    const old = document.querySelector(selector);
    let start;
    addEventListener(type, (event) => (start = event.timeStamp), { capture: true, once: true });
    window.lap = new Promise((done, fail) => {
        setTimeout(() => fail(new Error("No new picture came.")), 10000);
        const watcher = new MutationObserver(async () => {
            const picture = document.querySelector(selector);
            if (!picture || picture === old) return;
            watcher.disconnect();
            await picture.decode?.();
            const channel = new MessageChannel();
            channel.port1.onmessage = () => done((performance.now() - start) / 1000);
            requestAnimationFrame(() => channel.port2.postMessage(0));
        });
        watcher.observe(document.body, { childList: true, subtree: true });
    });
}"""
# Frames painted in two seconds: with nothing happening, or with a step every 450 ms.
FRAMES = """(player, moving) => new Promise((done) => {
    let [frames, flying] = [0, 0];
    const next = () => player.querySelector("[data-do=next]").click();
    const [stepper, end] = [moving && (next(), setInterval(next, 450)), performance.now() + 2000];
    const count = () => {
        frames += 1;
        flying += document.getAnimations().length > 0;
        if (performance.now() < end) return requestAnimationFrame(count);
        clearInterval(stepper);
        done([frames, flying]);
    };
    requestAnimationFrame(count);
})"""
# Stretches of each largest input in which most steps move something, by how a caption starts.
BUSY = {"duo": "R1S fits", "entrance": "With 40", "poem": "“"}
SVG, PNG = ".pl-picture svg", ".jp-RenderedImage img"


def first_sample(name):
    text = next(text for own, text, _ in SAMPLES if own == name)
    return MODULES[name].parse(text)


def timed(page, event, selector, action):
    """The median of 20, with a quarter of a second between them."""
    laps = []
    for i in range(20):
        page.wait_for_timeout(250)
        page.evaluate(STOPWATCH, [event, selector])
        action(i)
        laps.append(page.evaluate("window.lap"))
    return median(laps)


def edit(page, name):
    """Swap a field's first and third items back and forth.

    As in real typing, neither text is the saved one, so "not saved yet" appears once and stays.
    """
    label = {"duo": "Hand", "entrance": "Enrolment", "poem": "Poem"}[name]
    field = page.get_by_role("textbox", name=label, exact=True)
    first, second, third, rest = field.input_value().split(" ", 3)
    texts = f"{third} {second} {first} {rest} ", f"{first} {second} {third} {rest} "
    return timed(page, "input", SVG, lambda i: field.fill(texts[i % 2]))


def frames(page, name):
    player = page.locator(".puzzlelib-player")
    reveal(player)
    captions = [step.caption for step in MODULES[name].trace(*LARGEST[name])]
    start = next(i for i, caption in enumerate(captions) if caption.startswith(BUSY[name]))
    player.get_by_role("slider").fill(str(start + 1))
    (idle, _), (moving, flying) = (player.evaluate(FRAMES, moving) for moving in (False, True))
    assert flying, "Nothing moved."
    what = f"{name}, largest input: 2 s of steps"
    return what, f"{moving} frames", "the page at rest", f"{idle} frames", f"{moving / idle:.2f}"


def browser():
    if not CHROMIUM:
        raise SystemExit("These benchmarks need chromium on PATH.")
    with TemporaryDirectory() as home, chromium() as browser, jupyterlab(Path(home)) as lab:
        page = browser.new_page(viewport=SCREEN)

        def show(cell, name, input, selector, **more):
            lab.open(page, lab.write(cell.format(name=name, input=tuple(input), **more)))
            page.locator(selector).wait_for()
            reveal(page.get_by_role("button", name="Next"))

        for name in MODULES:
            sample = first_sample(name)
            show(BASELINE, name, sample, PNG)
            baseline = timed(page, "click", PNG, lambda _: press(page, "Next"))
            show(PLAYER, name, sample, SVG)
            ours = timed(page, "click", SVG, lambda _: press(page, "Next"))
            usual = "a step of `interact`"
            yield time_row(f"{name}: Next", usual, ours, baseline)
            yield time_row(f"{name}: an edit", usual, edit(page, name), baseline)
            rules = [rule for rule in RULES if rule[0] == name and inspect.isfunction(rule[2])]
            _, keyword, function = rules[0]
            rule = f"{keyword}={function.__name__}"
            show(OWN_RULE, name, sample, SVG, source=inspect.getsource(function), rule=rule)
            yield time_row(f"{name}, your own rule: an edit", usual, edit(page, name), baseline)
            show(PLAYER, name, LARGEST[name], SVG)
            yield frames(page, name)
            yield time_row(f"{name}, largest input: an edit", usual, edit(page, name), baseline)


PARTS = (browser,)
