// The real server on loopback, and a network that can fail between it and a browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";

export class Server {
  constructor(database) {
    this.database = database;
    this.port = 0;
  }

  get address() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(...flags) {
    const where = ["--listen=127.0.0.1:0", `--database=sqlite:${this.database}`, "--site=dist"];
    this.process = spawn("target/debug/gobang-server", [...where, ...flags], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [greeting] = await once(createInterface(this.process.stdout), "line");
    this.port = Number(greeting.match(/:(\d+)\/$/)[1]);
    return this;
  }

  /** As `kill -9` does. */
  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** One device's way to the server. Its address stays when the server starts again on another port. */
export class Network {
  static async to(server) {
    const network = new Network();
    network.sockets = new Set();
    network.listener = createServer((near) => {
      if (network.isDown) return near.destroy();
      const far = connect(server.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        network.sockets.add(from.setNoDelay());
        from.on("data", (bytes) => from.isLost || to.write(bytes));
        from.on("close", () => from.isLost || to.end()).on("error", () => {});
      }
      far.isServers = true;
    });
    await once(network.listener.listen(0, "127.0.0.1"), "listening");
    network.address = `http://127.0.0.1:${network.listener.address().port}/`;
    return network;
  }

  cut() {
    this.isDown = true;
    for (const socket of this.sockets) socket.destroy();
  }

  mend() {
    this.isDown = false;
  }

  /** The open connections carry nothing more from the server, and the browser is not told. */
  loseAnswers() {
    for (const socket of this.sockets) socket.isLost = socket.isServers;
  }

  close() {
    this.cut();
    this.listener.close();
  }
}
