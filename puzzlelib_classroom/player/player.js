// The player shows a walkthrough that data.py wrote. It knows no puzzle and needs no kernel.
// It shows one slide at a time. A slide is a step or, in practice, a Question.

const MOTION_MILLISECONDS = 450; // How long a card or digit moves. Play's speeds are in markup.js.

export class Player {
  walkthrough = null;
  slides = [];
  index = 0; // Of the slide that is shown.
  picture = null;
  playing = false;
  timer = null;
  practice = false;
  codeBeforePractice = true;
  puzzleRuleChosen = false; // The switch that a walkthrough of a user's rule has.

  // `onSwitch` is called when the student presses Practice or Code.
  // `getScreen()` gives the element for full screen: the player and its list of presets.
  // `watching` is for a student's own run: their source is shown beside the picture.
  constructor(parent, { onSwitch, getScreen, code = true, watching = false }) {
    this.onSwitch = onSwitch;
    this.getScreen = getScreen;
    this.code = code;
    this.watching = watching;

    this.root = makeElement("div");
    this.root.className = "puzzlelib-player";
    this.root.innerHTML = MARKUP;
    this.root.tabIndex = 0;
    this.root.classList.toggle("pl-watching", watching);
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", "Walkthrough. Use the arrow keys to step.");
    this.part("screen").hidden = !document.fullscreenEnabled;
    this.part("practice").hidden = watching;
    parent.append(this.root);

    this.root.addEventListener("click", (event) => this.onClick(event));
    this.root.addEventListener("keydown", (event) => this.onKey(event));
    // In full screen the keys are the player's, wherever the last click was.
    this.onKeyOutside = (event) => {
      if (!this.root.contains(event.target)) this.onKey(event);
    };
    const scrubber = this.part("scrubber");
    scrubber.addEventListener("input", () => this.pauseAt(scrubber.valueAsNumber - 1));
    this.narrowScreen = matchMedia("(max-width: 600px)");
    this.narrowScreen.onchange = () => this.show(this.index);
    if (watching) {
      // A notebook may make the player before it shows it. Until then, the pane cannot scroll.
      const pane = this.part("source");
      new ResizeObserver(() => scrollToMarkedLine(pane, pane.scrollTop)).observe(pane);
    }
  }

  part(name) {
    return this.root.querySelector(`.pl-${name}`);
  }

  get slide() {
    return this.slides[this.index];
  }

  get hasOwnRule() {
    return this.walkthrough.puzzleSteps.length > 0;
  }

  // The steps that are shown, and those of the other rule.
  get bothRules() {
    const { steps, puzzleSteps } = this.walkthrough;
    return this.puzzleRuleChosen ? [puzzleSteps, steps] : [steps, puzzleSteps];
  }

  load(walkthrough, practice = this.practice) {
    this.walkthrough = walkthrough;
    this.restart(practice);
  }

  restart(practice) {
    // Practice starts without the code, and afterwards the code comes back as it was.
    if (practice && !this.practice) {
      this.codeBeforePractice = this.code;
      this.code = false;
    } else if (!practice && this.practice) {
      this.code = this.codeBeforePractice;
    }
    this.practice = practice;
    if (practice && this.hasOwnRule) this.puzzleRuleChosen = true; // Only it has questions.
    const [steps] = this.bothRules;
    this.slides = practice ? practiceSlides(steps) : steps;
    this.pause();
    this.picture = null; // So that nothing moves from the old picture.
    this.show(0);
  }

  // Moving between slides

  // The student cannot go past an open question.
  get furthestIndex() {
    const open = this.slides.findIndex(isOpenQuestion);
    return open >= 0 ? open : this.slides.length - 1;
  }

  goTo(wanted) {
    const index = Math.max(0, Math.min(wanted, this.furthestIndex));
    this.part("scrubber").value = index + 1; // It may have been dragged too far.
    if (index === this.index) return;
    this.show(index);
    if (this.practice) this.part("quiz").scrollIntoView({ block: "nearest" });
  }

  pauseAt(index) {
    this.pause();
    this.goTo(index);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.showSwitches();
  }

  // Go to a slide, and set a timer for the next one.
  playFrom(index) {
    this.goTo(index);
    this.playing = this.index < this.furthestIndex;
    this.showSwitches();
    if (this.playing) {
      this.timer = setTimeout(() => this.playFrom(this.index + 1), this.millisecondsPerSlide);
    }
  }

  get millisecondsPerSlide() {
    return Number(this.part("speed").value);
  }

