// Just enough WebDriver for the browsers that Playwright cannot drive.
import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export function which(...names) {
  return spawnSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).stdout.trim();
}

export class Driver {
  /** Starts a driver, in a process group of its own, and a browser under it. */
  static async start([program, ...args], port, capabilities) {
    const driver = new Driver();
    driver.process = spawn(program, [...args, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    driver.address = `http://127.0.0.1:${port}`;
    try {
      await expect(() => driver.send("GET", "/status")).toPass({ timeout: 30_000 });
      const { sessionId } = await driver.send("POST", "/session", {
        capabilities: { alwaysMatch: capabilities },
      });
      driver.address += `/session/${sessionId}`;
      return driver;
    } catch (error) {
      process.kill(-driver.process.pid);
      throw error;
    }
  }

  async send(method, path, body) {
    const response = await fetch(this.address + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  evaluate(expression) {
    return this.send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  }

  text(selector) {
    return this.evaluate(`document.querySelector("${selector}")?.textContent ?? ""`);
  }

  /** Clicks the middle of an element, once there is one. */
  async click(xpath) {
    let found = {};
    await expect(async () => {
      found = await this.send("POST", "/element", { using: "xpath", value: xpath });
    }).toPass({ timeout: 15_000 });
    const moves = [
      { type: "pointerMove", origin: { [ELEMENT]: found[ELEMENT] }, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("POST", "/actions", {
      actions: [{ type: "pointer", id: "mouse", actions: moves }],
    });
  }

  async type(text) {
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    const actions = [{ type: "key", id: "keys", actions: [...text].flatMap(press) }];
    await this.send("POST", "/actions", { actions });
  }

  async saveScreenshot(path) {
    writeFileSync(path, Buffer.from(await this.send("GET", "/screenshot"), "base64"));
  }

  async stop() {
    await this.send("DELETE", "").finally(() => process.kill(-this.process.pid));
  }
}
