// What the site adds to a notebook's page: safe saving, and notices that say what to do.

const FIRST_PAGE = new URL("../index.html", location);
const SLOW_START_SECONDS = 60;

function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
}

// JupyterLab's autosave lets saves overlap, which it then reports as "File Changed". It also waits
// ten times as long as the last save took. So it is switched off, and this takes its place.
async function keepSaving(context) {
  const save = context.save.bind(context);
  let lastSave = Promise.resolve();
  context.save = () => {
    lastSave = lastSave.then(save, save);
    return lastSave;
  };
  while (!context.isDisposed) {
    await sleep(1);
    if (context.model.dirty) await context.save().catch(console.warn);
  }
}

// After File > Rename, Jupyter changes the address to one that the host does not have.
function keepAddress(context) {
  const page = location.pathname;
  context.pathChanged.connect(async () => {
    await sleep(0.1);
    history.replaceState(null, "", `${page}?path=${encodeURIComponent(context.path)}`);
  });
}

// Show a notice above the notebook. Gives its element.
function showNotice(text) {
  const link = document.createElement("a");
  link.href = FIRST_PAGE;
  link.textContent = "Go to the first page.";
  link.style = "color: #0b4a99; text-decoration: underline";
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style = `position: sticky; top: 0; z-index: 10; margin: 0 0 8px; padding: 8px 16px;
    background: #ffe373; color: #1d2330; font: 16px/1.4 system-ui, sans-serif`;
  notice.append(text, " ", link);
  document.querySelector(".jp-WindowedPanel-outer").prepend(notice);
  return notice;
}

// A published name is like duo_homework-3f2a9c.ipynb. Its last part changes when the notebook does.
function withoutVersion(name) {
  return name.replace(/(-[0-9a-f]{6})?\.ipynb$/, "");
}

async function tellOfNewerNotebook(context) {
  const own = context.model.getMetadata("published_as") ?? context.path;
  const reply = await fetch("../api/contents/all.json", { cache: "no-cache" });
  const names = (await reply.json()).content.map((file) => file.name);
  if (!names.includes(own) && names.map(withoutVersion).includes(withoutVersion(own))) {
    showNotice("Your teacher has changed this notebook. Your work in this one is kept.");
  }
}

// Did Python start, with all its libraries?
async function pythonWorks(sessionContext) {
  await sessionContext.ready;
  const code = "__import__('puzzlelib_classroom.widgets.editor');";
  while (true) {
    try {
      const request = sessionContext.session.kernel.requestExecute({ code, silent: true });
      return (await request.done).content.status === "ok";
    } catch {
      await sleep(1); // The student restarted the kernel, so ask the new one.
    }
  }
}

async function tellIfPythonIsMissing(sessionContext) {
  let notice = null;

  function tell(problem) {
    notice?.remove();
    notice = showNotice(
      `${problem} Your work is kept. Check your internet, and reload this page. If that does ` +
        `not help, tell your teacher: the school may be blocking ${PYTHON_HOST}.`,
    );
  }

  const slow = "Python has not started yet. On a slow connection, wait a few more minutes.";
  const failed = "Python could not be downloaded.";
  const timer = setTimeout(() => notice || tell(slow), 1000 * SLOW_START_SECONDS);
  // JupyterLite reports that Python failed to start only in this way: with a text, not an Error.
  window.onunhandledrejection = ({ reason }) => {
    if (typeof reason === "string" && !reason.endsWith("was disposed")) tell(failed);
  };
  const works = await pythonWorks(sessionContext);
  window.onunhandledrejection = null;
  clearTimeout(timer);
  notice?.remove();
  if (!works) tell(failed);
}

async function startNotebookPage() {
  while (!window.jupyterapp) await sleep(0.1);
  // An old link may name a notebook that the teacher has replaced.
  await jupyterapp.serviceManager.contents.get(shownPath()).catch(() => location.replace(FIRST_PAGE));
  while (!shownContext()) await sleep(0.1);
  const context = shownContext();
  keepAddress(context);
  await context.ready;
  keepSaving(context);
  tellOfNewerNotebook(context).catch(console.warn);
  tellIfPythonIsMissing(context.sessionContext);
  navigator.storage?.persist(); // Or the browser may delete the work when its disk is nearly full.
}

startNotebookPage();
