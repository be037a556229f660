// A sample project in a folder of its own, and the real `bistro` that `BISTRO` names.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BISTRO = resolve(process.env.BISTRO ?? "target/debug/bistro");
export const ENVIRONMENT = { ...process.env, BISTRO_LANG: "en" };

export class Project {
  /** @param {string} sample */
  constructor(sample) {
    this.root = mkdtempSync(join(tmpdir(), "bistro-player-"));
    process.on("exit", () => rmSync(this.root, { recursive: true, force: true }));
    this.run("new", ".", "--sample", sample);
  }

  /** @param {string[]} args */
  run(...args) {
    return execFileSync(BISTRO, args, { cwd: this.root, env: ENVIRONMENT, encoding: "utf8", stdio: "pipe" });
  }

  /** Gives the output of a command that may exit with 1. @param {string[]} args */
  runFailing(...args) {
    return spawnSync(BISTRO, args, { cwd: this.root, env: ENVIRONMENT, encoding: "utf8" }).stdout;
  }

  /** Serves it until the test ends. @param {{ after(stop: () => void): void }} test @param {string[]} flags */
  async serve(test, port = "0", ...flags) {
    const args = ["serve", "--no-open", "--port", port, ...flags];
    const server = spawn(BISTRO, args, { cwd: this.root, env: ENVIRONMENT, stdio: ["ignore", "pipe", "ignore"] });
    test.after(() => server.kill());
    const [address] = await once(createInterface(server.stdout), "line");
    return { server, address: String(address) };
  }

  /** Gives the build's folder. @param {"web" | "wechat"} platform @param {string[]} args */
  build(platform, ...args) {
    this.run("build", `--${platform}`, "--fast", ...args);
    return this.path(`build-${platform}`);
  }

  /** @param {string} file */
  path(file) {
    return join(this.root, file);
  }

  /** @param {string} file @param {(text: string) => string} change */
  edit(file, change) {
    writeFileSync(this.path(file), change(readFileSync(this.path(file), "utf8")));
  }
}

/** A build's `player.json`. @param {string} folder */
export function siteOf(folder) {
  return JSON.parse(readFileSync(join(folder, "player.json"), "utf8"));
}
