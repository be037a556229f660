// A bad network between a browser and `bistro serve`, on loopback: it delays, jitters, cuts and tampers.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const HOST = "127.0.0.1";
/** Milliseconds each way, and by how much more or less. */
const [DELAY, JITTER] = [150, 50];

export class BadNetwork {
  /** Changes what the server says. It must keep the length. @type {(text: string) => string} */
  tamper = (text) => text;
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #isCut = false;
  #server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.#accept(socket));
  #target = "";
  #own = "";

  /** @param {import("node:test").TestContext} test @param {string} address the server's */
  static async start(test, address) {
    const proxy = new BadNetwork();
    await once(proxy.#server.listen(0, HOST), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (proxy.#server.address());
    [proxy.#target, proxy.#own] = [new URL(address).port, String(port)];
    test.after(() => {
      proxy.cut();
      proxy.#server.close();
    });
    return proxy;
  }

  /** One of the server's addresses, by way of the proxy. @param {string} address */
  through(address) {
    return address.replace(`${HOST}:${this.#target}`, `${HOST}:${this.#own}`);
  }

  /** Breaks every connection, and refuses new ones until it is mended. */
  cut() {
    this.#isCut = true;
    this.#sockets.forEach((socket) => socket.destroy());
  }

  /** The connections that are open now carry nothing more, and neither end is told. */
  silence() {
    this.#sockets.forEach((socket) => socket.removeAllListeners("data").removeAllListeners("end"));
  }

  mend() {
    this.#isCut = false;
  }

  /** @param {import("node:net").Socket} near */
  #accept(near) {
    if (this.#isCut) return void near.destroy();
    const far = connect({ host: HOST, port: Number(this.#target), allowHalfOpen: true, noDelay: true });
    // The server answers only to its own name.
    this.#carry(near, far, (text) => text.replaceAll(`${HOST}:${this.#own}`, `${HOST}:${this.#target}`));
    this.#carry(far, near, (text) => this.tamper(text));
  }

  /** @param {import("node:net").Socket} from @param {import("node:net").Socket} to @param {(text: string) => string} change */
  #carry(from, to, change) {
    let queue = Promise.resolve();
    const later = (/** @type {() => unknown} */ deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, DELAY + JITTER * (2 * Math.random() - 1)));
      queue = queue.then(() => due).then(() => void deliver());
    };
    this.#sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(change(bytes.toString("latin1")), "latin1")));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => this.#sockets.delete(from));
  }
}
