// The offline page stands in for another, under that one's address.

addEventListener("online", () => location.reload());

document.getElementById("retry").addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
