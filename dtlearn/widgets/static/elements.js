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

// Replace an element's children, unless they are already the right ones.
function fill(element, children) {
  const old = element.children;
  if (old.length === children.length && children.every((child, i) => child === old[i])) return false;
  element.replaceChildren(...children);
  return true;
}

// Turn numbered pieces of markup into elements, each once and only when it is first shown.
function partsOf(scene) {
  const made = [];
  const parse = (markup) => make("div", { innerHTML: markup }).firstElementChild;
  return (numbers) => numbers.map((number) => (made[number] ??= parse(scene.parts[number])));
}

// JupyterLab takes plain keys, arrows and Enter among them, for its own shortcuts. Keep them
// inside the whole widget, stock controls included, once it is on the page.
function keepKeys(root) {
  const watcher = new ResizeObserver(() => {
    if (!root.isConnected) return;
    watcher.disconnect();
    (root.closest(".dt-widget") ?? root).addEventListener("keydown", (event) => {
      if (!(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey)) event.stopPropagation();
    });
  });
  watcher.observe(root);
}
