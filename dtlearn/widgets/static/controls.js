// The controls that move among frames. Each returns its element and `show(index, limit)`,
// where `limit` is the last frame that the learner may go to.

const PLAY_MS = 1400;

function sliderControl(scene, player) {
  const last = scene.frames.length - 1;
  const range = make("input", { type: "range", min: 0, max: last, ariaLabel: scene.control_name });
  range.oninput = () => player.go(range.valueAsNumber);
  const marks = scene.marks.map((index) => {
    const mark = button(scene.frames[index].name, () => player.go(index));
    mark.style.left = `calc(8px + (100% - 16px) * ${index / last})`;
    return mark;
  });
  const readout = make("b", { className: "dt-readout" });
  const longest = scene.frames.reduce((most, frame) => Math.max(most, frame.name.length), 0);
  readout.style.width = `${scene.control_name.length + longest + 3}ch`; // so the slider holds still
  const track = make("div", { className: "dt-track" }, range, ...marks);
  return {
    elements: [readout, track],
    show(index) {
      range.value = index;
      range.ariaValueText = scene.frames[index].name;
      const sign = scene.control === "slider" ? " = " : " ";
      readout.textContent = scene.control_name + sign + scene.frames[index].name;
    },
  };
}

function stepsControl(scene, player) {
  const slider = sliderControl(scene, player);
  let timer = null;
  const stop = () => {
    timer = clearInterval(timer);
    play.textContent = "Play";
  };
  const step = (by) => player.go(player.index() + by);
  const back = button("‹ Back", () => (stop(), step(-1)));
  const next = button("Next ›", () => (stop(), step(1)));
  const play = button("Play", () => {
    if (timer) return stop();
    timer = setInterval(() => step(1), PLAY_MS);
    play.textContent = "Pause";
    player.index() === scene.frames.length - 1 ? player.go(0) : step(1);
  });
  next.className = "dt-main";
  const elements = [back, next, play, ...slider.elements];
  return {
    elements,
    stop,
    show(index, limit) {
      slider.show(index);
      enable(back, index > 0);
      enable(next, index < limit);
      if (index >= limit) stop();
    },
  };
}

function tabsControl(scene, player) {
  const name = make("span", { textContent: scene.control_name });
  if (scene.frames.length > 11) {
    const options = scene.frames.map((frame) => make("option", { textContent: frame.name }));
    const menu = make("select", { ariaLabel: scene.control_name }, ...options);
    menu.onchange = () => player.go(menu.selectedIndex);
    return { elements: [name, menu], show: (index) => (menu.selectedIndex = index) };
  }
  const tabs = scene.frames.map((frame, index) => button(frame.name, () => player.go(index)));
  return {
    elements: [name, ...tabs],
    show: (index) => tabs.forEach((tab, i) => (tab.ariaPressed = String(i === index))),
  };
}

function controlFor(scene, player) {
  const build = { slider: sliderControl, steps: stepsControl, tabs: tabsControl }[scene.control];
  if (!build) return { elements: [], show() {} };
  const control = build(scene, player);
  const quiz = make("input", { type: "checkbox", onchange: () => player.set({ quiz: quiz.checked }) });
  if (scene.hides || scene.frames.some((frame) => frame.choices.length)) {
    control.elements.push(make("label", {}, quiz, scene.hides ? " Hide untried" : " Quiz me"));
  }
  return { ...control, show: (...at) => (control.show(...at), (quiz.checked = player.quiz())) };
}

// Show results only for the frames in `seen`, or for all if there is no such set.
function hideUntried(root, seen) {
  for (const row of root.querySelectorAll("[data-frame]")) {
    row.hidden = Boolean(seen && !seen.has(Number(row.dataset.frame)));
  }
  for (const curves of root.querySelectorAll("[data-stops]")) {
    const stops = curves.dataset.stops.split(" ");
    const [left, right] = seen ? [Math.min, Math.max].map((end) => stops[end(...seen)]) : [];
    curves.style.clipPath = seen ? `rect(0 ${right}px 100% ${left}px) view-box` : "";
  }
}

// A frame's question. Any answer gets a reply and lets the learner go on.
function quizFor(frame, onAnswer) {
  const reply = make("p", { className: "dt-reply", role: "status" });
  const choices = frame.choices.map((choice) => {
    const element = button(choice.label, () => {
      element.className = choice.right ? "dt-right" : "dt-wrong";
      reply.textContent = choice.reply;
      onAnswer();
    });
    if (choice.note) element.append(make("small", { textContent: choice.note }));
    return element;
  });
  const question = make("p", { className: "dt-title", textContent: frame.question });
  const list = make("div", { className: "dt-choices" }, ...choices);
  return make("section", { className: "dt-quiz" }, question, list, reply);
}
