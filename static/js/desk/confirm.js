// A button with data-confirm asks before it sends its form, and the browser asks before the text
// typed in a form with data-keeps-work is left behind.

let sent;

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  else sent = event.target;
});

addEventListener("beforeunload", (event) => {
  const fields = document.querySelectorAll("[data-keeps-work] :is([type=text], textarea)");
  const isUnsaved = (field) => field.form !== sent && field.value !== field.defaultValue;
  if ([...fields].some(isUnsaved)) event.preventDefault();
});