  // Buttons and keys

  act(action) {
    const actions = {
      first: () => this.pauseAt(0),
      back: () => this.pauseAt(this.index - 1),
      next: () => this.pauseAt(this.index + 1),
      last: () => this.pauseAt(this.slides.length - 1),
      wrong: () => this.goToWrongMove(),
      own: () => this.chooseRule(false),
      puzzle: () => this.chooseRule(true),
      difference: () => this.pauseAt(this.differenceIndex),
      play: () => this.togglePlay(),
      again: () => this.restart(true),
      practice: () => this.togglePractice(),
      code: () => this.toggleCode(),
      screen: () => this.toggleFullScreen(),
    };
    actions[action]();
  }

  goToWrongMove() {
    this.pauseAt(this.slides.findIndex((slide) => slide.wrong));
    this.part("body").scrollIntoView({ block: "nearest" });
  }

  chooseRule(puzzleRule) {
    if (puzzleRule === this.puzzleRuleChosen) return;
    const [steps, otherSteps] = this.bothRules;
    const index = this.practice ? 0 : matchingStep(steps, this.index, otherSteps);
    this.puzzleRuleChosen = puzzleRule;
    this.restart(false);
    this.picture = null;
    this.show(index);
    this.reportSwitches();
  }

  // Where the two rules first differ, or -1. The answer is the last step's decision.
  get differenceIndex() {
    const index = firstDifference(...this.bothRules);
    return index < 0 && this.walkthrough.answersDiffer ? this.slides.length - 1 : index;
  }

  togglePlay() {
    if (this.playing) {
      this.pause();
    } else if (this.index === this.slides.length - 1) {
      this.playFrom(0);
    } else {
      this.playFrom(this.index + 1);
    }
  }

  togglePractice() {
    this.restart(!this.practice);
    this.root.focus({ preventScroll: true }); // Or the next Space would switch it back.
    this.reportSwitches();
  }

  toggleCode() {
    this.code = !this.code;
    this.showSwitches();
    this.reportSwitches();
  }

  reportSwitches() {
    this.onSwitch({ practice: this.practice, code: this.code });
  }

  toggleFullScreen() {
    const screen = this.getScreen();
    screen.onfullscreenchange = () => {
      this.showSwitches();
      if (document.fullscreenElement) {
        addEventListener("keydown", this.onKeyOutside, { capture: true });
      } else {
        removeEventListener("keydown", this.onKeyOutside, { capture: true });
      }
    };
    if (document.fullscreenElement) {
      document.exitFullscreen();
    } else {
      screen.requestFullscreen();
    }
  }

  onClick(event) {
    const clicked = event.target.closest("[data-do], [data-label]");
    if (!clicked) return;
    // After a mouse click the player itself takes the focus, so that Space means Play.
    const byMouse = event.detail > 0;
    if (byMouse) this.root.focus({ preventScroll: true });
    if (clicked.dataset.do) {
      this.act(clicked.dataset.do);
    } else if (isOpenQuestion(this.slide)) {
      this.choose(this.slide.choices.find((choice) => choice.label === clicked.dataset.label));
    }
  }

