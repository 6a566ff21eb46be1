// Mosquitto under the manual's own configuration, for the browser tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listen, notFound } from "./server.js";

async function freePort() {
  const { port, stop } = await listen(async () => notFound(), 0);
  stop();
  return port;
}

/**
 * Starts the broker on the loopback address.
 * @param {string} folder Where it runs, and keeps its rooms.
 * @param {number} [wanted] A port, such as that of a broker that was stopped.
 */
export async function startMosquitto(folder, wanted) {
  const port = wanted ?? (await freePort());
  const configuration = await readFile("docs/mosquitto.conf", "utf8");
  const own = configuration.replace(/^listener \d+$/m, `listener ${port} 127.0.0.1\nsocket_domain ipv4`).replace("/tmp/", `${folder}/`);
  await writeFile(join(folder, "mosquitto.conf"), own);
  await copyFile("docs/mosquitto.acl", join(folder, "mosquitto.acl"));
  await chmod(folder, 0o777); // Under root it becomes another user.
  const broker = spawn("mosquitto", ["-c", "mosquitto.conf"], { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(broker, "exit");
  let said = "";
  await new Promise((resolve, reject) => {
    broker.stderr.on("data", (text) => / running$/m.test((said = said.slice(-2000) + text)) && resolve(undefined));
    ended.then(() => reject(new Error(`Mosquitto stopped: ${said}`)), reject);
  });
  return {
    port,
    pid: broker.pid,
    url: `ws://127.0.0.1:${port}`,
    async stop() {
      broker.kill();
      await ended;
    },
  };
}
