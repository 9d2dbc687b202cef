// The player. It knows no puzzle and no kernel: it is given a walkthrough (see script.py) and a
// function that fetches a picture by its number.

const CACHED = 240; // Pictures kept; those nearest the current step stay.
const CHOICE_KEYS = "1234567890";

const MARKUP = `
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
    <button data-do="practice" class="pl-practice">Practice</button>
    <button data-do="code" class="pl-code">Code</button>
    <button data-do="screen" class="pl-screen">Full screen</button>
  </div>
  <input class="pl-scrubber" type="range" min="1" aria-label="Step">
  <div class="pl-stage">
    <div class="pl-picture" role="img" aria-label="This step, as the caption describes it"></div>
    <p class="pl-notice" hidden></p>
  </div>
  <div class="pl-below">
    <p class="pl-caption" aria-live="polite" aria-atomic="true"></p>
    <div class="pl-quiz">
      <div class="pl-choices" role="group" aria-label="Choices"></div>
      <p class="pl-feedback" aria-live="polite" aria-atomic="true"></p>
    </div>
    <pre class="pl-source" role="group" aria-label="Source code" tabindex="0"></pre>
  </div>`;

function make(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// Practice puts each question before its step, and leaves out the steps that would answer it.
function slidesOf(steps, practice) {
  if (!practice) return steps;
  return steps.flatMap((step) => {
    const asked = step.question && { ...step.question, tried: new Set(), solved: false };
    return [asked, !step.spoiler && { ...step, asked }].filter(Boolean);
  });
}

export class Player {
  slides = [];
  at = -1; // The slide on screen.
  want = 0; // The slide asked for. It is shown once its picture is here, so none is ever blank.

  constructor(parent, { fetchPicture, onPractice, code = true }) {
    Object.assign(this, { fetchPicture, onPractice, code, practice: false });
    this.root = parent.appendChild(make("div", "", "puzzlelib-player"));
    this.root.innerHTML = MARKUP;
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", "Walkthrough. Use the arrow keys to step.");
    this.root.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys alone.
    this.part("screen").hidden = !document.fullscreenEnabled;
    if (matchMedia("(max-width: 600px)").matches) this.part("picture").tabIndex = 0; // It scrolls.
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
    this.root.addEventListener("keyup", () => this.release());
    this.root.addEventListener("fullscreenchange", () => this.showSwitches());
    this.part("scrubber").addEventListener("input", ({ target }) => this.move(target.value - 1));
  }

  part(name) {
    return this.root.querySelector(`.pl-${name}`);
  }

  load(walkthrough, practice = this.practice) {
    this.walkthrough = walkthrough;
    this.pictures = new Map(walkthrough.first ? [[0, walkthrough.first]] : []);
    this.fetching = null;
    this.restart(practice);
  }

  restart(practice) {
    if (practice !== this.practice) {
      // Practice starts without the code, and the code comes back as it was.
      [this.code, this.codeBefore] = practice ? [false, this.code] : [this.codeBefore, null];
    }
    this.practice = practice;
    this.slides = slidesOf(this.walkthrough.steps, practice);
    this.at = -1;
    this.ahead = 3; // Few, until somebody steps: a notebook holds several players.
    this.pause();
    this.go(0);
  }

  // Moving

  get furthest() {
    const open = this.slides.findIndex((slide) => slide.choices && !slide.solved);
    return open < 0 ? this.slides.length - 1 : open;
  }

  move(to) {
    this.pause();
    this.ahead = CACHED / 2;
    this.go(to);
  }

  go(to) {
    this.want = Math.max(0, Math.min(to, this.furthest));
    this.part("scrubber").max = this.slides.length;
    this.part("scrubber").value = this.want + 1;
    this.settle();
  }

  settle() {
    if (this.want !== this.at && this.pictures.has(this.slides[this.want].picture)) {
      this.at = this.want;
      this.paint();
      if (this.playing) this.playOn();
    }
    clearTimeout(this.patience);
    if (this.want !== this.at) this.patience = setTimeout(() => this.showNotice(true), 2000);
    this.showNotice(false);
    this.fetchNext();
  }

  // One request at a time, always for the most urgent picture, so that no backlog can build up.
  async fetchNext() {
    if (this.fetching || this.closed) return;
    const from = this.want;
    const near = [
      ...this.slides.slice(from, from + 3),
      ...this.slides.slice(Math.max(0, from - 2), from).reverse(),
      ...this.slides.slice(from, from + this.ahead),
      ...this.slides.slice(Math.max(0, from - this.ahead / 3), from).reverse(),
    ].map((slide) => slide.picture);
    const number = near.find((picture) => !this.pictures.has(picture));
    if (number === undefined) return;
    const request = (this.fetching = this.fetchPicture(number));
    const picture = await request;
    if (this.fetching !== request) return; // Another input was loaded meanwhile.
    this.fetching = null;
    this.pictures.set(number, picture);
    for (const old of this.pictures.keys()) {
      if (this.pictures.size > CACHED && !near.includes(old)) this.pictures.delete(old);
    }
    this.settle();
  }

  play() {
    this.move(this.want === this.slides.length - 1 ? -1 : this.want + 1);
    this.playing = true;
    this.showSwitches();
    if (this.at === this.want) this.playOn();
  }

  playOn() {
    clearTimeout(this.timer);
    if (this.at >= this.furthest) return this.pause();
    this.timer = setTimeout(() => this.go(this.at + 1), Number(this.part("speed").value));
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.showSwitches();
  }

  close() {
    this.pause();
    this.closed = true;
  }

  // Listening

  act(action) {
    const actions = {
      first: () => this.move(0),
      back: () => this.move(this.want - 1),
      next: () => this.move(this.want + 1),
      last: () => this.move(Infinity),
      play: () => (this.playing ? this.move(this.at) : this.play()),
      again: () => this.restart(true),
      practice: () => {
        this.restart(!this.practice);
        this.onPractice(this.practice);
      },
      code: () => {
        this.code = !this.code;
        this.showSwitches();
      },
      screen: () =>
        document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen(),
    };
    actions[action]();
  }

  click(event) {
    const button = event.target.closest("button");
    // After a mouse click the player itself takes the focus, so that Space means Play.
    if (event.detail && button) this.root.focus({ preventScroll: true });
    if (button?.dataset.do) this.act(button.dataset.do);
    else if (button) this.choose(Number(button.dataset.choice));
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = { ArrowLeft: "back", PageUp: "back", ArrowRight: "next", PageDown: "next" };
    Object.assign(keys, { Home: "first", End: "last" });
    if (!event.target.matches("select")) Object.assign(keys, { ArrowUp: "back", ArrowDown: "next" });
    if (!event.target.matches("select, button")) keys[" "] = "play";
    const action = keys[event.key];
    const choice = CHOICE_KEYS.indexOf(event.key);
    if (event.key !== "Tab") event.stopPropagation();
    if (!action && choice < 0) return;
    event.preventDefault();
    // A held key steps only as fast as pictures arrive.
    if (event.repeat && (this.want !== this.at || action === "play" || !action)) return;
    this.held = event.repeat;
    if (action) this.act(action);
    else this.choose(choice);
  }

  release() {
    if (this.held && this.at >= 0) this.go(this.at);
    this.held = false;
  }

  choose(number) {
    const question = this.slides[this.at];
    const choice = question?.choices?.[number];
    if (!choice || question.solved) return;
    question.tried.delete(choice); // The latest try goes last.
    question.tried.add(choice);
    question.solved = choice.right;
    this.showQuiz();
    this.move(this.at + Number(choice.right));
  }

  // Showing

  paint() {
    const slide = this.slides[this.at];
    const count = `step ${this.at + 1} of ${this.slides.length}`;
    this.part("picture").innerHTML = this.pictures.get(slide.picture);
    this.part("caption").textContent = slide.prompt ?? slide.caption;
    this.part("count").textContent = count;
    this.part("scrubber").setAttribute("aria-valuetext", count);
    this.showSource(slide);
    this.showQuiz();
  }

  showSource(slide) {
    // A question keeps the function that was running before it, and marks no line.
    const { source } = slide.choices ? this.slides[this.at - 1] : slide;
    const lines = this.walkthrough.sources[source].trimEnd().split("\n");
    const marked = (text, i) => make(i === slide.line ? "mark" : "span", text);
    this.part("source").replaceChildren(...lines.map(marked));
  }

  showQuiz() {
    const slide = this.slides[this.at];
    const question = slide.choices ? slide : slide.asked;
    const buttons = (question?.choices ?? []).map((choice, i) => {
      const tried = question.tried.has(choice);
      const button = make("button", choice.label, tried ? `pl-${choice.right}` : "");
      const key = make("kbd", tried ? (choice.right ? "✓" : "✗") : (CHOICE_KEYS[i] ?? ""));
      key.setAttribute("aria-hidden", "true");
      button.prepend(key);
      button.dataset.choice = i;
      button.disabled = question.solved;
      return button;
    });
    const latest = [...(question?.tried ?? [])].pop();
    let feedback = question ? "Click a choice, or press its number." : "Press Next to go on.";
    if (latest) feedback = latest.right ? `Right. ${latest.reason}` : `Not quite. ${latest.reason}`;
    if (this.at === this.slides.length - 1) {
      const questions = this.slides.filter((other) => other.choices);
      const first = questions.filter((other) => other.tried.size === 1).length;
      feedback = `${first} of ${questions.length} right first time.`;
      if (!questions.length) feedback = "This input has no decisions to predict.";
      buttons.push(make("button", "Try again"));
      buttons.at(-1).dataset.do = "again";
    }
    const choices = this.part("choices");
    if (choices.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    choices.replaceChildren(...(this.practice ? buttons : []));
    this.part("feedback").textContent = this.practice ? feedback : "";
    // aria-disabled, because a truly disabled button would drop the keyboard's focus.
    const stuck = { first: !this.at, back: !this.at, next: this.at >= this.furthest };
    for (const [name, off] of Object.entries({ ...stuck, last: stuck.next })) {
      this.root.querySelector(`[data-do=${name}]`).setAttribute("aria-disabled", off);
    }
  }

  showSwitches() {
    this.part("play").textContent = this.playing ? "Pause" : "Play";
    this.part("practice").setAttribute("aria-pressed", this.practice);
    this.part("code").setAttribute("aria-pressed", this.code);
    this.part("screen").setAttribute("aria-pressed", document.fullscreenElement === this.root);
    this.part("source").hidden = !this.code;
    this.part("quiz").hidden = !this.practice;
  }

  showNotice(waiting) {
    const stale = this.stale && "Out of date: this picture shows the last input that worked.";
    const busy = waiting && "Waiting for Python. If the kernel was restarted, run this cell again.";
    this.root.classList.toggle("pl-stale", Boolean(stale));
    this.part("notice").textContent = stale || busy || "";
    this.part("notice").hidden = !(stale || busy);
  }
}
