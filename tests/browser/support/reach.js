// Gets to a screen from inside the page, which is quicker than pressing as a person would.

/** Runs in the page, before the app. Defines `settled`. */
export function watchForQuiet() {
  // Yew draws a large page in several tasks.
  let quiet;
  new MutationObserver(() => (quiet = 0)).observe(document, { subtree: true, childList: true, attributes: true });
  window.settled = async () => {
    for (quiet = 0; quiet < 3 || document.querySelector(".waiting") || document.fonts.status !== "loaded"; quiet++) {
      await new Promise((wake) => setTimeout(wake));
    }
  };
}

/** Runs in the page. Goes to an address, presses each selector and unfolds what is folded. Returns what stood in the way. */
export async function reach([address, ...presses]) {
  history.replaceState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  await window.settled();
  for (const [selector, text] of presses.map((press) => [press].flat())) {
    // A room is reached by way of the network.
    for (let waited = 0; waited < 100 && !document.querySelector(selector); waited++) await new Promise((wake) => setTimeout(wake, 50));
    const control = document.querySelector(selector);
    if (!control) return `Nothing matches ${selector}`;
    if (text) Object.assign(control, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    else control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await window.settled();
  }
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  // A record or an option that was refused would leave its screen unmeasured.
  return document.querySelector(".notice, .problem:not(:empty)")?.textContent;
}
