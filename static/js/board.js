// Sends a board's guesses in order, however fast they are typed or tapped, and keeps the focus useful.

import { PatternTyping } from "./pattern-typing.js";
import "./see-the-result.js";
import { fieldsOf, send, sendMove, stage } from "./stage.js";
import { onLetterTyped } from "./typing.js";

const part = (id) => document.getElementById(id);
const takesGuesses = () => part("controls")?.hidden === false;

const typing = new PatternTyping(sendLetter);

let nextWordsAsked = 0;
let before; // the board's state just before its latest update

// A guess is for the word on the screen, even if the teacher moves on before it is sent. The
// exception is one typed after asking for the next word, which waits to see that word.
function sendGuess(guess) {
  const onThisBoard = () => ({ url: part("keyboard").action, body: fieldsOf(part("keyboard"), { name: "guess", value: guess }) });
  const move = onThisBoard();
  const isTypedAhead = nextWordsAsked > 0;
  return sendMove(move, () => {
    const request = takesGuesses() && onThisBoard();
    return request && (isTypedAhead || request.url === move.url) ? request : null;
  });
}

async function sendLetter(letter) {
  const key = stage.querySelector(`.key.untried[value="${CSS.escape(letter)}"]`);
  key?.classList.add("waiting");
  await sendGuess(letter);
  key?.classList.remove("waiting");
}

async function sendWholeWord() {
  const field = part("guess-field");
  const guess = field.value;
  field.value = "";
  // Closing the whole-word form hides a touch screen's own keyboard, which covers the game's keys.
  part("whole-word").open = false;
  part("word").focus();
  const isUnplayed = !(await sendGuess(guess)) || part("game")?.dataset.tone === "refused";
  // It goes back into the field, so that it can be corrected and not typed again.
  if (isUnplayed && guess.length > 1) field.value ||= guess;
}

function putHintAway() {
  part("hinting").open = false;
  part("word").focus();
}

async function sendNextWord(form) {
  const request = { url: form.action, body: fieldsOf(form) };
  nextWordsAsked += 1;
  await send(() => (form.isConnected ? request : null));
  nextWordsAsked -= 1;
}

stage.addEventListener("submit", (event) => {
  const form = event.target;
  typing.dropHeld();
  if (form.id === "take-hint") putHintAway();
  if (form.id === "keyboard") sendLetter(event.submitter.value);
  else if (form.id === "guess-form") sendWholeWord();
  else if (form.id === "next-word") sendNextWord(form);
  else return;
  event.preventDefault();
});

onLetterTyped((letter) => {
  const isWanted = takesGuesses() || nextWordsAsked;
  if (isWanted && part("keyboard")?.dataset.typing === "on") typing.type(letter);
});

document.addEventListener("keydown", ({ key, repeat, target }) => {
  const isOnAControl = target.matches("a, button, input, summary");
  if (key === "Enter" && !repeat && !isOnAControl) part("next-word")?.requestSubmit();
});

stage.addEventListener(
  "toggle",
  ({ target }) => target.id === "whole-word" && target.open && part("guess-field").focus(),
  { capture: true },
);

stage.addEventListener("changing", () => {
  before = { id: part("game")?.dataset.id, tookGuesses: takesGuesses(), focus: document.activeElement };
});

stage.addEventListener("changed", () => {
  const game = part("game");
  const isNewGame = game?.dataset.id !== before.id;
  // Half a pattern is not carried to another word, unless it was typed ahead for that one.
  if ((isNewGame || !takesGuesses()) && !nextWordsAsked) typing.dropHeld();
  else typing.showHeld();
  if (!game) return;
  if (isNewGame) {
    for (const fold of game.querySelectorAll("details")) fold.open = false;
    part("guess-form").reset();
  }
  const focusIsElsewhere = before.focus.isConnected && before.focus !== document.body && !game.contains(before.focus);
  if (focusIsElsewhere) return;
  const nextStep = game.querySelector("[autofocus]");
  if (before.tookGuesses && !takesGuesses()) {
    (nextStep ?? part("word")).focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (isNewGame || !before.focus.isConnected) {
    (nextStep ?? part("word")).focus({ preventScroll: true });
  }
});
