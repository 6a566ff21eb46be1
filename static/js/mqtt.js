// One connection to an MQTT broker. The app signs and encrypts all that goes through it, sends again what is lost, and redials.

import mqtt from "mqtt";

/** A phone that has slept may hold a socket that is dead. Every post is acknowledged, so silence gives it away. */
const TIMEOUT_MS = 8_000;
/** For how long a broker should keep a retained message. Only MQTT 5 can tell it. */
const EXPIRY_SECONDS = 30 * 24 * 60 * 60;
/** The answer to MQTT 5 from a broker that has only 3.1.1. */
const WRONG_VERSION = 1;

/** @type {4 | 5} */
let protocolVersion = 5;

/** @type {Connect} */
const connect = (call, report) => {
  const { address, username, password, filters, will } = call;
  const client = mqtt.connect(address, {
    protocolVersion,
    username,
    password: password || undefined,
    // The client's own timers run in a worker from a blob, which a strict policy blocks.
    timerVariant: "native",
    will: { topic: will.topic, payload: /** @type {Buffer} */ (will.payload) },
    reconnectPeriod: 0,
    connectTimeout: TIMEOUT_MS,
  });
  let isOpen = true;
  /** @type {Connection | undefined} */
  let older;
  /** @type {[string[], Uint8Array[]]} */
  const [topics, packets] = [[], []];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  function stopWatching() {
    clearTimeout(watchdog);
    watchdog = undefined;
  }
  function close() {
    isOpen = false;
    stopWatching();
    // Without a goodbye, so that the broker publishes the will.
    client.end(true);
  }
  /** @param {unknown} [error] One with a number for its code is the broker's refusal. */
  function fail(error) {
    if (!isOpen) return;
    close();
    const code = /** @type {{ code?: unknown } | undefined} */ (error)?.code;
    if (code === WRONG_VERSION && protocolVersion === 5) {
      protocolVersion = 4;
      older = connect(call, report);
    } else {
      report(typeof code === "number" ? "refused" : "lost", [], []);
    }
  }

  client.on("connect", () => client.subscribe(filters, (error) => (error ? fail(error) : isOpen && report("connected", [], []))));
  client.on("message", (topic, packet) => {
    topics.push(topic);
    // A room's history arrives in a burst, and is drawn once.
    if (packets.push(packet) === 1) setTimeout(() => isOpen && report("heard", topics.splice(0), packets.splice(0)), 1);
  });
  client.on("packetreceive", stopWatching).on("error", fail).on("close", fail);

  return {
    publish(topic, packet, retain) {
      if (older) return older.publish(topic, packet, retain);
      if (!client.connected) return;
      const properties = { messageExpiryInterval: EXPIRY_SECONDS };
      client.publish(topic, /** @type {Buffer} */ (packet), { qos: 1, retain, properties }, (error) => error && fail(error));
      watchdog ??= setTimeout(fail, TIMEOUT_MS);
    },
    close: () => (older ? older.close() : close()),
  };
};

globalThis.cloisterMqtt = connect;
