// Drives WebKitGTK's small browser over plain WebDriver. It needs a display, such as xvfb-run gives.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { webkitDriverPath, webkitPath } from "../../scripts/site/browsers.js";
import { listen, notFound } from "../../scripts/site/server.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";
const TIMEOUT_MS = 30_000;
/** The product takes quicker presses for one double tap. */
const BETWEEN_PRESSES_MS = 400;

/** Tries until `look` gives something, and returns that. */
export async function until(what, look) {
  let cause;
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(100)) {
    const found = await look().catch((error) => void (cause = error));
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

async function freePort() {
  const { origin, stop } = await listen(async () => notFound(), 0);
  stop();
  return new URL(origin).port;
}

export async function launch() {
  if (!webkitDriverPath || !webkitPath) throw new Error("Install webkit2gtk-driver, or set WEBKIT_DRIVER and WEBKIT.");
  const port = await freePort();
  const driver = spawn(webkitDriverPath, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");

  async function send(method, path, body) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await until("the driver", () => send("GET", "/status"));
    const alwaysMatch = { "webkitgtk:browserOptions": { binary: webkitPath, args: ["--automation"] } };
    session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await send("POST", `${session}/window/rect`, { width: 1366, height: 900 });
  } catch (error) {
    driver.kill();
    throw error;
  }
  const get = (path) => send("GET", session + path);
  const post = (path, body = {}) => send("POST", session + path, body);

  /** The first element that is shown and, if a pattern is given, has such an accessible name. */
  const find = (selector, name) =>
    until(`${selector} ${name ?? ""}`, async () => {
      for (const { [ELEMENT]: id } of await post("/elements", { using: "css selector", value: selector })) {
        const isNamed = !name || name.test(await get(`/element/${id}/computedlabel`));
        if (isNamed && (await get(`/element/${id}/rect`)).width > 0) return id;
      }
    });

  async function click(selector, name) {
    await find(selector, name);
    await sleep(BETWEEN_PRESSES_MS);
    await post(`/element/${await find(selector, name)}/click`);
  }

  return {
    find,
    /** A fresh load, even of an address that differs only in its fragment. */
    async visit(url) {
      await post("/url", { url: "about:blank" });
      await post("/url", { url });
    },
    reload: () => post("/refresh"),
    enterFrame: async () => post("/frame", { id: { [ELEMENT]: await find("iframe") } }),
    click,
    async enter(name, text) {
      await click("input", name);
      await sleep(BETWEEN_PRESSES_MS);
      const actions = [...text, ENTER].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      await post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (inPage) => post("/execute/sync", { script: `return (${inPage})()`, args: [] }),
    async quit() {
      await send("DELETE", session).finally(() => driver.kill());
    },
  };
}
