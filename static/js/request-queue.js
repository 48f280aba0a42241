// Sends requests one at a time and in order, and repeats each until the server answers it.
// Repeating is safe, because the server counts a move only once.

const TIMEOUT_MS = 8000;
const MOST_FAULTS = 3;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;
// A proxy refuses what is too large, and a quiet poll is answered before the app adds its headers.
const TRUSTED_FROM_ANYONE = [204, 413];
const INTERCEPTED = Symbol();

export class RequestQueue {
  #last = Promise.resolve();
  #lastAnswerAt = Date.now();
  #reportConnection;
  #reportsEverySilence;

  constructor(reportConnection, reportsEverySilence = () => false) {
    this.#reportConnection = reportConnection;
    this.#reportsEverySilence = reportsEverySilence;
  }

  // `describe` gives { url, body, headers } when the request's turn comes, or null to drop it.
  add(describe, handleAnswer) {
    this.#last = this.#last
      .then(async () => {
        const request = describe();
        if (request) handleAnswer(await this.#sendUntilAnswered(request));
      })
      .catch(console.error);
    return this.#last;
  }

  async #sendUntilAnswered(request) {
    let faults = 0;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      // Told how long it has been out of reach, the server leaves that time off a room's clock.
      const isCutOff = pause > FIRST_PAUSE_MS || this.#reportsEverySilence();
      const cutOff = isCutOff ? { "X-Cut-Off": Math.ceil((Date.now() - this.#lastAnswerAt) / 1000) } : {};
      const reply = await sendOnce({ ...request, headers: { ...request.headers, ...cutOff } });
      const answer = reply === INTERCEPTED ? null : reply;
      if (answer) this.#lastAnswerAt = Date.now();
      // An outage passes, but a request that the server trips over would block the rest for ever.
      const isFinal = answer !== null && (answer.status !== 500 || ++faults === MOST_FAULTS);
      this.#reportConnection(isFinal, reply === INTERCEPTED);
      if (isFinal) return answer;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

async function sendOnce({ url, body, headers }) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { "X-Fragment": "1", ...headers },
      body,
      signal: controller.signal,
    });
    const { ok, status, headers: got } = response;
    if (status === 511) return INTERCEPTED; // "Network Authentication Required"
    if (status > 500) return null;
    if (!got.has("X-Hangman") && !TRUSTED_FROM_ANYONE.includes(status)) return ok ? INTERCEPTED : null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { status, headers: got, page };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
