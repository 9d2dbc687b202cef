// Follows player.js in the offline page: everything comes from the page itself.

const { examples, practice } = JSON.parse(document.getElementById("lesson").textContent);
const chooser = document.getElementById("example");

// In practice the examples go by number, since a name can give an answer away.
function nameExamples(practice) {
  examples.forEach((example, i) => {
    chooser.options[i].text = practice ? `Example ${i + 1}` : example.name;
  });
}

const main = document.querySelector("main");
const player = new Player(main, { screen: () => main, onSwitch: ({ practice }) => nameExamples(practice) });

// The browser's Back may put the chooser back without a word, so it is read again then.
function follow() {
  const example = examples[chooser.selectedIndex];
  if (example !== player.walkthrough) player.load(example);
}

chooser.append(...examples.map(() => new Option()));
chooser.parentElement.hidden = examples.length < 2;
chooser.addEventListener("change", follow);
chooser.addEventListener("keydown", (event) => event.key.startsWith("Page") && player.key(event));
addEventListener("pageshow", follow);
nameExamples(practice);
player.load(examples[0], practice);
player.root.focus({ preventScroll: true });
