// Keeps up a connection to an MQTT broker. The app signs and encrypts all that goes through it, and sends again what is lost.

import mqtt from "mqtt";

/** A phone that has slept may hold a socket that is dead. Every post is acknowledged, so silence gives it away. */
const TIMEOUT_MS = 8_000;

/** @type {Connect} */
const connect = (address, filters, will, report) => {
  const url = new URL(address, location.href).href.replace(/^http/, "ws");
  const client = mqtt.connect(url, {
    // The client's own timers run in a worker from a blob, which a strict policy blocks.
    timerVariant: "native",
    will: { topic: will.topic, payload: /** @type {Buffer} */ (will.payload) },
    resubscribe: false,
    reconnectPeriod: 2_000,
    reconnectOnConnackError: true,
    connectTimeout: TIMEOUT_MS,
  });
  let isOpen = true;
  /** @type {RelayReport} */
  const tell = (event, packets) => (isOpen ? report(event, packets) : undefined);
  /** @type {Uint8Array[]} */
  const heard = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  const drop = () => client.stream.destroy();
  function stopWatching() {
    clearTimeout(watchdog);
    watchdog = undefined;
  }

  client.on("connect", () => client.subscribe(filters, (error) => (error ? drop() : tell("connected", []))));
  // A room's history arrives in a burst, and is drawn once.
  client.on("message", (_, packet) => heard.push(packet) === 1 && setTimeout(() => tell("heard", heard.splice(0)), 1));
  client.on("packetreceive", stopWatching);
  client.on("error", () => {}); // A close follows.
  client.on("close", () => {
    stopWatching();
    tell("lost", []);
  });

  return {
    publish(topic, packet, retain) {
      if (!client.connected) return;
      client.publish(topic, /** @type {Buffer} */ (packet), { qos: 1, retain }, () => {});
      watchdog ??= setTimeout(drop, TIMEOUT_MS);
    },
    close() {
      isOpen = false;
      // Without a goodbye, so that the broker publishes the will.
      client.end(true);
    },
  };
};

globalThis.cloisterMqtt = connect;
