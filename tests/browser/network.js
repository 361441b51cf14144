// This relay between a browser and the server counts the traffic, and simulates network failures.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function openNetwork(t, port) {
  const [links, awaited] = [new Set(), []];
  let webSocket;
  const network = {
    connections: 0,
    /** The bytes sent each way, with headers. */
    bytes: { up: 0, down: 0 },
    paths: [],
    isUp: true,
    /** While this is `"up"` or `"down"`, data in that direction is silently dropped. */
    drops: undefined,
    /** A test can replace this to change what the browser sends. */
    rewrite: (chunk) => chunk,
    /** Resolves when the server has sent this text, even if it is lost. */
    serverSends: (text) => new Promise((resolve) => awaited.push([text, resolve])),
    /**
     * Sends the browser a message in the server's name, for what would take minutes or luck to
     * bring about.
     */
    inject(message) {
      const text = Buffer.from(JSON.stringify(message));
      const length = text.length < 126 ? [text.length] : [126, text.length >> 8, text.length & 255];
      webSocket.write(Buffer.concat([Buffer.from([0x81, ...length]), text]));
    },
    cut() {
      network.isUp = false;
      links.forEach((link) => link.destroy());
    },
    restore: () => Object.assign(network, { isUp: true, drops: undefined }),
  };
  const relay = createServer((near) => {
    if (!network.isUp) return near.destroy();
    network.connections++;
    const far = connect(port.web, "127.0.0.1");
    for (const [from, to, way] of [
      [near, far, "up"],
      [far, near, "down"],
    ]) {
      links.add(
        from
          .setNoDelay()
          .on("error", () => {})
          .on("close", () => to.end()),
      );
      from.on("data", (chunk) => {
        network.bytes[way] += chunk.length;
        network.paths.push(...(/^GET (\S+)/.exec(chunk)?.slice(1) ?? []));
        if (chunk.includes("GET /ws ")) webSocket = near;
        for (const [text, resolve] of awaited) if (chunk.includes(text)) resolve();
        if (network.drops !== way) to.write(way === "up" ? network.rewrite(chunk) : chunk);
      });
    }
  }).listen(0, "127.0.0.1");
  t.after(() => {
    network.cut();
    relay.close();
  });
  await once(relay, "listening");
  return Object.assign(network, { url: `http://127.0.0.1:${relay.address().port}/` });
}
