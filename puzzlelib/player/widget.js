// Follows player.js in a notebook: the walkthrough and its pictures come from the kernel.

export default {
  render({ model, el }) {
    let awaited = null;
    const player = new Player(el, {
      code: model.get("code"),
      fetchPicture: (number) =>
        new Promise((resolve) => {
          awaited = { edition: model.get("walkthrough").edition, number, resolve };
          model.send({ edition: awaited.edition, number });
        }),
      onPractice: (on) => {
        model.set("practice", on);
        model.save_changes();
      },
    });
    const load = () => player.load(model.get("walkthrough"), model.get("practice"));
    const markStale = () => {
      player.stale = model.get("stale");
      player.showNotice(false);
    };
    model.on("msg:custom", ({ edition, number, picture }) => {
      if (edition === awaited?.edition && number === awaited.number) awaited.resolve(picture);
    });
    model.on("change:walkthrough", load);
    model.on("change:stale", markStale);
    model.on("change:practice", () => model.get("practice") !== player.practice && load());
    load();
    markStale();
    return () => player.close();
  },
};
