// Makes an element look like a fresh copy from the server while keeping its nodes, so that focus,
// typed text and live regions survive.

export function patch(current, fresh) {
  // New nodes restart their animations, and are announced even if the words are the same. So
  // data-redraw renews an element's contents: always if it is empty, else when its value changes.
  const { redraw } = fresh.dataset;
  if (redraw && redraw === current.dataset.redraw) return;
  copyAttributes(current, fresh);
  if (redraw !== undefined) return current.replaceChildren(...fresh.childNodes);

  const oldChildren = [...current.childNodes];
  const newChildren = [...fresh.childNodes];
  newChildren.forEach((child, index) => {
    const old = oldChildren[index];
    if (!old) current.append(child);
    else if (old.nodeName !== child.nodeName || old.id !== child.id) old.replaceWith(child);
    else if (child.nodeType === Node.ELEMENT_NODE) patch(old, child);
    else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
  for (const old of oldChildren.slice(newChildren.length)) old.remove();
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
