// The first page links to the newest notebooks, and to all the work that this browser holds.

function pathOf(link) {
  return new URL(link.href).searchParams.get("path");
}

function addressOf(path) {
  return `notebooks/index.html?path=${encodeURIComponent(path)}`;
}

// The browser may hold old copies of this page, and of the files that change when a site is built.
async function showNewestNotebooks() {
  const changing = ["api/contents/all.json", "jupyter-lite.json", document.body.dataset.wheel];
  const renew = (file) => fetch(file, { cache: "no-cache" }).then((reply) => reply.text());
  const [html] = await Promise.all(["index.html", ...changing].map(renew));
  const newest = new DOMParser().parseFromString(html, "text/html").querySelector("nav");
  if (newest) document.querySelector("nav").replaceWith(newest);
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

// Each notebook's link opens the student's latest copy, whatever its name. The rest are listed.
async function showSavedWork() {
  let others = (await savedFiles()).filter((file) => file.type === "notebook");
  others.sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  for (const link of document.querySelectorAll("nav a")) {
    const copy = others.find((file) => file.content.metadata?.published_as === pathOf(link));
    if (copy) link.href = addressOf(copy.path);
    others = others.filter((file) => file !== copy);
  }
  document.querySelector("#earlier ul").replaceChildren(...others.map(listItemFor));
  document.querySelector("#earlier").hidden = others.length === 0;
}

// "pageshow" also comes after the browser's Back button.
addEventListener("pageshow", async () => {
  document.querySelector("main").inert = true; // Until then, a link may be to the wrong notebook.
  const tooLong = new Promise((resolve) => setTimeout(resolve, 5000));
  await Promise.race([showNewestNotebooks().catch(console.warn), tooLong]);
  await showSavedWork().catch(console.warn);
  document.querySelector("main").inert = false;
});
