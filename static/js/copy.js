// A button with data-copy copies the text of the element that it names.

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  const copied = await copy(source);
  const status = document.getElementById(`${source.id}-copied`);
  status.textContent = copied ? status.dataset.copiedText : status.dataset.selectedText;
});

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // There is no clipboard API over plain http, which is how a teacher's laptop serves.
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}
