// The player's HTML. A button's `data-do` names one of the actions in player.js.
// A speed's value is how many milliseconds Play shows each step for.

const MARKUP = `
  <div class="pl-rules" hidden>
    <span class="pl-switch" role="group" aria-label="Which rule is shown">
      <button data-do="own" class="pl-own">Your rule</button>
      <button data-do="puzzle" class="pl-puzzle">The puzzle's rule</button>
    </span>
    <button data-do="difference" class="pl-difference">First difference</button>
    <span class="pl-answers"></span>
  </div>
  <div class="pl-controls">
    <button data-do="first">First</button>
    <button data-do="back">Back</button>
    <button data-do="next" class="pl-main">Next</button>
    <button data-do="last">Last</button>
    <button data-do="play" class="pl-play">Play</button>
    <select class="pl-speed" aria-label="Speed">
      <option value="3200">Slow</option>
      <option value="1600" selected>Normal</option>
      <option value="600">Fast</option>
      <option value="100">Fastest</option>
    </select>
    <span class="pl-count"></span>
    <button data-do="wrong" class="pl-wrong"></button>
    <button data-do="practice" class="pl-practice">Practice</button>
    <button data-do="code" class="pl-code">Code</button>
    <button data-do="screen" class="pl-screen">Full screen</button>
  </div>
  <input class="pl-scrubber" type="range" min="1" aria-label="Step" autocomplete="off">
  <div class="pl-body">
    <div class="pl-stage">
      <div class="pl-picture" role="img" aria-label="This step, as the caption describes it"></div>
      <p class="pl-notice" hidden>This picture is old. It shows the last input that worked.</p>
    </div>
    <div class="pl-panel"></div>
    <p class="pl-caption" aria-live="polite" aria-atomic="true"></p>
    <div class="pl-quiz" tabindex="-1">
      <div class="pl-choices" role="group" aria-label="Choices"></div>
      <p class="pl-feedback" aria-live="polite" aria-atomic="true"></p>
    </div>
    <pre class="pl-source" role="group" aria-label="Source code" tabindex="0"></pre>
    <pre class="pl-printed" role="group" aria-label="Printed so far"></pre>
  </div>
  <p class="pl-keys"></p>`;

function makeElement(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}
