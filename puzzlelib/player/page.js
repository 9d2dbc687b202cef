// Follows player.js in the offline page: everything comes from the page itself.

const { examples, shapes, frame } = JSON.parse(document.getElementById("lesson").textContent);
const chooser = document.getElementById("example");
const current = () => examples[Math.max(0, chooser.selectedIndex)];

// In practice the examples go by number, since a name can give an answer away.
function nameExamples(practice) {
  examples.forEach((example, i) => {
    chooser.options[i].text = practice ? `Example ${i + 1}` : example.name;
  });
}

const player = new Player(document.querySelector("main"), {
  onPractice: nameExamples,
  fetchPicture: async (number) => {
    const drawn = current().pictures[number].map((shape) => shapes[shape]);
    return `${frame}${drawn.join("")}</svg>`;
  },
});

chooser.append(...examples.map(() => new Option()));
chooser.parentElement.hidden = examples.length < 2;
chooser.addEventListener("change", () => player.load(current()));
nameExamples(false);
player.load(current());
player.root.focus({ preventScroll: true });
