// Paints a picture (see model/shapes.py) as SVG, and moves its groups from where they just were.

const ANCHORS = { left: "start", center: "middle", right: "end" };

function svg(tag, attributes = {}) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function shapeNode([kind, at, fill, stroke, weight, dashed, text, align, bold]) {
  const [x, y, width, height, rx] = at;
  if (kind === "text") {
    const font = { "font-size": at[2], "font-weight": bold ? 700 : 400 };
    const node = svg("text", { x, y: y + 0.36 * at[2], fill, "text-anchor": ANCHORS[align], ...font });
    return Object.assign(node, { textContent: text });
  }
  const paint = { fill, stroke, "stroke-width": weight };
  if (dashed) paint["stroke-dasharray"] = `${3.7 * weight} ${1.6 * weight}`;
  if (kind === "box") return svg("rect", { x, y, width, height, rx, ...paint });
  if (kind === "oval") return svg("ellipse", { cx: x, cy: y, rx: width / 2, ry: height / 2, ...paint });
  return svg(kind === "line" ? "polyline" : "polygon", { points: at.join(" "), ...paint });
}

class Picture {
  constructor({ groups, pieces }, numbers) {
    this.groups = numbers.map((number) => {
      const [piece, x, y, key, origin, choice] = groups[number];
      const [shapes, width, height] = pieces[piece];
      const node = svg("g", { transform: `translate(${x} ${y})` });
      node.append(...shapes.map(shapeNode));
      if (key) node.dataset.key = key;
      if (choice) {
        node.dataset.label = choice;
        node.append(svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6, class: "pl-target" }));
      }
      return { node, x, y, width, height, key, origin };
    });
    this.keyed = new Map(this.groups.filter(({ key }) => key).map((group) => [group.key, group]));
  }

  // A window on the picture, from `left` to `right`.
  frame(left, right, height) {
    const frame = svg("svg", { viewBox: `${left} 0 ${right - left} ${height}`, "aria-hidden": true });
    frame.append(...this.groups.map(({ node }) => node));
    return frame;
  }

  // The step is already complete, and motion only decorates it: the next paint discards it all.
  moveFrom(old, forwards, duration, frame) {
    const fly = (group, from, to) => {
      const pose = ({ x, y, width, height }) =>
        `translate(${x}px, ${y}px) scale(${width / group.width}, ${height / group.height})`;
      if (pose(from) === pose(to)) return null;
      frame.append(group.node); // Over everything that holds still.
      return group.node.animate({ transform: [pose(from), pose(to)] }, { duration, easing: "ease-in-out" });
    };
    // Back plays the later picture's moves in reverse.
    const [earlier, later] = forwards ? [old, this] : [this, old];
    for (const group of later.keyed.values()) {
      const start = group.origin && (earlier.keyed.get(group.key) ?? earlier.keyed.get(group.origin));
      if (!start) continue;
      if (forwards) fly(group, start, group);
      else if (start.key === group.key || !later.keyed.has(start.key)) fly(start, group, start);
      else fly(group, group, start)?.addEventListener("finish", () => group.node.remove());
    }
  }
}
