// Starts the time zone at the browser's own.

const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

for (const select of document.querySelectorAll("[data-use-own-zone]")) {
  const option = [...select.options].find(({ value }) => value === own);
  if (option) option.selected = true;
}
