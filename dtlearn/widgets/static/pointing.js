// Dragging a handle in a picture, or clicking beside it. Python is told where, in the picture's px.

const NUDGE = 10; // px for each press of an arrow key

function watchPointing(view, isOn, tell) {
  let focused = null; // the handle that has the keyboard, to give it back after a redraw
  const inPicture = (x, y) => new DOMPoint(x, y).matrixTransform(view.firstChild.getScreenCTM().inverse());
  const send = (handle, { x, y }) => tell({ handle: handle && Number(handle.dataset.handle), x, y, at: Date.now() });
  const centreOf = (handle) => ({ x: handle.firstChild.cx.baseVal.value, y: handle.firstChild.cy.baseVal.value });

  view.addEventListener("pointerdown", (down) => {
    if (!isOn() || down.button) return;
    const handle = down.target.closest("[data-handle]");
    const onPlane = down.target.closest(".dt-cell");
    const moved = (event) => Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 4;
    const done = new AbortController();
    const move = (event) => {
      const [at, home] = [inPicture(event.clientX, event.clientY), centreOf(handle)];
      handle.setAttribute("transform", `translate(${at.x - home.x} ${at.y - home.y})`);
    };
    const up = (event) => {
      done.abort();
      if (handle ? moved(event) : onPlane && !moved(event)) send(handle, inPicture(event.clientX, event.clientY));
    };
    if (handle) addEventListener("pointermove", move, { signal: done.signal });
    addEventListener("pointerup", up, { signal: done.signal });
    addEventListener("pointercancel", () => done.abort(), { signal: done.signal });
  });

  view.addEventListener("keydown", (event) => {
    const handle = event.target.closest("[data-handle]");
    const by = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!handle || !by) return;
    event.preventDefault();
    focused = handle.dataset.handle;
    const { x, y } = centreOf(handle);
    send(handle, { x: x + NUDGE * by[0], y: y + NUDGE * by[1] });
  });

  return function afterRedraw() {
    for (const handle of view.querySelectorAll("[data-handle]")) {
      handle.setAttribute("tabindex", 0);
      handle.setAttribute("role", "button");
      if (handle.dataset.handle === focused) handle.focus({ preventScroll: true });
    }
    focused = null;
  };
}