  // A key that is held down repeats. That is useful for Next, but not for Play or a choice.
  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Tab") event.stopPropagation();
    const action = actionForKey(event);
    const choiceIndex = CHOICE_KEYS.indexOf(event.key);
    if (action) {
      event.preventDefault();
      if (action === "play" && event.repeat) return;
      this.act(action);
    } else if (choiceIndex >= 0) {
      event.preventDefault();
      if (event.repeat || !isOpenQuestion(this.slide)) return;
      this.choose(this.slide.choices[choiceIndex]);
    }
  }

  choose(choice) {
    if (!choice) return;
    const question = this.slide;
    question.answer(choice);
    if (question.solved) {
      this.pauseAt(this.index + 1);
    } else {
      showQuiz(this.part("quiz"), this.slides, this.index);
      this.part("feedback").scrollIntoView({ block: "nearest" });
    }
  }

  // Showing a slide

  show(index) {
    const distance = index - this.index;
    this.index = index;
    const slide = this.slide;
    this.showPicture(distance);
    this.part("caption").textContent = slide instanceof Question ? slide.prompt : slide.caption;
    this.part("printed").textContent = slide.printed ?? "";
    this.part("printed").hidden = !this.slides.at(-1).printed;
    const wrong = this.slides.find((other) => other.wrong);
    this.part("wrong").hidden = !wrong;
    this.part("wrong").textContent = wrong?.wrong ?? "";
    this.root.classList.toggle("pl-at-fault", Boolean(slide.wrong));
    this.root.classList.toggle("pl-asking", isOpenQuestion(slide));
    this.showPosition();
    this.showSource();
    if (this.practice) showQuiz(this.part("quiz"), this.slides, index);
  }

  // `distance` is how many slides we have just moved: 1 for Next, and -1 for Back.
  showPicture(distance) {
    const { drawing } = this.walkthrough;
    const { width, height, panelLeft } = drawing;
    const groupNumbers = drawing.pictures[this.slide.picture];
    const oldPicture = this.picture;
    // A phone shows the side panel apart, as the right-hand part of a second copy of the picture.
    const panelApart = this.narrowScreen.matches && panelLeft < width;
    const right = panelApart ? panelLeft : width;
    this.picture = new Picture(drawing, groupNumbers, 0, right, height);
    this.part("picture").replaceChildren(this.picture.element);
    this.part("panel").replaceChildren();
    this.part("panel").hidden = !panelApart;
    if (panelApart) {
      const panel = new Picture(drawing, groupNumbers, panelLeft, width, height);
      this.part("panel").append(panel.element);
    }

    if (!oldPicture || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let duration = MOTION_MILLISECONDS;
    if (this.playing) duration = Math.min(duration, this.millisecondsPerSlide);
    if (distance === 1) this.picture.animateForwardsFrom(oldPicture, duration);
    if (distance === -1) this.picture.animateBackFrom(oldPicture, duration);
  }

  showPosition() {
    const count = `step ${this.index + 1} of ${this.slides.length}`;
    this.part("count").textContent = count;
    const scrubber = this.part("scrubber");
    scrubber.max = this.slides.length;
    scrubber.value = this.index + 1;
    scrubber.setAttribute("aria-valuetext", count);
    // aria-disabled, because a truly disabled button would drop the keyboard's focus.
    for (const button of this.root.querySelectorAll("[data-do=first], [data-do=back]")) {
      button.setAttribute("aria-disabled", this.index === 0);
    }
    for (const button of this.root.querySelectorAll("[data-do=next], [data-do=last]")) {
      button.setAttribute("aria-disabled", this.index >= this.furthestIndex);
    }
  }

  showSource() {
    // A question keeps the function that was running before it, and has no line to mark.
    // The first step never has a question, so there is always a slide before it.
    const step = this.slide instanceof Question ? this.slides[this.index - 1] : this.slide;
    const pane = this.part("source");
    const oldTop = pane.scrollTop;
    fillSourcePane(pane, this.walkthrough.sources[step.source] ?? "", this.slide.line);
    if (this.watching) scrollToMarkedLine(pane, oldTop);
  }

  // Show whether Play, Practice, Code and Full screen are on.
  showSwitches() {
    const hasSource = this.walkthrough.sources.length > 0;
    const fullScreen = document.fullscreenElement?.contains(this.root) ?? false;
    this.part("play").textContent = this.playing ? "Pause" : "Play";
    this.part("practice").setAttribute("aria-pressed", this.practice);
    this.part("code").setAttribute("aria-pressed", this.code);
    this.part("code").hidden = !hasSource || this.watching;
    this.part("screen").setAttribute("aria-pressed", fullScreen);
    this.part("source").hidden = !hasSource || !this.code;
    this.part("quiz").hidden = !this.practice;
    this.root.classList.toggle("pl-practising", this.practice);
    const otherKeys = this.practice ? "Number keys choose an answer." : "Space is Play.";
    this.part("keys").textContent = `The ← and → keys are Back and Next. ${otherKeys}`;
    if (this.hasOwnRule) this.showRuleSwitch();
  }

  showRuleSwitch() {
    this.root.classList.add("pl-comparing");
    this.part("rules").hidden = false;
    this.part("own").setAttribute("aria-pressed", !this.puzzleRuleChosen);
    this.part("puzzle").setAttribute("aria-pressed", this.puzzleRuleChosen);
    this.part("practice").disabled = !this.puzzleRuleChosen;
    // These two would give away the answers of Practice.
    this.part("difference").hidden = this.practice || this.differenceIndex < 0;
    const sentences = this.practice ? [] : this.walkthrough.bothAnswers.split("\n");
    this.part("answers").replaceChildren(...sentences.map((text) => makeElement("span", text)));
  }

  markStale(stale) {
    this.root.classList.toggle("pl-stale", stale);
    this.part("notice").hidden = !stale;
  }
}
