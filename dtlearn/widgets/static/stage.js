// The window onto a picture. A tree is scaled to fit, but its 14 px type never goes below
// 12 px: past that it pans, and a map shows the whole of it.

const SMALLEST = 12.1 / 14;
const LARGEST = 1.3;
const PRESENTING = 0.85; // of the smallest scale, since the whole player is then enlarged
const BELOW = 130; // px to keep in view under a box, for its children
const ABOVE = 40; // and over it, for its branch
const WHOLE = 0; // the last step of zooming out: the shape of the whole tree, without words
const MAP = { width: 230, height: 36 };

function makeStage(onPick, onSlide) {
  const view = make("div", { className: "dt-view" });
  const lens = make("div", { className: "dt-lens" });
  const canvas = make("canvas");
  const map = make("div", { className: "dt-map", ariaHidden: "true", hidden: true }, canvas, lens);
  const legend = make("span", { className: "dt-legend" });
  const hint = make("span", { className: "dt-quiet", textContent: "Drag to see more" });
  const zoomOut = button("−", () => zoomBy(1 / 1.25), "Zoom out");
  const zoomIn = button("+", () => zoomBy(1.25), "Zoom in");
  const foot = make("div", { className: "dt-foot" }, legend, hint, map, zoomOut, zoomIn);
  const element = make("div", { className: "dt-stage" }, view, foot);
  let svg = null;
  let scale = 1;
  let zoom = null; // the learner's own scale, if they have set one
  let focus = null; // the box to keep in view
  let space = null; // the view's size, kept so that a new frame need not ask for a layout
  let room = 1; // the scale at which the whole picture fits
  let overflows = false;

  const smallest = () => (isTree() ? SMALLEST : 12.1 / 13) * (element.closest(".dt-presenting") ? PRESENTING : 1);
  const natural = () => svg.viewBox.baseVal;
  const isTree = () => svg.classList.contains("dt-tree");
  const bodyOf = (key) => svg.querySelector(`[data-key="${key}"] .dt-body`);

  function fit() {
    if (!svg || !space?.width) return;
    const { width, height } = natural();
    room = Math.min((space.width - 2) / width, (space.height - 2) / height, LARGEST);
    scale = zoom === WHOLE ? room : (zoom ?? Math.max(room, smallest()));
    element.classList.toggle("dt-wordless", scale < smallest());
    svg.style.width = `${width * scale}px`;
    svg.style.height = `${height * scale}px`;
    overflows = scale > room;
    element.classList.toggle("dt-pans", overflows);
    zoomIn.hidden = zoomOut.hidden = !isTree();
    enable(zoomOut, scale > Math.min(smallest(), room));
    map.hidden = !(overflows && isTree());
    drawMap();
  }

  function drawMap() {
    if (map.hidden) return;
    const { width, height } = natural();
    const ratio = Math.min(MAP.width / width, MAP.height / height);
    canvas.width = Math.max(width * ratio, 60);
    canvas.height = MAP.height;
    const pen = canvas.getContext("2d");
    pen.scale(canvas.width / width, canvas.height / height);
    Object.assign(pen, { strokeStyle: "gray", lineWidth: 0.5 / ratio });
    for (const node of svg.querySelectorAll(".dt-node:not(.dt-unborn)")) {
      pen.stroke(new Path2D(node.querySelector(".dt-edge")?.getAttribute("d")));
      const box = node.querySelector(".dt-box");
      pen.fillStyle = node.matches(".dt-leaf:not(.dt-open)") ? box.getAttribute("fill") : "gray";
      pen.fillRect(...["x", "y", "width", "height"].map((name) => box.getAttribute(name)));
    }
  }

  function moveLens() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = view;
    const percent = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(lens.style, {
      left: percent(scrollLeft, scrollWidth),
      top: percent(scrollTop, scrollHeight),
      width: percent(clientWidth, scrollWidth),
      height: percent(clientHeight, scrollHeight),
    });
  }

  // Scroll only if the box is out of view, so that what is drawn stays where it is.
  function reveal(target, always) {
    if (!overflows) return;
    const box = (target ?? svg).getBoundingClientRect();
    const seen = view.getBoundingClientRect();
    const enlarged = seen.width / space.width;
    if (always || box.left < seen.left + 40 || box.right > seen.right - 40) {
      view.scrollLeft += (box.left + box.right - seen.left - seen.right) / 2 / enlarged;
    }
    // Go down no further than needed, so that the path to the box stays in view.
    const below = (box.bottom - seen.bottom) / enlarged + BELOW;
    const above = (box.top - seen.top) / enlarged - ABOVE;
    if (target && (below > 0 || above < 0)) view.scrollTop += Math.min(below, above);
    moveLens();
  }

  function zoomBy(factor) {
    const before = scale;
    const middle = view.scrollLeft + view.clientWidth / 2;
    const whole = factor < 1 && scale <= smallest();
    zoom = whole ? WHOLE : Math.min(Math.max(scale * factor, smallest()), 3);
    fit();
    view.scrollLeft = (middle * scale) / before - view.clientWidth / 2;
    moveLens();
  }

  function onDrag(target, move) {
    target.onpointerdown = (down) => {
      if (down.pointerType !== "mouse" && target === view) return; // touch scrolls by itself
      const from = { x: view.scrollLeft + down.clientX, y: view.scrollTop + down.clientY };
      if (target === map || !isTree()) move(down, from);
      target.onpointerup = () => (target.onpointermove = null);
      target.onpointermove = (event) => {
        if (!event.buttons) return (target.onpointermove = null);
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 5) return;
        target.setPointerCapture(event.pointerId);
        move(event, from);
      };
    };
  }

  onDrag(view, (event, from) => {
    view.scrollTo(from.x - event.clientX, from.y - event.clientY);
    const drawn = svg.getBoundingClientRect();
    onSlide(((event.clientX - drawn.left) / drawn.width) * natural().width);
  });
  onDrag(map, (event) => {
    const box = map.getBoundingClientRect();
    view.scrollTo(
      ((event.clientX - box.left) / box.width) * view.scrollWidth - view.clientWidth / 2,
      ((event.clientY - box.top) / box.height) * view.scrollHeight - view.clientHeight / 2,
    );
  });
  view.onscroll = moveLens;
  view.onclick = (event) => {
    const node = event.target.closest(".dt-node");
    if (node) onPick(node.dataset.key, true);
  };
  // The tree is one stop for Tab. The arrow keys move among its boxes, and Enter picks one.
  view.onkeydown = (event) => {
    const bodies = [...view.querySelectorAll(".dt-node:not(.dt-unborn) [role=button]")];
    const here = bodies.indexOf(event.target);
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Enter: 0, " ": 0 }[event.key];
    if (by === undefined || here < 0) return;
    event.preventDefault();
    const next = bodies[here + by];
    next?.focus({ preventScroll: true });
    if (next) onPick(next.parentNode.dataset.key);
  };
  const sizer = new ResizeObserver(() => {
    space = { width: view.offsetWidth, height: view.offsetHeight };
    fit();
    if (svg) reveal(focus, true);
  });
  sizer.observe(view, { box: "border-box" });

  return {
    element,
    view,
    legend,
    close: () => sizer.disconnect(),
    // `mark(node)` sets each box's classes, and `key` names the box to keep in view.
    show(picture, key, mark) {
      const changed = fill(view, picture);
      svg = picture[0];
      element.hidden = !svg;
      if (!svg) return;
      focus = bodyOf(key) ?? bodyOf("root");
      svg.querySelectorAll(".dt-node").forEach((node) => mark(node, node.contains(focus)));
      view.tabIndex = svg.querySelector("[role=button]") ? -1 : 0;
      changed ? fit() : drawMap();
      reveal(focus, changed);
    },
  };
}
