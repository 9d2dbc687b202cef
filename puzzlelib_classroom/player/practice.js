// Practice: the questions, their buttons, and the feedback on an answer.

// A harmless choice is not what the method does, but it leads to the same result.
function isAccepted(choice) {
  return choice.right || choice.harmless;
}

// A question, and the student's answers to it so far.
class Question {
  constructor({ prompt, choices, picture }) {
    this.prompt = prompt;
    this.choices = choices;
    this.picture = picture;
    this.tried = new Set();
    this.lastTried = null;
    this.solved = false;
  }

  answer(choice) {
    this.tried.add(choice);
    this.lastTried = choice;
    this.solved = isAccepted(choice);
  }
}

function isOpenQuestion(slide) {
  return slide instanceof Question && !slide.solved;
}

// Practice puts each question before its step, and leaves out the steps that would answer it.
function practiceSlides(steps) {
  const slides = [];
  for (const step of steps) {
    const question = step.question ? new Question(step.question) : null;
    if (question) slides.push(question);
    if (!step.spoiler) slides.push({ ...step, question });
  }
  return slides;
}

// The step after a question still shows that question's buttons and feedback.
function questionOn(slide) {
  return slide instanceof Question ? slide : slide.question;
}

function choiceButtons(question) {
  if (!question) return [];
  return question.choices.map((choice, i) => choiceButton(question, choice, CHOICE_KEYS[i]));
}

// The button shows its key, until it has been tried. Then it shows a tick or a cross.
function choiceButton(question, choice, key) {
  const button = makeElement("button", choice.label);
  button.dataset.label = choice.label;
  button.disabled = question.solved;
  const sign = makeElement("kbd", key);
  sign.setAttribute("aria-hidden", "true");
  if (question.tried.has(choice)) {
    button.className = isAccepted(choice) ? "pl-true" : "pl-false";
    sign.textContent = isAccepted(choice) ? "✓" : "✗";
  }
  button.prepend(sign);
  return button;
}

function tryAgainButton() {
  const button = makeElement("button", "Try again");
  button.dataset.do = "again";
  return button;
}

function feedbackOn(question) {
  if (!question) return "Press Next.";
  const choice = question.lastTried;
  if (!choice) return "Click a choice, here or in the picture.";
  if (choice.right) return `Right. ${choice.reason}`;
  if (choice.harmless) return `That works too. ${choice.reason}`;
  return `No. ${choice.reason}`;
}

// The feedback on the last slide ends with the student's score.
function finalFeedback(slides) {
  const questions = slides.filter((slide) => slide instanceof Question);
  if (questions.length === 0) return "This input has no questions.";
  const rightAtOnce = questions.filter((question) => question.tried.size === 1);
  const score = `${rightAtOnce.length} of ${questions.length} right on the first try.`;
  const lastQuestion = questionOn(slides.at(-1));
  return lastQuestion?.lastTried ? `${feedbackOn(lastQuestion)} ${score}` : score;
}

// Fill the player's `quiz` part for the slide at `index`.
function showQuiz(quiz, slides, index) {
  const question = questionOn(slides[index]);
  const buttons = choiceButtons(question);
  let feedback = feedbackOn(question);
  if (index === slides.length - 1) {
    buttons.push(tryAgainButton());
    feedback = finalFeedback(slides);
  }
  quiz.querySelector(".pl-feedback").textContent = feedback;

  const choices = quiz.querySelector(".pl-choices");
  const focused = [...choices.children].indexOf(document.activeElement);
  choices.replaceChildren(...buttons);
  if (focused < 0) return;
  // The button that had the keyboard's focus has just been replaced. After a wrong choice its
  // replacement takes the focus. Otherwise the quiz does, so that Tab leads to the next choices.
  if (isOpenQuestion(slides[index]) && buttons[focused]) {
    buttons[focused].focus({ preventScroll: true });
  } else {
    quiz.focus({ preventScroll: true });
  }
}
