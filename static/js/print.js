// The Print button. Without scripts, the page says to use the browser's own.

document.getElementById("print")?.addEventListener("click", () => window.print());
