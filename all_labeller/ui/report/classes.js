"use strict";
// The list of classes. It tells the map which of them to pick out, as a set of numbers, or null for all.
{
  const buttons = [...document.querySelectorAll("#classes li button")];
  const filter = document.getElementById("filter");
  let pressed = null;

  function announce(pointedAt) {
    const button = pointedAt ?? pressed;
    const chosen = button ? [button] : filter?.value ? buttons.filter((other) => !other.parentNode.hidden) : null;
    dispatchEvent(new CustomEvent("pickout", { detail: chosen && new Set(chosen.map((one) => one.value)) }));
  }

  function press(button) {
    pressed = button;
    for (const other of buttons) other.setAttribute("aria-pressed", other === pressed);
    announce();
  }

  for (const button of buttons) {
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && announce(button));
    button.addEventListener("pointerleave", () => announce());
    button.addEventListener("click", () => press(pressed === button ? null : button));
  }

  filter?.addEventListener("input", () => {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const button of buttons) {
      const name = button.querySelector("bdi").textContent.toLowerCase();
      button.parentNode.hidden = !words.every((word) => name.includes(word));
    }
    const shown = buttons.filter((button) => !button.parentNode.hidden).length;
    document.getElementById("matches").textContent = filter.value ? `${shown} of ${buttons.length} match.` : "";
    press(null);
  });
}
