// Lets a player read the password they are typing. Without scripts the button stays hidden.

for (const button of document.querySelectorAll(".password button")) {
  const input = document.getElementById(button.getAttribute("aria-controls"));
  button.hidden = false;
  button.addEventListener("click", () => {
    input.type = input.type === "password" ? "text" : "password";
    [button.textContent, button.dataset.otherLabel] = [button.dataset.otherLabel, button.textContent];
  });
}
