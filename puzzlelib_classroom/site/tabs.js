// In the site, a tab that shows an old copy of a notebook would save it over newer work.
// So a tab leaves its notebook when another tab opens, uploads, renames or deletes that file.

const channel = new BroadcastChannel(new URL("..", location).pathname); // One for each site.

function shownContext() {
  return window.jupyterapp?.shell.currentWidget?.context;
}

function shownPath() {
  return shownContext()?.path ?? new URLSearchParams(location.search).get("path");
}

function leaveIfShown({ data: path }) {
  if (path !== shownPath()) return;
  const context = shownContext();
  if (context?.saveFailed) {
    // Only this tab has the latest work. It stays open for a download, but it must not save.
    context.save = () => Promise.reject(new Error("Another tab has this notebook."));
    return;
  }
  if (context) context.model.dirty = false; // Or the browser would ask to stay.
  location.replace("../index.html#other-tab");
}

function reportChanges() {
  if (!window.jupyterapp) {
    setTimeout(reportChanges, 100);
    return;
  }
  jupyterapp.serviceManager.contents.fileChanged.connect((_, { oldValue, newValue }) => {
    channel.postMessage((oldValue ?? newValue).path);
  });
}

if (location.pathname.match(/\/tree(\/|\/index.html)?$/)) {
  reportChanges(); // This is the list of files.
} else {
  channel.addEventListener("message", leaveIfShown);
  channel.postMessage(shownPath());
}
