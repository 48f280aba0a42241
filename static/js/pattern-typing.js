// Turns typed letters into keys. Where there are patterns, an s waits to see whether it is an sh.
// It waits for the next letter or for Enter, never for a time: a slow typist would lose a life.

const keys = () => [...document.querySelectorAll("#keyboard .key")];
const isKey = (text) => keys().some((key) => key.value === text);
const mayGrow = (text) => keys().some((key) => key.value !== text && key.value.startsWith(text));

export class PatternTyping {
  constructor(pressKey) {
    this.pressKey = pressKey;
    this.held = "";
    // Before the page's other uses of Enter, such as pressing the key that has the focus.
    document.addEventListener("keydown", (event) => this.settle(event), { capture: true });
  }

  type(letter) {
    if (!document.getElementById("half-typed")) return this.pressKey(letter);
    this.held += asOnKeys(letter);
    while (this.held && !mayGrow(this.held)) this.pressLongest();
    this.showHeld();
  }

  settle(event) {
    if (!this.held || !["Enter", "Backspace", "Escape"].includes(event.key)) return;
    if (event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    event.stopPropagation();
    while (this.held && event.key === "Enter") this.pressLongest();
    this.dropHeld();
  }

  pressLongest() {
    const letters = [...this.held];
    let length = letters.length;
    while (length > 1 && !isKey(letters.slice(0, length).join(""))) length -= 1;
    this.held = letters.slice(length).join("");
    this.pressKey(letters.slice(0, length).join(""));
  }

  dropHeld() {
    this.held = "";
    this.showHeld();
  }

  showHeld() {
    const note = document.getElementById("half-typed");
    if (!note) return;
    note.textContent = this.held && note.dataset.text.replace("{}", this.held);
    for (const key of keys()) {
      key.classList.toggle("begun", this.held !== "" && key.matches(".untried") && key.value.startsWith(this.held));
    }
  }
}

// Keys are in small letters, and have no accents but their language's own.
function asOnKeys(letter) {
  const small = letter.toLocaleLowerCase(document.getElementById("guess-field").lang);
  const [plain] = small.normalize("NFD");
  return !isKey(small) && isKey(plain) ? plain : small;
}
