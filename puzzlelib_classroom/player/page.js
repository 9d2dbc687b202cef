// Starts the player in the offline page. All its data comes from the page itself.

const lesson = JSON.parse(document.getElementById("lesson").textContent);
const chooser = document.getElementById("example");
const main = document.querySelector("main");
const player = new Player(main, {
  getScreen: () => main,
  onSwitch: (switches) => nameExamples(switches.practice),
});

// In practice the examples go by number, since a name can give an answer away.
// They do with a user's rule too, for which a name can be false.
function nameExamples(practice) {
  lesson.examples.forEach((example, i) => {
    const isNumbered = practice || example.puzzleSteps.length > 0;
    chooser.options[i].text = isNumbered ? `Example ${i + 1}` : example.name;
  });
}

function loadChosenExample() {
  const example = lesson.examples[chooser.selectedIndex];
  if (example !== player.walkthrough) player.load(example);
}

for (const example of lesson.examples) {
  chooser.append(new Option(example.name));
}
chooser.parentElement.hidden = lesson.examples.length < 2;
chooser.addEventListener("change", loadChosenExample);
chooser.addEventListener("keydown", (event) => {
  if (event.key === "PageUp" || event.key === "PageDown") player.onKey(event);
});
// The browser's Back button may restore an earlier choice, and sends no "change" event for it.
addEventListener("pageshow", loadChosenExample);
nameExamples(lesson.practice);
player.load(lesson.examples[0], lesson.practice);
player.root.focus({ preventScroll: true });
