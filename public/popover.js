// Opens and closes the privacy panel in browsers without popovers, such as Safari before 17.
(() => {
  const panel = document.getElementById("privacy");
  if (!panel || "popover" in HTMLElement.prototype) return;
  panel.hidden = true;
  panel.classList.add("floating");

  /** @param {boolean} open */
  const show = (open) => {
    if (panel.hidden !== open) return;
    panel.hidden = !open;
    // The panel's own Close button, or else the first that opens it.
    /** @type {HTMLElement | null} */ ((open ? panel : document).querySelector("[popovertarget]"))?.focus();
  };
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[popovertarget]")) show(Boolean(panel.hidden));
    else if (!panel.contains(target)) show(false);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
})();
