// Makes JupyterLab, Notebook 7 and the site save each widget's still in place of the widget.
// A widget lives only as long as its kernel, so a saved one reopens as "model not found".

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

// What the Output widgets in a box are showing. `interact` keeps its pictures in one.
function outputsInside(id, models) {
  const state = models[id]?.state;
  if (!state) return [];
  const outputs = [...(state.outputs ?? [])];
  for (const child of state.children ?? []) {
    outputs.push(...outputsInside(child.replace("IPY_MODEL_", ""), models));
  }
  return outputs;
}

// The outputs to save in place of one output. `models` has the state of every running widget.
function stillsOf(output, models) {
  const view = output.data?.[VIEW];
  if (!view) return [output];
  const inside = outputsInside(view.model_id, models);
  if (inside.length > 0) return inside.flatMap((other) => stillsOf(other, models));
  const dataWithoutView = { ...output.data };
  delete dataWithoutView[VIEW];
  return [{ ...output, data: dataWithoutView }];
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

function runningModels(manager) {
  try {
    return manager.get_state_sync().state;
  } catch {
    return {}; // Somebody's widget cannot give its state. The notebook must still be saved.
  }
}

// anywidget calls this when the widget is made.
function initialize({ model }) {
  const manager = model.widget_manager;
  const notebook = manager.context?.model;
  if (!notebook) return; // Colab and VS Code save in their own ways.
  // Saving calls toJSON. Take the original from the class, as this function may have run before.
  const originalToJSON = Object.getPrototypeOf(notebook).toJSON;
  notebook.toJSON = () => withStills(originalToJSON.call(notebook), runningModels(manager));
  notebook.dirty = true; // It may have been saved while this file was loading.
}

export default { initialize };
