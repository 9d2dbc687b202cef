// Follows player.js in a notebook. All that changes is in `feed`, an ordinary widget: anywidget
// drops every message to its own model if this module takes more than two seconds to load.

// JupyterLab must leave the editor's keys alone, apart from Ctrl+S.
function routeKey(event, editor, player) {
  event.target.dataset.lmSuppressShortcuts = "true"; // On an ancestor it would not be seen.
  const paging = { PageDown: "next", PageUp: "back" }[event.key];
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    editor.parentElement.dispatchEvent(new KeyboardEvent("keydown", event));
  } else if (paging && !player.root.contains(event.target)) {
    event.preventDefault();
    event.stopPropagation();
    player.act(paging);
  }
}

// Add a cell below the editor's. Only JupyterLab and Notebook 7 let a widget reach its notebook.
function keep(source, editorId, manager) {
  const notebook = manager.context?.model?.sharedModel;
  const shows = (cell) => JSON.stringify(cell.getOutputs?.() ?? "").includes(editorId);
  const at = notebook?.cells.findIndex(shows) ?? -1;
  if (at >= 0 && !notebook.cells.some((cell) => cell.getSource() === source)) {
    notebook.insertCell(at + 1, { cell_type: "code", source, metadata: { trusted: true } });
  }
  return at >= 0;
}

export default {
  async render({ model, el }) {
    const feed = await model.widget_manager.get_model(model.get("feed").replace("IPY_MODEL_", ""));
    const player = new Player(el, {
      code: feed.get("code"),
      watching: model.get("watching"),
      screen: () => el.closest(".puzzlelib-editor"),
      onSwitch: (switches) => {
        feed.set(switches);
        if (feed.comm_live) feed.save_changes();
      },
    });
    const listeners = {
      "change:walkthrough": () => player.load(JSON.parse(feed.get("walkthrough")), feed.get("practice")),
      "change:stale": () => player.markStale(feed.get("stale")),
      "change:practice": () => feed.get("practice") !== player.practice && player.restart(!player.practice),
      "msg:custom": ({ source, shown }) => feed.send({ kept: keep(source, shown, model.widget_manager) }),
    };
    const onKey = (event) => {
      const editor = el.closest(".puzzlelib-editor");
      if (editor?.contains(event.target)) routeKey(event, editor, player);
    };
    feed.on(listeners);
    addEventListener("keydown", onKey, true);
    listeners["change:walkthrough"]();
    listeners["change:stale"]();
    return () => {
      player.pause();
      feed.off(listeners);
      removeEventListener("keydown", onKey, true);
    };
  },
};
