// A sample project in a folder of its own, and the real `bistro` that `BISTRO` names.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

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
