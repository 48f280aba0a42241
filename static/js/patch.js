// Makes an element look like a fresh copy from the server while keeping its nodes, so that focus,
// typed text and live regions survive.
//
// New nodes restart their animations, and are announced even if the words are the same. So
// data-redraw renews an element's contents: always if it is empty, else when its value changes.

import { Idiomorph } from "./vendor/idiomorph.js";

const FIELD_STATE = ["value", "checked", "selected"];

let incoming; // the fresh copy of the node that is being patched

const callbacks = {
  beforeNodeMorphed(current, fresh) {
    incoming = fresh;
    const redraw = fresh.dataset?.redraw;
    return !redraw || redraw !== current.dataset.redraw;
  },

  beforeAttributeUpdated(name, current, change) {
    // Whether a fold is open is the player's choice, and so is what they have put in a field.
    if (name === "open") return change !== "remove";
    return !FIELD_STATE.includes(name) || current.getAttribute(name) !== incoming.getAttribute(name);
  },

  afterNodeMorphed(current) {
    if (current.dataset?.redraw !== undefined) current.replaceChildren(...current.cloneNode(true).childNodes);
  },
};

export function patch(current, fresh) {
  Idiomorph.morph(current, fresh, { callbacks });
}

export function patchChildren(current, fresh) {
  Idiomorph.morph(current, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks });
}
