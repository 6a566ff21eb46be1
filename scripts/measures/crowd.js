// Carries the packets of `examples/live_clients.rs` to a broker, with a WebSocket for each of its clients.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import mqtt from "mqtt";

/** Builds the command line too. */
export const buildCrowd = () =>
  execFileSync("cargo", ["build", "--quiet", "--profile", "test", "--example", "live_clients", "--bin", "cloister"], { stdio: "inherit" });

/**
 * @param {string} relay
 * @param {...(string | number)} args
 * @returns {Promise<{ delays: number[], sizes: number[], disagreeing: number }>}
 */
export async function crowd(relay, ...args) {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/live_clients`;
  const { stdin, stdout } = spawn(program, args.map(String), { stdio: ["pipe", "pipe", "inherit"] });
  stdin.on("error", () => {}); // It stops reading when it has its result.
  /** @param {unknown} event */
  const tell = (event) => stdin.write(`${JSON.stringify(event)}\n`);
  const clock = setInterval(() => tell("tick"), 20);
  /** @type {import("mqtt").MqttClient[]} */
  const clients = [];
  try {
    for await (const line of createInterface({ input: stdout })) {
      const { index, username, filters, topic, packet, retain, ...result } = JSON.parse(line);
      if (index === undefined) return result;
      if (filters) {
        const client = (clients[index] = mqtt.connect(relay, { protocolVersion: 5, username, will: { topic, payload: Buffer.from(packet, "base64") }, resubscribe: false }));
        client.on("connect", () => client.subscribe(filters, () => tell({ connected: index })));
        client.on("message", (from, heard) => tell({ heard: [index, from, heard.toString("base64")] }));
        client.on("close", () => tell({ lost: index })).on("error", () => {});
      } else {
        clients[index].publish(topic, Buffer.from(packet, "base64"), { qos: 1, retain });
      }
    }
    throw new Error("live_clients gave no result.");
  } finally {
    clearInterval(clock);
    for (const client of clients) client.end(true);
  }
}
