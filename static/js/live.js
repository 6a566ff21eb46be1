// The app's interface to a relay. The MQTT client is fetched only when a room is entered.

const TICK_MS = 500;

/**
 * @param {Source} source
 * @returns {Relay}
 */
export function relay(source) {
  /** @type {Connection | undefined} */
  let connection;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let clock;

  function leave() {
    clearInterval(clock);
    connection?.close();
    connection = clock = undefined;
  }

  return {
    async connect(url, filters, topic, payload, report) {
      leave();
      const own = (clock = setInterval(() => report("tick", []), TICK_MS));
      while (clock === own) {
        try {
          if (!globalThis.cloisterMqtt) await source.run("js/mqtt.js");
          if (clock === own) connection = cloisterMqtt(url, filters, { topic, payload }, report);
          return;
        } catch {
          if (clock === own) report("lost", []);
          await new Promise((wake) => setTimeout(wake, 10 * TICK_MS));
        }
      }
    },
    publish: (topic, packet, retain) => connection?.publish(topic, packet, retain),
    leave,
  };
}
