// Follows picture.js. The player knows no puzzle and no kernel: it plays what script.py wrote.

const CHOICE_KEYS = "1234567890";
const FLIGHT = 450; // Milliseconds.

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
    <button data-do="wrong" class="pl-wrong">First wrong move</button>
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

function feedbackOn({ right, harmless, reason }) {
  return `${right ? "Right." : harmless ? "That works too." : "No."} ${reason}`;
}

export class Player {
  slides = [];
  at = 0;

  // `watching` is for a learner's own run: their source stands beside the picture.
  // `screen()` gives the element that fills the screen: the player and its list of presets.
  constructor(parent, { onSwitch, screen, code = true, watching = false }) {
    Object.assign(this, { onSwitch, screen, code, watching, practice: false });
    this.root = parent.appendChild(make("div", "", "puzzlelib-player"));
    this.root.innerHTML = MARKUP;
    this.root.tabIndex = 0;
    this.root.classList.toggle("pl-watching", watching);
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", "Walkthrough. Use the arrow keys to step.");
    this.part("screen").hidden = !document.fullscreenEnabled;
    this.part("practice").hidden = watching;
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
    this.part("scrubber").addEventListener("input", ({ target }) => this.move(target.value - 1));
    this.narrow = matchMedia("(max-width: 600px)");
    this.narrow.onchange = () => this.show(this.at);
  }

  part(name) {
    return this.root.querySelector(`.pl-${name}`);
  }

  // A long walkthrough's first step comes ahead of it. Presses made in between still count.
  load(walkthrough, practice = this.practice) {
    const { wanted = 0, playing } = this.walkthrough?.partial && !walkthrough.partial ? this : {};
    this.walkthrough = walkthrough;
    this.restart(practice);
    if (wanted) this.go(wanted);
    if (playing) this.playOn();
  }

  restart(practice) {
    if (practice !== this.practice) {
      // Practice starts without the code, and the code comes back as it was.
      [this.code, this.codeBefore] = practice ? [false, this.code] : [this.codeBefore, null];
    }
    Object.assign(this, { practice, wanted: 0, slides: slidesOf(this.walkthrough.steps, practice) });
    this.pause();
    this.picture = null;
    this.show(0);
  }

  // Moving

  get furthest() {
    const open = this.slides.findIndex((slide) => slide.choices && !slide.solved);
    return open < 0 ? this.slides.length - 1 : open;
  }

  move(to) {
    this.pause();
    this.go(to);
  }

  go(to) {
    const at = Math.max(0, Math.min(to, this.furthest));
    this.wanted = this.walkthrough.partial ? Math.max(0, to) : at;
    this.part("scrubber").value = at + 1;
    if (at === this.at) return;
    this.show(at);
    if (this.practice) this.part("quiz").scrollIntoView({ block: "nearest" });
  }

  play() {
    this.move(this.at === this.slides.length - 1 ? 0 : this.at + 1);
    this.playOn();
  }

  playOn() {
    this.playing = this.at < this.furthest || Boolean(this.walkthrough.partial);
    this.showSwitches();
    if (!this.playing) return;
    this.timer = setTimeout(() => (this.go(this.at + 1), this.playOn()), this.part("speed").value);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.showSwitches();
  }

  // Listening

  act(action) {
    const actions = {
      first: () => this.move(0),
      back: () => this.move(this.wanted - 1),
      next: () => this.move(this.wanted + 1),
      last: () => this.move(Infinity),
      wrong: () => {
        this.move(this.slides.findIndex((slide) => slide.wrong));
        this.part("body").scrollIntoView({ block: "nearest" });
      },
      play: () => (this.playing ? this.pause() : this.play()),
      again: () => this.restart(true),
      practice: () => {
        this.restart(!this.practice);
        this.root.focus({ preventScroll: true }); // Or the next Space would switch it back.
        this.onSwitch({ practice: this.practice, code: this.code });
      },
      code: () => {
        this.code = !this.code;
        this.showSwitches();
        this.onSwitch({ practice: this.practice, code: this.code });
      },
      screen: () => {
        this.screen().onfullscreenchange = () => this.showSwitches();
        if (document.fullscreenElement) document.exitFullscreen();
        else this.screen().requestFullscreen();
      },
    };
    actions[action]();
  }

  click(event) {
    const { dataset } = event.target.closest("[data-do], [data-label]") ?? {};
    if (!dataset) return;
    // After a mouse click the player itself takes the focus, so that Space means Play.
    if (event.detail) this.root.focus({ preventScroll: true });
    if (dataset.do) this.act(dataset.do);
    else this.choose(this.slides[this.at].choices?.find(({ label }) => label === dataset.label));
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = { ArrowLeft: "back", PageUp: "back", ArrowRight: "next", PageDown: "next" };
    Object.assign(keys, { Home: "first", End: "last" });
    if (!event.target.matches("select")) Object.assign(keys, { ArrowUp: "back", ArrowDown: "next" });
    if (!event.target.matches("select, button")) keys[" "] = "play";
    const action = keys[event.key];
    const number = CHOICE_KEYS.indexOf(event.key);
    if (event.key !== "Tab") event.stopPropagation();
    if (!action && number < 0) return;
    event.preventDefault();
    if (event.repeat && (action === "play" || !action)) return;
    if (action) this.act(action);
    else this.choose(this.slides[this.at].choices?.[number]);
  }

  choose(choice) {
    const question = this.slides[this.at];
    if (!choice || question.solved) return;
    question.tried.delete(choice); // The latest try goes last.
    question.tried.add(choice);
    question.solved = choice.right || choice.harmless;
    if (question.solved) return this.move(this.at + 1);
    this.showQuiz();
    this.part("feedback").scrollIntoView({ block: "nearest" });
  }

