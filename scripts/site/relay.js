// An MQTT broker inside a web server, for `scripts/serve` and the browser tests.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { keepRetained } from "./retained.js";

export const RELAY_PATH = "/relay";

/** The app's largest, in bytes. */
const LARGEST_PACKET = 16_384;
/** Aedes reads a whole packet before it judges it, so a socket may send only so much without ending one. */
const MOST_UNREAD = 2 ** 18;
/** The CONNACK that refuses a version of MQTT. */
const WRONG_VERSION = Buffer.from([0x20, 2, 0, 1]);

/**
 * Answers WebSockets at `RELAY_PATH`. A client's username is the one room that it may use.
 * @param {import("node:http").Server} server
 * @param {string} folder Where the rooms outlast a restart.
 */
export async function attachRelay(server, folder) {
  /** @type {WeakMap<object, { socket: import("ws").WebSocket, room?: string, unread: number }>} */
  const callers = new WeakMap();
  /** @type {(client: object | null, topic: string) => boolean} */
  const isOwn = (client, topic) => {
    const room = /^cloister\/([\w-]{22})\/(?:all|opener)\/(?:[\w-]{1,43}|\+)$/.exec(topic)?.[1];
    return room !== undefined && room === callers.get(client ?? {})?.room;
  };
  const broker = await Aedes.createBroker({
    // A page tries MQTT 5 first. Aedes would refuse by cutting the socket, which Firefox logs as an error.
    preConnect(client, { protocolVersion }, done) {
      if (protocolVersion !== 5) return done(null, true);
      callers.get(client)?.socket.send(WRONG_VERSION);
      callers.get(client)?.socket.close();
    },
    authenticate(client, room, _, done) {
      Object.assign(callers.get(client) ?? {}, { room });
      done(null, true);
    },
    authorizePublish(client, { topic, payload, retain }, done) {
      Object.assign(callers.get(client ?? {}) ?? {}, { unread: 0 });
      const isTaken = isOwn(client, topic) && payload.length <= LARGEST_PACKET && (!retain || retained.keep(topic, payload));
      done(isTaken ? null : new Error("not a message that this relay takes"));
    },
    authorizeSubscribe: (client, wanted, done) => done(null, isOwn(client, wanted.topic) ? wanted : null),
  });
  const retained = keepRetained(folder, (topic, payload) => broker.publish({ cmd: "publish", topic, payload, retain: true, qos: 0, dup: false }, () => {}));
  const sockets = new WebSocketServer({ server, path: RELAY_PATH, maxPayload: MOST_UNREAD });
  sockets.on("connection", (socket, request) => {
    const caller = { socket, unread: 0 };
    callers.set(broker.handle(createWebSocketStream(socket), request), caller);
    socket.on("message", (data) => (caller.unread += /** @type {Buffer} */ (data).length) > MOST_UNREAD && socket.terminate());
  });
  return {
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      broker.close();
      retained.stop();
    },
  };
}
