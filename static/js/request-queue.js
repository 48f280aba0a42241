// Sends requests one at a time and in order, and repeats each until the server answers it.
// Repeating is safe, because the server counts a move only once.

const TIMEOUT_MS = 8000;
const MOST_FAULTS = 3;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;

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
      const answer = await sendOnce({ ...request, headers: { ...request.headers, ...cutOff } });
      if (answer) this.#lastAnswerAt = Date.now();
      // An outage passes, but a request that the server trips over would block the rest for ever.
      const isFinal = answer !== null && (answer.status !== 500 || ++faults === MOST_FAULTS);
      this.#reportConnection(isFinal);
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
    if (response.status > 500) return null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { status: response.status, headers: response.headers, page };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
