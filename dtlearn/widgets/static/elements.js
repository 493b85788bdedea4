// The files in this folder are joined into one module. They show what Python computed,
// and work out no number that a learner reads.

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function button(text, onclick, label) {
  const element = make("button", { type: "button", textContent: text, onclick });
  if (label) element.ariaLabel = element.title = label;
  return element;
}

// Unlike `disabled`, this leaves the keyboard's focus on the button.
function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

// Give an element these children. Those that it has already stay put, and keep their layout.
function fill(element, children) {
  const old = element.children;
  if (old.length === children.length && children.every((child, i) => child === old[i])) return false;
  for (const child of [...old]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => child === old[i] || element.insertBefore(child, old[i] ?? null));
  return true;
}

// Turn numbered pieces of markup into elements, each once and only when it is first shown.
function partsOf(scene) {
  const made = [];
  const parse = (markup) => make("div", { innerHTML: markup }).firstElementChild;
  return (numbers) => numbers.map((number) => (made[number] ??= parse(scene.parts[number])));
}

// The whole widget: the player, and the stock controls above it.
function whole(root) {
  return root.closest(".dt-widget") ?? root;
}

function barsAbove(root) {
  const bars = [...whole(root).querySelectorAll(".dt-controls")];
  return bars.reduce((height, bar) => height + bar.offsetHeight + 4, 0);
}

// Once the widget is on the page, make all of it work by keyboard and by screen reader.
function adopt(root) {
  const watcher = new ResizeObserver(() => {
    if (!root.isConnected) return;
    watcher.disconnect();
    // JupyterLab takes plain keys, arrows and Enter among them, for its own shortcuts.
    whole(root).addEventListener("keydown", (event) => {
      if (!(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey)) event.stopPropagation();
    });
    nameControls();
    new MutationObserver(nameControls).observe(whole(root), { childList: true });
  });
  // Stock sliders and tag boxes have no name of their own.
  function nameControls() {
    for (const input of whole(root).querySelectorAll(".noUi-handle, .jupyter-widget-tagsinput input")) {
      const control = input.closest(".widget-slider, .jupyter-widget-tagsinput");
      input.ariaLabel = (control.querySelector("label") ?? control.previousSibling).textContent;
    }
  }
  watcher.observe(root);
}
