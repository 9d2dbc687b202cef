// Shows a picture, whose pieces figures/svg.py has painted, and moves its groups from where they just were.

function makeSvgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  return element;
}

// An invisible box round (0, 0), which takes the click on a choice.
function clickTarget(width, height) {
  const x = -width / 2;
  const y = -height / 2;
  return makeSvgElement("rect", { x, y, width, height, rx: 6, class: "pl-target" });
}

function makeGroup(drawing, groupNumber) {
  const [pieceNumber, x, y, key, origin, choice] = drawing.groups[groupNumber];
  const [markup, width, height] = drawing.pieces[pieceNumber];
  const element = makeSvgElement("g", { transform: `translate(${x} ${y})` });
  element.innerHTML = markup; // svg.py has escaped the text in it.
  if (key) element.dataset.key = key;
  if (choice) {
    element.dataset.label = choice;
    element.append(clickTarget(width, height));
  }
  return { element, x, y, width, height, key, origin };
}

// The CSS transform that gives `group` the position and the size of `other`.
function transformTo(group, other) {
  const scaleX = other.width / group.width;
  const scaleY = other.height / group.height;
  return `translate(${other.x}px, ${other.y}px) scale(${scaleX}, ${scaleY})`;
}

// A picture is complete before anything moves, so motion never delays the next one.
class Picture {
  // Only the part between `left` and `right` is visible.
  constructor(drawing, groupNumbers, left, right, height) {
    const viewBox = `${left} 0 ${right - left} ${height}`;
    this.element = makeSvgElement("svg", { viewBox, "aria-hidden": true });
    this.groupsByKey = new Map();
    for (const number of groupNumbers) {
      const group = makeGroup(drawing, number);
      this.element.append(group.element);
      if (group.key) this.groupsByKey.set(group.key, group);
    }
  }

  // The group in this picture at which a group of the next picture starts its move, if any.
  startOf(laterGroup) {
    if (!laterGroup.origin) return null;
    return this.groupsByKey.get(laterGroup.key) ?? this.groupsByKey.get(laterGroup.origin);
  }

  animateForwardsFrom(earlier, duration) {
    for (const group of this.groupsByKey.values()) {
      const start = earlier.startOf(group);
      if (start) this.animate(group, start, group, duration);
    }
  }

  // Back plays the later picture's moves in reverse.
  animateBackFrom(later, duration) {
    for (const group of later.groupsByKey.values()) {
      const start = this.startOf(group);
      if (!start) continue;
      const wasCopied = start.key !== group.key && later.groupsByKey.has(start.key);
      if (wasCopied) {
        // The original never moved. Its copy goes back to it, and then disappears.
        const animation = this.animate(group, group, start, duration);
        animation?.addEventListener("finish", () => group.element.remove());
      } else {
        this.animate(start, group, start, duration);
      }
    }
  }

  // Move `group` from the place of one group to the place of another, if they differ.
  animate(group, from, to, duration) {
    const first = transformTo(group, from);
    const last = transformTo(group, to);
    if (first === last) return null;
    this.element.append(group.element); // This puts it over everything that holds still.
    return group.element.animate({ transform: [first, last] }, { duration, easing: "ease-in-out" });
  }
}
