// A relay's retained messages, as a file for each topic.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HOUR_MS = 3_600_000;
const EXPIRY_MS = 30 * 24 * HOUR_MS;
/** So that nobody can fill the disk. */
const MOST_MESSAGES = 10_000;

/**
 * @param {string} folder
 * @param {(topic: string, payload: Buffer) => void} retain Gets each message that was kept, and an empty one when it expires.
 */
export function keepRetained(folder, retain) {
  mkdirSync(folder, { recursive: true });
  /** @param {string} topic */
  const fileOf = (topic) => join(folder, topic.replaceAll("/", "."));
  const topics = new Set(readdirSync(folder).filter((name) => name.startsWith("cloister.")).map((name) => name.replaceAll(".", "/")));

  /**
   * Writes before the broker acknowledges. `false` if the message cannot be kept.
   * @param {string} topic
   * @param {Buffer | string} payload An empty one clears its topic.
   */
  function keep(topic, payload) {
    try {
      if (payload.length === 0) {
        rmSync(fileOf(topic), { force: true });
        topics.delete(topic);
      } else if (topics.has(topic) || topics.size < MOST_MESSAGES) {
        writeFileSync(fileOf(topic), payload);
        topics.add(topic);
      }
      return payload.length === 0 || topics.has(topic);
    } catch (error) {
      console.error(error);
      return false;
    }
  }

  function expire() {
    for (const topic of topics) {
      const written = statSync(fileOf(topic), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written > EXPIRY_MS && keep(topic, "")) retain(topic, Buffer.alloc(0));
    }
  }

  expire();
  for (const topic of topics) retain(topic, readFileSync(fileOf(topic)));
  const clock = setInterval(expire, HOUR_MS).unref();
  return { keep, stop: () => clearInterval(clock) };
}
