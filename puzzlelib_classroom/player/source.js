// The pane that shows source code.

// `markedLine` is counted from 0. Without it, no line is marked.
function fillSourcePane(pane, source, markedLine) {
  const lines = source.trimEnd().split("\n");
  const elements = lines.map((text, i) => makeElement(i === markedLine ? "mark" : "span", text));
  pane.replaceChildren(...elements);
}

// The pane stays at `oldTop`, unless the marked line would then be near an edge or out of view.
function scrollToMarkedLine(pane, oldTop) {
  const mark = pane.querySelector("mark");
  if (!mark) return;
  const tooHigh = mark.offsetTop < oldTop + 20;
  const tooLow = mark.offsetTop > oldTop + pane.clientHeight - 60;
  if (tooHigh || tooLow) {
    pane.scrollTop = mark.offsetTop - pane.clientHeight / 2;
  } else {
    pane.scrollTop = oldTop;
  }
}
