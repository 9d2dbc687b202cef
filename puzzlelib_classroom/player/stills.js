// Makes JupyterLab, Notebook 7 and the site save each widget's still in place of the widget.
// A widget lives only as long as its kernel, so a saved one reopens as "model not found".

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

// What the Output widgets in a box are showing. `interact` keeps its pictures in one.
function outputsInside(id, models) {
  const state = models[id];
  if (!state) return [];
  const outputs = [...(state.outputs ?? [])];
  for (const child of state.children ?? []) {
    outputs.push(...outputsInside(child.replace("IPY_MODEL_", ""), models));
  }
  return outputs;
}

// The outputs to save in place of one output. `models` is by id, as runningModels gives it.
function stillsOf(output, models) {
  const view = output.data?.[VIEW];
  if (!view) return [output];
  const inside = outputsInside(view.model_id, models).flatMap((other) => stillsOf(other, models));
  const data = { ...output.data };
  delete data[VIEW];
  // A box can hold both players and Output widgets. Only players give it a picture of its own.
  const hasPicture = "image/png" in data || "text/html" in data;
  return hasPicture || inside.length === 0 ? [{ ...output, data }, ...inside] : inside;
}

function withStills(notebook, models) {
  // Somebody may have chosen "Save Widget State Automatically". Those widgets do reopen.
  const savedModels = notebook.metadata.widgets?.[STATE]?.state ?? {};

  function outputsToSave(output) {
    const view = output.data?.[VIEW];
    if (view && view.model_id in savedModels) return [output];
    return stillsOf(output, models);
  }

  for (const cell of notebook.cells) {
    if (cell.outputs) cell.outputs = cell.outputs.flatMap(outputsToSave);
  }
  return notebook;
}

// What each running widget contains and shows.
function runningModels(manager) {
  try {
    const models = {};
    for (const [id, { state }] of Object.entries(manager.get_state_sync().state)) {
      models[id] = { outputs: state.outputs, children: state.children };
    }
    return models;
  } catch {
    return {}; // Somebody's widget cannot give its state. The notebook must still be saved.
  }
}

// anywidget calls this when the widget is made.
function initialize({ model }) {
  const manager = model.widget_manager;
  const notebook = manager.context?.model;
  if (!notebook) return; // Colab and VS Code save in their own ways.
  const knownModels = () => ({ ...notebook.modelsBeforeRestart, ...runningModels(manager) });
  // Saving calls toJSON. Take the original from the class, as this function may have run before.
  const originalToJSON = Object.getPrototypeOf(notebook).toJSON;
  notebook.toJSON = () => withStills(originalToJSON.call(notebook), knownModels());
  // A restart disconnects every widget. Its picture stays on the screen, so we remember it too.
  manager.disconnect = () => {
    notebook.modelsBeforeRestart = knownModels();
    Object.getPrototypeOf(manager).disconnect.call(manager);
  };
  notebook.dirty = true; // It may have been saved while this file was loading.
}

export default { initialize };
