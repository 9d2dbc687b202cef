// Compares the steps of a user's rule with those of the puzzle's rule.
// A step's `decisions` say what it decides, such as {"R3X fits on R4S": "False"}.

// The first step that decides something differently from the other rule, or -1.
function firstDifference(steps, otherSteps) {
  const others = Object.assign({}, ...otherSteps.map((step) => step.decisions));
  const differs = ([name, value]) => name in others && others[name] !== value;
  return steps.findIndex((step) => Object.entries(step.decisions).some(differs));
}

// The other rule's step for the same decision. If it has none, an earlier decision is used.
function matchingStep(steps, index, otherSteps) {
  if (index === steps.length - 1) return otherSteps.length - 1;
  const difference = firstDifference(steps, otherSteps);
  if (index === difference) return firstDifference(otherSteps, steps);
  for (let i = index; i >= 0; i--) {
    const names = Object.keys(steps[i].decisions);
    const match = otherSteps.findLastIndex((step) => names.some((name) => name in step.decisions));
    if (match >= 0) return match;
  }
  return 0;
}
