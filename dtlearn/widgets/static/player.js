// Puts a scene's controls, caption, picture and panel together, and shows one frame at a time.

const BESIDE = 540; // px: a tree up to this wide has its panel beside it, not below
const ROOM = { least: 300, usual: 400, slider: 450, steps: 556, most: 640 }; // px, for a tree

function render({ model, el }) {
  const bar = make("div", { className: "dt-toolbar" });
  const caption = make("div", { className: "dt-caption", role: "status" });
  const above = make("div", { className: "dt-above" });
  const panel = make("div", { className: "dt-panel", tabIndex: 0, role: "group", ariaLabel: "Details" });
  const stage = makeStage(pick, dragTo);
  const main = make("div", { className: "dt-main-area" }, stage.element, panel);
  const root = make("div", { className: "dt dt-player", tabIndex: -1 }, bar, caption, above, main);
  el.append(root);
  adopt(root);
  const enlarge = button("⤢", () => (document.fullscreenElement ? document.exitFullscreen() : whole(root).requestFullscreen()), "Full screen");
  enlarge.className = "dt-enlarge";
  stage.element.append(enlarge);
  const onFullscreen = () => (showSoon(), root.contains(document.activeElement) && root.focus());
  document.addEventListener("fullscreenchange", onFullscreen);

  // The arrow keys step, unless they belong to the control or the box that has the focus.
  root.step = (by) => {
    const before = player.index();
    control.stop?.();
    player.go(before + by);
    return player.index() !== before;
  };
  root.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.target.matches("[type=range], select, svg *, .dt-grid") && root.step(by)) event.preventDefault();
  };

  const restoreHandles = watchPointing(stage.view, () => scene.pointing, (gesture) => player.set({ gesture }));

  let scene, parts, control, quizzes, answered, seen, saving;
  const player = {
    index: () => Math.max(0, Math.min(model.get("index"), scene.frames.length - 1)),
    quiz: () => model.get("quiz"),
    set(changes) {
      for (const [name, value] of Object.entries(changes)) model.set(name, value);
      // Python hears of a run of steps when it ends, so that its replies do not slow them.
      clearTimeout(saving);
      if (changes.selected || changes.gesture || scene.control === "tabs") model.save_changes();
      else saving = setTimeout(() => model.save_changes(), 500);
    },
    go(wanted) {
      const index = Math.max(0, Math.min(wanted, limit()));
      if (index === player.index()) return control.show(index, limit());
      player.set(scene.control === "steps" ? { selected: "", index } : { index });
    },
  };

  // In a quiz, the learner stops at the next question that they have not answered.
  function limit() {
    const waits = (frame, i) => i >= player.index() && frame.choices.length && !answered.has(i);
    const question = player.quiz() ? scene.frames.findIndex(waits) : -1;
    return question < 0 ? scene.frames.length - 1 : question;
  }

  // After a click, bring a panel that is below the screen's edge into view.
  function pick(selected, clicked) {
    player.set({ selected });
    if (clicked) requestAnimationFrame(() => panel.scrollIntoView({ block: "nearest", behavior: "smooth" }));
  }

  // A drag across the picture goes to the frame that is drawn nearest to the pointer.
  function dragTo(x) {
    if (scene.frames[0].x === null) return;
    const gaps = scene.frames.map((frame) => Math.abs(frame.x - x));
    player.go(gaps.indexOf(Math.min(...gaps)));
  }

  // The panel for a clicked box. A growing tree shows only what has been decided so far.
  function detailsOf(key, index) {
    if (!scene.schedule[key]) return scene.frames[index].details[key];
    const [appears, opened, decided] = scene.schedule[key];
    if (index >= appears) return scene.frames[index >= decided ? decided : opened].panel;
  }

  function show() {
    if (scene !== model.get("scene")) load();
    const presenting = Boolean(model.get("presenting") || document.fullscreenElement?.contains(root));
    if (presenting) whole(root).style.setProperty("--bars", `${barsAbove(root)}px`);
    root.classList.toggle("dt-presenting", presenting);
    const index = player.index();
    const frame = scene.frames[index];
    let selected = model.get("selected"); // if it has been cut away, its nearest ancestor
    while (selected && !detailsOf(selected, index)) selected = selected.replace(/\.?[^.]*$/, "");
    const details = detailsOf(selected, index);
    control.show(index, limit());
    const decided = scene.schedule[selected]?.[2];
    caption.textContent = (decided <= index ? scene.frames[decided] : frame).caption;
    fill(above, parts(frame.above));

    const sections = parts(details ?? frame.panel);
    if (player.quiz() && frame.choices.length) {
      quizzes[index] ??= quizFor(frame, () => (answered.add(index), show()));
      sections.unshift(quizzes[index]);
    }
    if (fill(panel, sections)) panel.scrollTop = 0;
    for (const region of panel.querySelectorAll("[data-region]")) {
      region.classList.toggle("dt-picked", `${region.dataset.region}.`.startsWith(`${selected}.`));
    }

    stage.show(parts(frame.picture), selected || frame.current, (node, hasFocus) => {
      const key = node.dataset.key;
      const [appears, , decided] = scene.schedule[key] ?? [0, 0, 0];
      node.classList.toggle("dt-unborn", index < appears);
      node.classList.toggle("dt-open", index < decided);
      node.classList.toggle("dt-current", key === frame.current && !selected);
      node.classList.toggle("dt-selected", key === selected);
      node.classList.toggle("dt-lit", frame.lit.includes(key));
      node.classList.toggle("dt-faded", frame.lit.length > 0 && !frame.lit.includes(key));
      const tabindex = hasFocus ? "0" : "-1";
      const clickable = scene.schedule[key] || frame.details[key];
      if (clickable && node.lastChild.getAttribute("tabindex") !== tabindex) {
        node.lastChild.setAttribute("role", "button");
        node.lastChild.setAttribute("tabindex", tabindex);
      }
    });
    if (scene.pointing) restoreHandles();
    root.classList.toggle("dt-quizzing", player.quiz());
    if (scene.hides) hideUntried(root, player.quiz() && seen.add(index));
  }

  function load() {
    scene = model.get("scene");
    parts = partsOf(scene);
    quizzes = [];
    answered = new Set();
    seen = new Set();
    control?.stop?.();
    control = controlFor(scene, player);
    bar.replaceChildren(...control.elements);
    stage.legend.innerHTML = scene.legend;

    // The room is set once for the whole scene, so the page does not jump between frames.
    const [width, height] = scene.size;
    const isTree = scene.parts[scene.frames[0].picture[0]]?.includes('class="dt-tree"');
    const layout = scene.layout || (!isTree ? "plain" : width <= BESIDE ? "beside" : "below");
    const least = layout === "beside" ? ROOM.usual : Math.min(Math.max(height, ROOM.least), ROOM.usual);
    const needed = Math.max(height * SMALLEST + 16, least);
    const room = isTree ? Math.min(needed, ROOM[scene.control] ?? ROOM.most) : height + 4;
    root.dataset.layout = layout;
    root.dataset.pointing = scene.pointing;
    root.dataset.control = scene.control;
    root.dataset.drags = scene.frames[0].x !== null;
    root.style.setProperty("--room", `${room}px`);
  }

  // One message from Python may change several things: draw once, after all of them.
  let waiting = false;
  function showSoon() {
    if (!waiting) queueMicrotask(() => ((waiting = false), show()));
    waiting = true;
  }
  for (const name of ["scene", "index", "selected", "quiz", "presenting"]) model.on(`change:${name}`, showSoon);
  show();
  return () => (control.stop?.(), stage.close(), document.removeEventListener("fullscreenchange", onFullscreen));
}

export default { render };
