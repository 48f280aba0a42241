// A word's page: records the teacher, and sends a file as soon as she has chosen it.

const form = document.getElementById("word-media");
const button = document.getElementById("record");
const soundField = document.getElementById("sound_file-field");

// Browsers offer the microphone only over https, or on localhost.
const canRecord = Boolean(navigator.mediaDevices && window.MediaRecorder);
button.hidden = !canRecord;
document.getElementById("needs-https").hidden = canRecord;

function send() {
  if (form.reportValidity()) form.submit();
}

async function record() {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(microphone);
  recorder.addEventListener("dataavailable", ({ data }) => {
    for (const track of microphone.getTracks()) track.stop();
    const chosen = new DataTransfer();
    chosen.items.add(new File([data], "recording"));
    soundField.files = chosen.files;
    send();
  });
  recorder.start();
  const stop = () => recorder.state === "recording" && recorder.stop();
  setTimeout(stop, (button.dataset.mostSeconds - 1) * 1000);
  button.addEventListener("click", stop);
  // Any other button would leave the page, and lose the recording.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    stop();
  });
  button.textContent = button.dataset.stop;
  button.classList.add("danger");
}

function offerToRecord() {
  const start = () =>
    record().catch(() => {
      document.getElementById("no-microphone").hidden = false;
      offerToRecord();
    });
  button.addEventListener("click", start, { once: true });
}

offerToRecord();
form.addEventListener("change", ({ target }) => target.files?.length && send());
