// Plays the board's forms without leaving the page. The rules all stay on the server.

import { patch } from "./patch.js";
import { parsePage, RequestQueue } from "./request-queue.js";
import { onLetterTyped } from "./typing.js";

const game = document.getElementById("game");
const connection = document.getElementById("connection");
const part = (id) => document.getElementById(id);
const isPlaying = () => game.dataset.status === "playing";

const queue = new RequestQueue((isOnline) => {
  const text = isOnline ? "" : "No connection. Your guesses are waiting, and we keep trying…";
  if (connection.textContent !== text) connection.textContent = text;
});

function show(html) {
  const board = parsePage(html).getElementById("game");
  // Not a board, so the game is gone or a Wi-Fi sign-in page answered. A reload will show which.
  if (!board) return location.reload();

  const isNewGame = board.dataset.url !== game.dataset.url;
  const wasPlaying = isPlaying();
  const focused = document.activeElement;
  patch(game, board);
  if (isNewGame) {
    if (location.pathname !== game.dataset.url) history.pushState(null, "", game.dataset.url);
    for (const fold of game.querySelectorAll("details")) fold.open = false;
    part("guess-form").reset();
    part("word").focus();
  } else if (wasPlaying && !isPlaying()) {
    game.querySelector("[autofocus]")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (focused && !focused.isConnected) {
    part("word").focus();
  }
}

// The address is read when the request's turn comes: by then the board may hold the next word.
function send(formId, fields, handleAnswer = show) {
  queue.add(() => {
    const form = part(formId);
    if (!form || form.closest("[hidden]")) return null;
    return { url: form.action, body: new URLSearchParams(fields) };
  }, handleAnswer);
}

function refresh() {
  queue.add(() => ({ url: location.pathname }), show);
}

game.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const fields = new FormData(form);
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  if (form.id === "guess-form") return sendWholeWord(fields.get("guess"));
  send(form.id, fields);
  if (form.id === "keyboard") markWaiting(submitter.value);
});

function markWaiting(letter) {
  game.querySelector(`.key.untried[value="${CSS.escape(letter)}"]`)?.classList.add("waiting");
}

function sendWholeWord(guess) {
  const field = part("guess-field");
  field.value = "";
  // Folding it sends a touch screen's own keyboard away and brings the keys back.
  part("whole-word").open = false;
  part("word").focus();
  send("guess-form", { guess }, (html) => {
    show(html);
    // A slip costs nothing, so it should not have to be typed again.
    if (game.dataset.tone === "refused" && guess.length > 1) field.value ||= guess;
  });
}

document.addEventListener("keydown", ({ key, repeat, target }) => {
  const isOnAControl = target.matches("a, button, input, summary");
  if (key === "Enter" && !repeat && !isOnAControl) part("next-word")?.requestSubmit();
});

onLetterTyped((letter) => {
  if (part("keyboard").dataset.typing !== "on") return;
  send("keyboard", { guess: letter });
  markWaiting(letter);
});

part("whole-word").addEventListener("toggle", ({ target }) => {
  if (target.open) part("guess-field").focus();
});

// Catch up with Back, Forward, and moves made in another tab.
addEventListener("popstate", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
