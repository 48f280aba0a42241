// Makes an element look like a fresh copy from the server while keeping its nodes, so that focus,
// typed text and live regions survive.

export function patch(current, fresh) {
  // New nodes restart their animations, and are announced even if the words are the same. So
  // data-redraw renews an element's contents: always if it is empty, else when its value changes.
  const { redraw } = fresh.dataset;
  if (redraw && redraw === current.dataset.redraw) return;
  copyAttributes(current, fresh);
  if (redraw === undefined) patchChildren(current, fresh);
  else current.replaceChildren(...fresh.childNodes);
}

// Children pair up by id where they have one, and otherwise by order and kind.
export function patchChildren(current, fresh) {
  const wanted = [...fresh.childNodes];
  const wantedIds = new Set(wanted.map(idOf));
  let next = current.firstChild;
  const dropNext = () => {
    const old = next;
    next = next.nextSibling;
    old.remove();
  };

  for (const child of wanted) {
    const match = findMatch(next, child, wantedIds);
    if (!match) {
      current.insertBefore(child, next);
      continue;
    }
    while (next !== match) dropNext();
    next = match.nextSibling;
    if (child.nodeType === Node.ELEMENT_NODE) patch(match, child);
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
  while (next) dropNext();
}

// Not `node.id`, which on a form gives a field of that name if there is one.
const idOf = (node) => node.getAttribute?.("id") ?? null;

function findMatch(first, child, wantedIds) {
  for (let old = first; old; old = old.nextSibling) {
    if (old.nodeName === child.nodeName && idOf(old) === idOf(child)) return old;
    const isText = old.nodeType === Node.TEXT_NODE;
    const isLeaving = idOf(old) !== null && !wantedIds.has(idOf(old));
    if (idOf(child) === null && !isText && !isLeaving) return null;
  }
  return null;
}

function copyAttributes(current, fresh) {
  for (const name of current.getAttributeNames()) {
    // Whether a fold is open is the player's choice, not the server's.
    if (name !== "open" && !fresh.hasAttribute(name)) current.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}
