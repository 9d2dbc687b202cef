// What each key does.

const CHOICE_KEYS = "1234567890";

// The name of one of the actions in player.js, or null.
function actionForKey(event) {
  // The speed menu needs the up and down keys for itself. It and the buttons need Space.
  const onMenu = event.target.matches("select");
  const onButton = event.target.matches("button");
  switch (event.key) {
    case "ArrowLeft":
    case "PageUp":
      return "back";
    case "ArrowRight":
    case "PageDown":
      return "next";
    case "Home":
      return "first";
    case "End":
      return "last";
    case "ArrowUp":
      return onMenu ? null : "back";
    case "ArrowDown":
      return onMenu ? null : "next";
    case " ":
      return onMenu || onButton ? null : "play";
    default:
      return null;
  }
}
