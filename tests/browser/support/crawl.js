/**
 * Runs in a kiosk's page. Presses every link and every kind of button that can be reached from the starts, each
 * as a new visitor, and notes whatever could lead out. A start is an address and the names of buttons to press first.
 */
export async function crawl(starts) {
  /** Outside the menu, a long row of buttons repeats one action. */
  const MOST_ALIKE = 3;
  // Nobody looks, and painting would take most of the time.
  document.body.style.setProperty("display", "none");
  const [exits, sections, seen] = [new Set(), new Set(), new Set()];
  const queue = starts.map(([address, ...steps]) => ({ address, steps, section: address }));
  const watched = [[window, "print"], [window, "open"], [window, "alert"], [window, "confirm"], [window, "prompt"]];
  for (const [owner, name] of [...watched, [URL, "createObjectURL"], [navigator.clipboard, "writeText"]]) {
    owner[name] = () => exits.add(`${document.title}: ${name}()`);
  }
  addEventListener("click", (event) => event.target.closest("a") && !event.defaultPrevented && exits.add(event.target.outerHTML));

  async function settle() {
    do await new Promise((wake) => setTimeout(wake));
    while (document.querySelector(".waiting"));
  }
  const controls = () => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button")];
  const nameOf = (control) => (control.getAttribute("href") ?? control.textContent).replace(/(game|position|record)=[^&]*/g, "$1");

  for (const { address, steps, section } of queue) {
    history.replaceState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    await settle();
    for (const name of steps) {
      controls().find((control) => nameOf(control) === name)?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      await settle();
    }
    const outward = 'a:not([href^="#/"]), a:not([href*="kiosk="]), [target], [download], [type="file"], iframe, form';
    for (const exit of document.querySelectorAll(outward)) exits.add(`${document.title}: ${exit.outerHTML}`);
    if (!document.documentElement.hasAttribute("data-kiosk")) exits.add(`${document.title} is no kiosk`);

    // A page that needs no saved game can be opened again by its address alone.
    const isFresh = steps.at(-1)?.startsWith("#/") && !/\b(game|position|record)\b/.test(steps.at(-1));
    const here = isFresh ? { address: steps.at(-1), steps: [] } : { address, steps };
    const alike = {};
    const place = `${/^#\/\w*/.exec(section)} ${document.querySelector("dialog[open] h2")?.textContent}`;
    for (const control of controls()) {
      const [name, isLink] = [nameOf(control), control.matches("a")];
      const kind = `${place} ${control.parentElement.className} ${control.className}`;
      alike[kind] = (alike[kind] ?? 0) + 1;
      const key = isLink ? name : `${kind} ${control.closest(".menu") ? name : Math.min(alike[kind], MOST_ALIKE)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (isLink) sections.add(/^#\/(\w*)/.exec(name)?.[1]);
      queue.push({ address: here.address, steps: [...here.steps, name], section: isLink ? name : section });
    }
  }
  return { exits: [...exits], sections: [...sections].sort(), pressed: queue.length };
}
