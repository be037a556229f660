// Keeps a local copy of a Bistro bundle up to date from one or more mirrors.
// Written by `bistro build --typescript`. It uses nothing from its host but what is passed in,
// so it runs in a browser, in Node and inside WeChat.

export interface ManifestFile {
  path: string;
  size: number;
  md5: string;
  /** A sub-package's name, or "remote". The main package's files have none. */
  package?: string;
}

export interface Manifest {
  format: number;
  version: number;
  files: ManifestFile[];
}

export interface Host {
  /** The body at this address. Rejects on any failure, a status other than 200 included. */
  fetch(url: string): Promise<Uint8Array>;
  /** The MD5 of these bytes, in hexadecimal. */
  md5(bytes: Uint8Array): string | Promise<string>;
  storage: Storage;
}

/** Bytes by key. A key is a plain file name. */
export interface Storage {
  /** `undefined` if nothing is stored under this key. */
  read(key: string): Promise<Uint8Array | undefined>;
  /** Must store all of the bytes or none: write to another name, then rename. */
  write(key: string, bytes: Uint8Array): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface Options {
  /** The address of the bundle's folder on each mirror, in order of preference. */
  mirrors: string[];
  /** How long to wait for one file from one mirror. By default 15 seconds. */
  timeoutMs?: number;
  /** How many files to fetch at once. By default 4. */
  parallel?: number;
  /** The manifest of the copy that ships inside the game, of which only remote files need fetching. */
  builtIn?: Manifest;
  onProgress?(doneBytes: number, totalBytes: number): void;
}

export type Result =
  | { status: "current"; version: number }
  | { status: "updated"; version: number; fetched: string[] }
  /** The version in use, if there is one, is untouched. */
  | { status: "failed"; version: number | undefined; reasons: string[] };

const FORMATS = [1, 2];
const MANIFEST = "manifest.json";

/** A mirror that answered, and what it says it holds. */
interface Offer {
  mirror: string;
  manifest: Manifest;
}

/**
 * Files are stored under their MD5, beside those in use, and the manifest is written last.
 * So the game sees the whole old version or the whole new one, and a broken-off update resumes.
 */
export class Updater {
  private readonly host: Host;
  private readonly options: Options;
  private running: Promise<Result> | undefined;

  constructor(host: Host, options: Options) {
    this.host = host;
    this.options = options;
  }

  /** The manifest of the version in use. */
  async current(): Promise<Manifest | undefined> {
    const { builtIn } = this.options;
    const stored = await this.stored();
    return stored && (!builtIn || stored.version >= builtIn.version) ? stored : builtIn;
  }

  /** A file of the version in use. `undefined` if it has no such file, or if the built-in copy holds it. */
  async read(path: string): Promise<Uint8Array | undefined> {
    const file = (await this.current())?.files.find((listed) => listed.path === path);
    return file && this.host.storage.read(file.md5);
  }

  /** Moves to the highest version that any mirror has. It never rejects. */
  update(): Promise<Result> {
    const finish = (result: Result): Result => {
      this.running = undefined;
      return result;
    };
    return (this.running = this.running ?? this.tryUpdate().then(finish));
  }

  private async tryUpdate(): Promise<Result> {
    const reasons: string[] = [];
    let old: Manifest | undefined;
    try {
      old = await this.current();
      const offers = await this.offers(reasons);
      const offered = offers[0]?.manifest;
      if (!offered) throw new Error("no mirror gave a manifest");
      const newest = old && offered.version <= old.version ? old : offered;
      const lacksRemote = old === this.options.builtIn && old?.files.some(isRemote);
      if (newest === old && !lacksRemote) return { status: "current", version: newest.version };

      const replaced = await this.stored();
      const fetched = await this.fetchMissing(newest, offers, reasons);
      await this.host.storage.write(MANIFEST, encodeUtf8(JSON.stringify(newest)));
      await this.removeUnused(replaced, newest);
      return { status: "updated", version: newest.version, fetched };
    } catch (error) {
      return { status: "failed", version: old?.version, reasons: [...reasons, describe(error)] };
    }
  }

  /** Every mirror is asked, since any of them may be stale. Highest version first. */
  private async offers(reasons: string[]): Promise<Offer[]> {
    const ask = async (mirror: string): Promise<Offer[]> => {
      try {
        const bytes = await this.get(mirror, MANIFEST, String(Date.now()));
        return [{ mirror, manifest: parseManifest(bytes) }];
      } catch (error) {
        reasons.push(`${mirror}: ${MANIFEST}: ${describe(error)}`);
        return [];
      }
    };
    const offers = ([] as Offer[]).concat(...(await Promise.all(this.options.mirrors.map(ask))));
    return offers.sort((a, b) => b.manifest.version - a.manifest.version);
  }

