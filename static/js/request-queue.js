// Sends requests one at a time and in order, and repeats each until the server answers it.
// Repeating is safe, because the server counts a guess only once.

const TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 4000;

export class RequestQueue {
  #last = Promise.resolve();
  #reportConnection;

  constructor(reportConnection) {
    this.#reportConnection = reportConnection;
  }

  // `describe` gives { url, body } when the request's turn comes, or null to drop it.
  add(describe, handleAnswer) {
    this.#last = this.#last
      .then(async () => {
        const request = describe();
        if (request) handleAnswer(await this.#sendUntilAnswered(request));
      })
      .catch(console.error);
  }

  async #sendUntilAnswered(request) {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const answer = await sendOnce(request);
      this.#reportConnection(answer !== null);
      if (answer !== null) return answer;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html");

async function sendOnce({ url, body }) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { "X-Fragment": "1" },
      body,
      signal: controller.signal,
    });
    return response.status >= 500 ? null : await response.text();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
