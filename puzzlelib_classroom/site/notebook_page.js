// What the site adds to a notebook's page: safe saving, and notices that say what to do.

const FIRST_PAGE = new URL("../index.html", location);
const SLOW_START_SECONDS = 60;
// Notices stay above the notebook. The advice from kernel.py goes above all that its cell printed.
const STYLE = `<style>
#notices { position: sticky; top: 0; z-index: 10; }
#notices p, p.site-advice {
  margin: 0; padding: 8px 16px; border-bottom: 1px solid;
  background: #ffe373; color: #1d2330; font: 16px/1.4 system-ui, sans-serif;
}
#notices a { color: #0b4a99; text-decoration: underline; }
.jp-OutputArea:has(.site-advice) { display: flex; flex-direction: column; }
.jp-OutputArea:has(.site-advice) > * { flex: none; }
.jp-OutputArea-child:has(.site-advice) { order: -1; }
</style>`;
const notices = document.createElement("div");
notices.id = "notices";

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

// Opening or running a notebook saves it too. The first page must know when the student last typed.
function recordTyping(model) {
  const cellsText = () => model.sharedModel.cells.map((cell) => cell.source).join("");
  let lastText = cellsText();
  model.contentChanged.connect(() => {
    if (cellsText() === lastText) return;
    lastText = cellsText();
    model.setMetadata("typed_at", new Date().toISOString());
  });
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
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  notices.append(notice);
  return notice;
}

// When the browser's storage is full, every save fails. Say so once, until a save works again.
function tellIfNotSaved(context) {
  let notice = null;
  context._handleError = console.warn; // Or JupyterLab opens an error box for each failed save.
  context.saveState.connect((_, state) => {
    if (state === "started") return;
    context.saveFailed = state === "failed";
    if (context.saveFailed) {
      notice ??= showNotice(
        "Your latest work is not saved. This browser's storage may be full. " +
          "Before you close or reload this page, choose File > Download, and keep that file.",
      );
    } else {
      notice?.remove();
      notice = null;
    }
  });
}

// File > Download saves the notebook first. If that fails, give the notebook that is on the screen.
function downloadEvenIfNotSaved(context) {
  function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(context.model.toJSON(), null, 2)]));
    link.download = context.contentsModel.name;
    link.click();
  }

  jupyterapp.commands.commandExecuted.connect((_, { id, result }) => {
    if (id === "docmanager:download") result.catch(download);
  });
}

// A notebook has `published_as`, or our words about saving, only if it came from a site.
async function tellIfReplaced(model) {
  const published = model.getMetadata("published_as");
  if (!published && !model.toString().includes("Your work is saved only in this browser")) return;
  const reply = await fetch("../api/contents/all.json", { cache: "no-cache" });
  if ((await reply.json()).content.some((file) => file.name === published)) return;
  const link = document.createElement("a");
  link.href = FIRST_PAGE;
  link.textContent = "Go to the first page.";
  showNotice(
    "This notebook is not on the site now. Your teacher may have replaced it. " +
      "You can still copy your answers from it. ",
  ).append(link);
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
      `${problem} Your saved work is kept. Check your internet, and reload this page. If that ` +
        `does not help, tell your teacher: the school may be blocking ${PYTHON_HOST}.`,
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
  const contents = jupyterapp.serviceManager.contents;
  // Opening a notebook stores a spare copy. It must also open when there is no room for one.
  const createCheckpoint = contents.createCheckpoint.bind(contents);
  contents.createCheckpoint = (path) => createCheckpoint(path).catch(console.warn);
  // An old link may name a notebook that the teacher has replaced.
  await contents.get(shownPath()).catch(() => location.replace(FIRST_PAGE));
  while (!shownContext()) await sleep(0.1);
  const context = shownContext();
  keepAddress(context);
  await context.ready;
  document.head.insertAdjacentHTML("beforeend", STYLE);
  document.querySelector(".jp-WindowedPanel-outer").prepend(notices);
  tellIfNotSaved(context);
  downloadEvenIfNotSaved(context);
  recordTyping(context.model);
  keepSaving(context);
  tellIfReplaced(context.model).catch(console.warn);
  tellIfPythonIsMissing(context.sessionContext);
  navigator.storage?.persist(); // Or the browser may delete the work when its disk is nearly full.
}

startNotebookPage();