  // Showing

  show(at) {
    const slide = this.slides[at];
    this.showPicture(slide, at - this.at);
    this.at = at;
    const count = `step ${at + 1} of ${this.walkthrough.partial ? "…" : this.slides.length}`;
    this.part("caption").textContent = slide.prompt ?? slide.caption;
    this.part("count").textContent = count;
    this.part("printed").textContent = slide.printed ?? "";
    this.part("printed").hidden = !this.slides.at(-1).printed;
    this.part("wrong").hidden = !this.slides.some((other) => other.wrong);
    this.root.classList.toggle("pl-at-fault", Boolean(slide.wrong));
    this.root.classList.toggle("pl-asking", Boolean(slide.choices && !slide.solved));
    Object.assign(this.part("scrubber"), { max: this.slides.length, value: at + 1 });
    this.part("scrubber").setAttribute("aria-valuetext", count);
    this.showSource();
    this.showQuiz();
    // aria-disabled, because a truly disabled button would drop the keyboard's focus.
    const ended = at >= this.furthest && !this.walkthrough.partial;
    for (const [name, off] of Object.entries({ first: !at, back: !at, next: ended, last: ended })) {
      this.root.querySelector(`[data-do=${name}]`).setAttribute("aria-disabled", off);
    }
  }

  showPicture(slide, by) {
    const [width, height, edge] = this.walkthrough.size;
    const [old, apart] = [this.picture, this.narrow.matches && edge < width];
    this.picture = new Picture(this.walkthrough, slide.picture);
    const frame = this.picture.frame(0, apart ? edge : width, height);
    const panel = apart && new Picture(this.walkthrough, slide.picture).frame(edge, width, height);
    this.part("picture").replaceChildren(frame);
    this.part("panel").replaceChildren(panel || "");
    this.part("panel").hidden = !apart;
    if (old && Math.abs(by) === 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const duration = this.playing ? Math.min(FLIGHT, this.part("speed").value) : FLIGHT;
      this.picture.moveFrom(old, by > 0, duration, frame);
    }
  }

  showSource() {
    // A question keeps the function that was running before it, and marks no line.
    const [slide, pane] = [this.slides[this.at], this.part("source")];
    const { source } = slide.choices ? this.slides[this.at - 1] : slide;
    const lines = (this.walkthrough.sources[source] ?? "").trimEnd().split("\n");
    const { scrollTop } = pane;
    pane.replaceChildren(...lines.map((text, i) => make(i === slide.line ? "mark" : "span", text)));
    const live = this.watching && pane.querySelector("mark");
    if (!live) return;
    const [top, room] = [live.offsetTop, pane.clientHeight];
    pane.scrollTop = top < scrollTop + 20 || top > scrollTop + room - 60 ? top - room / 2 : scrollTop;
  }

  showQuiz() {
    if (!this.practice) return;
    const slide = this.slides[this.at];
    const question = slide.choices ? slide : slide.asked;
    const buttons = (question?.choices ?? []).map((choice, i) => {
      const [tried, fine] = [question.tried.has(choice), choice.right || choice.harmless];
      const button = make("button", choice.label, tried ? `pl-${fine}` : "");
      const key = make("kbd", tried ? (fine ? "✓" : "✗") : (CHOICE_KEYS[i] ?? ""));
      key.setAttribute("aria-hidden", "true");
      button.prepend(key);
      button.dataset.label = choice.label;
      button.disabled = question.solved;
      return button;
    });
    const latest = [...(question?.tried ?? [])].pop();
    let feedback = question ? "Click a choice, here or in the picture." : "Press Next.";
    if (latest) feedback = feedbackOn(latest);
    if (this.at === this.slides.length - 1 && !this.walkthrough.partial) {
      const questions = this.slides.filter((other) => other.choices);
      const first = questions.filter((other) => other.tried.size === 1).length;
      feedback = `${latest ? feedback : ""} ${first} of ${questions.length} right on the first try.`.trim();
      if (!questions.length) feedback = "This input has no questions.";
      buttons.push(make("button", "Try again"));
      buttons.at(-1).dataset.do = "again";
    }
    // The focus stays on a wrong choice, and otherwise waits one Tab before the next choices.
    const focused = [...this.part("choices").children].indexOf(document.activeElement);
    this.part("choices").replaceChildren(...buttons);
    const stays = slide.choices && !slide.solved && buttons[focused];
    if (focused >= 0) (stays || this.part("quiz")).focus({ preventScroll: true });
    this.part("feedback").textContent = feedback;
  }

  showSwitches() {
    const sourced = this.walkthrough.sources.length > 0;
    this.part("play").textContent = this.playing ? "Pause" : "Play";
    this.part("practice").setAttribute("aria-pressed", this.practice);
    this.part("code").setAttribute("aria-pressed", this.code);
    this.part("code").hidden = !sourced || this.watching;
    this.part("screen").setAttribute("aria-pressed", Boolean(document.fullscreenElement?.contains(this.root)));
    this.part("source").hidden = !(this.code && sourced);
    this.part("quiz").hidden = !this.practice;
    this.root.classList.toggle("pl-practising", this.practice);
    const more = this.practice ? "Number keys choose an answer." : "Space is Play.";
    this.part("keys").textContent = `The ← and → keys are Back and Next. ${more}`;
  }

  markStale(stale) {
    this.root.classList.toggle("pl-stale", stale);
    this.part("notice").hidden = !stale;
  }
}
