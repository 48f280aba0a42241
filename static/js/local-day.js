// Sends the player's own date, so that the word changes at their midnight and not the server's.

const form = document.getElementById("play-daily");

form.addEventListener("submit", () => {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  form.elements.day.value = parts.map((part) => String(part).padStart(2, "0")).join("-");
  form.elements.minutes_ahead.value = -now.getTimezoneOffset();
});
