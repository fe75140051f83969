// What the page shows in the game's place: the first download, or why the game has stopped.

function showProgress(share, state) {
  document.getElementById("progress").value = share;
  document.getElementById("message").textContent =
    state === "failing" ? "A download failed. Trying again…" : "Loading…";
}

function hideNotice() {
  document.getElementById("notice").hidden = true;
}

function showFailure(reason) {
  document.getElementById("notice").hidden = false;
  document.getElementById("progress").hidden = true;
  document.getElementById("message").textContent = "The game has stopped.";
  document.getElementById("detail").textContent = reason;
  const reload = document.getElementById("reload");
  reload.hidden = false;
  reload.addEventListener("click", () => location.reload());
  reload.focus();
  // Or SDL would cancel the keys that press the button.
  for (const type of ["keydown", "keyup"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}
