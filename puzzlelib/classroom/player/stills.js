// Makes JupyterLab, Notebook 7 and the site save each widget's still in place of the widget.
// A widget lives only as long as its kernel, so a saved one reopens as "model not found".

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

// What the Output widgets in a box are showing. `interact` keeps its pictures in one.
function outputsInside(id, models) {
  const { children = [], outputs = [] } = models[id]?.state ?? {};
  const ids = children.map((child) => child.replace("IPY_MODEL_", ""));
  return [...outputs, ...ids.flatMap((child) => outputsInside(child, models))];
}

// The outputs to save in place of one output. `models` has the state of every running widget.
function stillsOf(output, models) {
  if (!output.data?.[VIEW]) return [output];
  const { [VIEW]: view, ...still } = output.data;
  const inside = outputsInside(view.model_id, models);
  if (inside.length > 0) return inside.flatMap((other) => stillsOf(other, models));
  return [{ ...output, data: still }];
}

function withStills(notebook, models) {
  // Somebody may have chosen "Save Widget State Automatically". Those widgets do reopen.
  const saved = notebook.metadata.widgets?.[STATE]?.state ?? {};
  const reopens = (output) => output.data?.[VIEW]?.model_id in saved;
  for (const cell of notebook.cells) {
    if (!cell.outputs) continue;
    cell.outputs = cell.outputs.flatMap((output) => (reopens(output) ? [output] : stillsOf(output, models)));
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

export default {
  initialize({ model }) {
    const manager = model.widget_manager;
    const notebook = manager.context?.model;
    if (!notebook) return; // Colab and VS Code save in their own ways.
    const { toJSON } = Object.getPrototypeOf(notebook); // Saving calls this.
    notebook.toJSON = () => withStills(toJSON.call(notebook), runningModels(manager));
    notebook.dirty = true; // It may have been saved while this file was loading.
  },
};
