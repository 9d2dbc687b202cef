// The first page links to the newest notebooks, and to all the work that this browser holds.

function pathOf(link) {
  return new URL(link.href).searchParams.get("path");
}

function addressOf(path) {
  return `notebooks/index.html?path=${encodeURIComponent(path)}`;
}

// The browser may hold old copies of this page, and of the files that change when a site is built.
async function newestLinks() {
  const changing = ["api/contents/all.json", "jupyter-lite.json", document.body.dataset.wheel];
  const renew = (file) => fetch(file, { cache: "no-cache" }).then((reply) => reply.text());
  const [html] = await Promise.all(["index.html", ...changing].map(renew));
  return new DOMParser().parseFromString(html, "text/html").querySelector("nav");
}

// The files that JupyterLite keeps in this browser.
function savedFiles() {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`JupyterLite Storage - ${new URL(".", location).pathname}`);
    opening.onupgradeneeded = () => opening.transaction.abort(); // There is none. Do not make one.
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const database = opening.result;
      if (database.objectStoreNames.contains("files")) {
        const reading = database.transaction("files").objectStore("files").getAll();
        reading.onsuccess = () => resolve(reading.result);
      } else {
        resolve([]);
      }
      database.close();
    };
  });
}

function listItemFor(file) {
  const link = document.createElement("a");
  link.href = addressOf(file.path);
  link.textContent = file.path;
  const item = document.createElement("li");
  item.append(link, `, saved ${new Date(file.last_modified).toLocaleString()}`);
  return item;
}

// JupyterLite keeps an uploaded notebook as base64 text, until it is next saved.
function notebookIn(file) {
  if (file.format !== "base64") return file.content;
  const bytes = Uint8Array.from(atob(file.content), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

function withoutSpaces(text) {
  return text.replace(/\s/g, "");
}

// Typing in a copy changes it, and so does uploading it. Opening it or running it does not.
// A copy that has only the published code and text gives 0.
function timeOfLastChange(file, link) {
  const { metadata, cells } = notebookIn(file);
  const text = cells.flatMap((cell) => cell.source).join("");
  if (withoutSpaces(text) === withoutSpaces(link.dataset.text)) return 0;
  return Math.max(Date.parse(metadata.typed_at ?? file.last_modified), Date.parse(file.created));
}

// Of all the copies of a notebook, whatever their names, the student's is the one he changed last.
function studentsCopy(link, files) {
  let copy = null;
  for (const file of files) {
    try {
      if (notebookIn(file).metadata.published_as !== pathOf(link)) continue;
      const time = timeOfLastChange(file, link);
      if (!copy || time > copy.time) copy = { file, time };
    } catch (error) {
      console.warn(error); // A damaged file is not a copy.
    }
  }
  return copy?.file;
}

// Each link opens the student's copy. All his other notebooks are listed.
async function showSavedWork() {
  let others = (await savedFiles()).filter((file) => file.type === "notebook");
  others.sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  for (const link of document.querySelectorAll("nav a")) {
    const copy = studentsCopy(link, others);
    if (!copy) continue;
    others = others.filter((file) => file !== copy);
    if (copy.path === pathOf(link)) continue;
    link.href = addressOf(copy.path);
    link.querySelector("small").append(document.createElement("br"), `Your copy: ${copy.path}`);
  }
  document.querySelector("#earlier ul").replaceChildren(...others.map(listItemFor));
  document.querySelector("#earlier").hidden = others.length === 0;
}

// "pageshow" also comes after the browser's Back button.
addEventListener("pageshow", async () => {
  document.querySelector("main").inert = true; // Until then, a link may be to the wrong notebook.
  const tooLong = new Promise((resolve) => setTimeout(resolve, 5000));
  const links = await Promise.race([newestLinks().catch(console.warn), tooLong]);
  if (links) document.querySelector("nav").replaceWith(links);
  await showSavedWork().catch(console.warn);
  document.querySelector("main").inert = false;
});