  private async fetchMissing(manifest: Manifest, offers: Offer[], reasons: string[]): Promise<string[]> {
    const missing = await this.missing(manifest);
    const total = missing.reduce((sum, file) => sum + file.size, 0);
    const queue = [...missing];
    const failures: unknown[] = [];
    let done = 0;
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file && failures.length === 0; file = queue.shift()) {
        await this.host.storage.write(file.md5, await this.fetchFile(file, offers, reasons));
        done += file.size;
        this.options.onProgress?.(done, total);
      }
    };
    // All workers end before this does, so that none writes behind the back of the next update.
    const workers = Array.from({ length: Math.max(1, this.options.parallel ?? 4) }, work);
    await Promise.all(workers.map((worker) => worker.catch((error: unknown) => failures.push(error))));
    if (failures.length > 0) throw failures[0];
    return missing.map((file) => file.path);
  }

  private async missing(manifest: Manifest): Promise<ManifestFile[]> {
    const shipped = this.options.builtIn?.files.filter((file) => !isRemote(file));
    const builtIn = new Map(shipped?.map((file) => [file.path, file.md5]));
    const seen = new Set<string>();
    const missing: ManifestFile[] = [];
    for (const file of manifest.files) {
      if (builtIn.get(file.path) === file.md5 || seen.has(file.md5)) continue;
      seen.add(file.md5);
      const stored = await this.host.storage.read(file.md5);
      if (!stored || !(await this.matches(file, stored))) missing.push(file);
    }
    return missing;
  }

  private async fetchFile(file: ManifestFile, offers: Offer[], reasons: string[]): Promise<Uint8Array> {
    // A stale mirror is tried too: the file may be the same in its version.
    for (const offer of [...offers]) {
      try {
        const bytes = await this.get(offer.mirror, file.path, file.md5);
        if (await this.matches(file, bytes)) return bytes;
        throw new Error("its MD5 is not the manifest's");
      } catch (error) {
        reasons.push(`${offer.mirror}: ${file.path}: ${describe(error)}`);
        // Later files try it last, so that a dead mirror does not cost a timeout for each.
        offers.push(...offers.splice(offers.indexOf(offer), 1));
      }
    }
    throw new Error(`no mirror has a good copy of ${file.path}`);
  }

  private async matches(file: ManifestFile, bytes: Uint8Array): Promise<boolean> {
    return bytes.length === file.size && (await this.host.md5(bytes)).toLowerCase() === file.md5;
  }

  /** `stamp` goes in the query, so that no cache answers with another version's file. */
  private get(mirror: string, path: string, stamp: string): Promise<Uint8Array> {
    const url = `${mirror.replace(/\/$/, "")}/${path.split("/").map(encodeURIComponent).join("/")}?v=${stamp}`;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("timed out")), this.options.timeoutMs ?? 15000);
      this.host.fetch(url).then(resolve, reject).then(() => clearTimeout(timer));
    });
  }

  private async stored(): Promise<Manifest | undefined> {
    const bytes = await this.host.storage.read(MANIFEST);
    try {
      return bytes && parseManifest(bytes);
    } catch {
      return undefined;
    }
  }

  private async removeUnused(old: Manifest | undefined, kept: Manifest): Promise<void> {
    const used = new Set(kept.files.map((file) => file.md5));
    for (const file of old?.files ?? []) {
      // The new version is in use by now, so a file left behind only wastes space.
      if (!used.has(file.md5)) await this.host.storage.remove(file.md5).catch(() => undefined);
    }
  }
}

function isRemote(file: ManifestFile): boolean {
  return file.package === "remote";
}

function parseManifest(bytes: Uint8Array): Manifest {
  const manifest = JSON.parse(decodeUtf8(bytes)) as Manifest;
  if (FORMATS.indexOf(manifest.format) < 0) throw new Error(`it has format ${manifest.format}, not ${FORMATS.join(" or ")}`);
  const isFile = (file: ManifestFile): boolean =>
    typeof file.path === "string" &&
    file.path.split("/").every((name) => name !== "" && name !== "." && name !== ".." && !/[\\:]/.test(name)) &&
    Number.isInteger(file.size) &&
    /^[0-9a-f]{32}$/.test(file.md5);
  if (!Number.isInteger(manifest.version) || !Array.isArray(manifest.files) || !manifest.files.every(isFile)) {
    throw new Error("it is not a bundle's manifest");
  }
  return manifest;
}

/** WeChat has no `TextDecoder`. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decodeURIComponent(Array.from(bytes, (byte) => (byte < 16 ? "%0" : "%") + byte.toString(16)).join(""));
}

function encodeUtf8(text: string): Uint8Array {
  const units = encodeURIComponent(text).match(/%..|./g) ?? [];
  return Uint8Array.from(units, (unit) => (unit.length > 1 ? parseInt(unit.slice(1), 16) : unit.charCodeAt(0)));
}

function describe(error: unknown): string {
  return error instanceof Error ? error.message : JSON.stringify(error);
}
