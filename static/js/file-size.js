// Stops a file that is too big before it is sent, which on school Wi-Fi could take minutes.

for (const input of document.querySelectorAll("[data-max-bytes]")) {
  const limit = Number(input.dataset.maxBytes);
  input.addEventListener("change", () => {
    const isTooBig = input.files[0]?.size > limit;
    input.setCustomValidity(isTooBig ? input.dataset.tooBig : "");
    input.reportValidity();
  });
}
