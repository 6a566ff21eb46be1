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
    async connect(url, [username, password], filters, topic, payload, report) {
      leave();
      const own = (clock = setInterval(() => report("tick", [], []), TICK_MS));
      try {
        if (!globalThis.cloisterMqtt) await source.run("js/mqtt.js");
        const address = new URL(url, location.href).href.replace(/^http/, "ws");
        if (clock === own) connection = cloisterMqtt({ address, username, password, filters, will: { topic, payload } }, report);
      } catch {
        if (clock === own) report("lost", [], []);
      }
    },
    publish: (topic, packet, retain) => connection?.publish(topic, packet, retain),
    leave,
  };
}
