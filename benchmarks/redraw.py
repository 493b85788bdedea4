"""Key press to picture, beside the usual recipe: `interact`, refit, `graphviz.Source`.

It needs Chromium and, for the recipes, matplotlib and Graphviz's `dot`.
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.browser.lab import keep_busy, running_lab

PRESSES = 20
SETUP = """
import dtlearn as dt, graphviz, ipywidgets as ui
from itertools import islice
import matplotlib.pyplot as plt
from dtlearn.evaluation import ALPHAS
data = {}
def by_alpha(alpha):
    return graphviz.Source(dt.ID3(alpha=alpha).fit(data.X, data.y).export("dot"))
def by_step(step):
    model = dt.ID3().fit(data.X, data.y)
    for node in [node for node in model.tree_.nodes if node.children][step:]:
        node.children = []
    return graphviz.Source(model.export("dot"))
def by_verdict(step):
    model = dt.C45().fit(data.X, data.y)
    list(islice(model.steps(tree := model.grown_.copy()), step + 1))
    return graphviz.Source(tree.export("dot"))
def by_half_step(step):
    run = dt.kmeans(data, 2, start="random").steps[step]
    plt.scatter(*data.X.to_numpy().T, c=run.labels)
    plt.scatter(*run.centers.T, c="red")
    plt.show()
"""
TABLES = {
    "monks3, noisy": "dt.load('monks3', rows=122, noise=0.05)",
    "cancer, nominal": "dt.load('cancer').as_nominal()",
}
STEPS = "widget = dt.widgets.{}; widget.player.index = {}; widget"
BY_STEP = "ui.interact({}, step=ui.IntSlider(1, 0, 2));"
# The tables, our widget, and the recipe. Each starts where a press to the left changes the picture.
CONTROLS = {
    "alpha": (
        ["weather", "monks3, noisy", "voting", "cancer, nominal"],
        "dt.widgets.prune(data, test=0, alpha=0.2)",
        "ui.interact(by_alpha, alpha=ui.SelectionSlider(options=ALPHAS, value=0.2));",
    ),
    "stepper": (
        ["weather", "monks3, noisy", "voting", "cancer, nominal"],
        STEPS.format("grow(data)", 1),
        BY_STEP.format("by_step"),
    ),
    "pruning": (["labor"], STEPS.format("c45(data)", 2), BY_STEP.format("by_verdict")),
    "k-means": (["faithful"], STEPS.format("kmeans(data)", 2), BY_STEP.format("by_half_step")),
}

# From the key's timestamp until the frame after the picture changed has been painted.
TIMER = """output => { window.timed = new Promise(done => {
  let start;
  const old = output.querySelector('img')?.src;
  addEventListener('keydown', event => start = event.timeStamp, {once: true, capture: true});
  const watcher = new MutationObserver(async changes => {
    const image = output.querySelector('img');
    const ours = changes.some(change => change.target.closest?.('.dt-view'));
    if (!start || !(ours || (image && image.src !== old))) return;
    watcher.disconnect();
    if (image && !image.complete) await new Promise(loaded => image.onload = loaded);
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(output, {subtree: true, childList: true, attributes: true});
  setTimeout(() => done(NaN), 10000);
}) }"""


def milliseconds(page, cell: int) -> float:
    output = page.locator(".jp-Cell-outputArea").nth(cell)
    output.locator(".dt-view svg, img").wait_for(timeout=60_000)
    output.get_by_role("slider").last.focus()
    times = []
    for press in range(PRESSES):
        page.wait_for_timeout(120 + press * 7 % 17)  # at every phase of the screen's refresh
        output.evaluate(TIMER)
        page.keyboard.press("ArrowRight" if press % 2 else "ArrowLeft")
        times.append(page.evaluate("window.timed"))
    return median(times)


def main() -> None:
    if not shutil.which("dot"):
        return print("Skipped: the usual recipe needs Graphviz's dot on PATH.")
    print("| Control | Table | Recipe, ms | Ours, ms | Ratio | Ours, kernel busy |")
    print("|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        for control, (tables, *cells) in CONTROLS.items():
            for table in tables:
                code = TABLES.get(table, f"dt.load({table!r})")
                with lab.open(lab.write(SETUP.format(code), *cells), 1100) as page:
                    recipe, ours = milliseconds(page, 2), milliseconds(page, 1)
                    keep_busy(page, 8)
                    busy = milliseconds(page, 1)
                figures = f"{recipe:.0f} | {ours:.1f} | {recipe / ours:.1f}x | {busy:.1f}"
                print(f"| {control} | {table} | {figures} |", flush=True)
