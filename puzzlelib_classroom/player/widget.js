// Starts the player in a notebook. All that changes is in `state`, an ordinary widget: anywidget
// drops every message to its own model if this module takes more than two seconds to load.

// Handle a key that was pressed anywhere in the editor. JupyterLab must see only Ctrl+S.
function routeKey(event, editor, player) {
  event.target.dataset.lmSuppressShortcuts = "true"; // On an ancestor it would not be seen.
  const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
  const isPageKey = event.key === "PageUp" || event.key === "PageDown";
  if (isSave) {
    event.preventDefault();
    editor.parentElement.dispatchEvent(new KeyboardEvent("keydown", event));
  } else if (isPageKey && !document.fullscreenElement && !player.root.contains(event.target)) {
    event.preventDefault();
    event.stopPropagation();
    player.act(actionForKey(event));
  }
}

function showsWidget(cell, widgetId) {
  if (cell.cell_type !== "code") return false;
  return JSON.stringify(cell.getOutputs()).includes(widgetId);
}

// Add a code cell below the editor's cell. Gives true if the notebook now holds that source.
function keepInNotebook(source, widgetId, manager) {
  const notebook = manager.context?.model?.sharedModel;
  if (!notebook) return false; // Only JupyterLab and Notebook 7 let a widget reach its notebook.
  const index = notebook.cells.findIndex((cell) => showsWidget(cell, widgetId));
  if (index < 0) return false;
  const alreadyKept = notebook.cells.some((cell) => cell.getSource() === source);
  if (!alreadyKept) {
    notebook.insertCell(index + 1, { cell_type: "code", source, metadata: { trusted: true } });
  }
  return true;
}

// An editor's unsaved inputs outlast its kernel: it leaves them on its cell's element, and the next
// editor of that puzzle in that cell lists them. Its Contest text is passed on in the same way.
// Gives the function that leaves them.
function passOnInputs(el, state, puzzle) {
  let leftBehind = {}; // By puzzle.
  let boxes = [];
  let pasteBox = null;

  const timer = setInterval(() => {
    if (!el.isConnected) return; // It has no cell until it is put in the page.
    clearInterval(timer);
    const cell = el.closest(".jp-Cell") ?? document.body;
    const editor = el.closest(".puzzlelib-editor");
    const form = editor.querySelector(".puzzlelib-inputs > div");
    boxes = [...form.querySelectorAll("input, textarea")];
    pasteBox = editor.querySelector(".puzzlelib-paste textarea");
    leftBehind = cell.puzzlelibInputs ??= {};
    if (!leftBehind[puzzle]) return;
    state.set("unsaved", [...state.get("unsaved"), ...leftBehind[puzzle].inputs]);
    state.set("earlier_paste", leftBehind[puzzle].pasted);
    if (state.comm_live) state.save_changes();
    delete leftBehind[puzzle];
  }, 50);

  return () => {
    clearInterval(timer);
    const earlier = leftBehind[puzzle] ?? { inputs: [], pasted: "" };
    const inputs = [...earlier.inputs, ...state.get("unsaved")];
    // The user may have typed more while Python was busy, or not running.
    const known = state.get("form_values");
    const typed = known.map((value, i) => boxes[i]?.value ?? value);
    if (typed.some((value, i) => value !== known[i])) inputs.push(typed);
    leftBehind[puzzle] = { inputs, pasted: pasteBox?.value || earlier.pasted };
  };
}

// anywidget calls this to show the widget in `el`. It gives a function that cleans up afterwards.
async function render({ model, el }) {
  const manager = model.widget_manager;
  const state = await manager.get_model(model.get("state").replace("IPY_MODEL_", ""));
  const getEditor = () => el.closest(".puzzlelib-editor");
  const player = new Player(el, {
    code: state.get("code") || state.get("practice"), // Practice hides it until it ends.
    watching: model.get("watching"),
    getScreen: getEditor,
    onSwitch: (switches) => {
      state.set(switches);
      if (state.comm_live) state.save_changes(); // Tell the kernel, if there is one.
    },
  });

  function updateWalkthrough() {
    player.load(JSON.parse(state.get("walkthrough")), state.get("practice"));
  }

  function updateStale() {
    player.markStale(state.get("stale"));
  }

  function updatePractice() {
    if (state.get("practice") !== player.practice) player.restart(state.get("practice"));
  }

  function onKeepRequest(message) {
    state.send({ kept: keepInNotebook(message.source, message.widgetId, manager) });
  }

  function onKey(event) {
    const editor = getEditor();
    if (editor?.contains(event.target)) routeKey(event, editor, player);
  }

  const listeners = {
    "change:walkthrough": updateWalkthrough,
    "change:stale": updateStale,
    "change:practice": updatePractice,
    "msg:custom": onKeepRequest,
  };
  state.on(listeners);
  addEventListener("keydown", onKey, { capture: true });
  updateWalkthrough();
  updateStale();
  const leaveInputs = passOnInputs(el, state, model.get("puzzle"));
  return () => {
    leaveInputs();
    player.pause();
    state.off(listeners);
    removeEventListener("keydown", player.onKeyOutside, { capture: true });
    removeEventListener("keydown", onKey, { capture: true });
  };
}

export default { render };
