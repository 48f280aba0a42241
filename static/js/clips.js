// Playing a clip from the server, which refuses one that it is still making.

const RETRY_MS = 2000;
const MOST_TRIES = 15;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// True once it is playing.
export async function playWhenReady(audio, isWanted) {
  for (let tries = 0; tries < MOST_TRIES && isWanted(); tries += 1) {
    if (audio.error) audio.load();
    audio.currentTime = 0;
    try {
      await audio.play();
      return true;
    } catch {
      if (!audio.error) break; // it was interrupted, or the browser itself will not play it
      await pause(RETRY_MS);
    }
  }
  return false;
}
