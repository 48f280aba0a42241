// The moves that the server has not answered yet. The tab keeps them, so that a reload loses none.

const waiting = new Map(); // each move, and the page that it was made on

const keyFor = (path) => `unanswered ${path}`;

export function keep(move) {
  waiting.set(move, location.pathname);
  save(location.pathname);
}

export function markAnswered(move) {
  const path = waiting.get(move);
  waiting.delete(move);
  save(path);
}

// Those that were still waiting when this page was last left.
export function takeLeftOver() {
  const kept = JSON.parse(sessionStorage.getItem(keyFor(location.pathname))) ?? [];
  save(location.pathname);
  return kept.map(([url, fields]) => ({ url, body: new URLSearchParams(fields) }));
}

function save(path) {
  const moves = [...waiting.keys()].filter((move) => waiting.get(move) === path);
  if (moves.length) sessionStorage.setItem(keyFor(path), JSON.stringify(moves.map(({ url, body }) => [url, `${body}`])));
  else sessionStorage.removeItem(keyFor(path));
}
