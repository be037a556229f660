/** What `loadRules` needs from the platform. */
export interface Host {
  /** Gives WebAssembly's or WXWebAssembly's instance of `rules.wasm`, or the result that holds it. */
  instantiate(imports: Record<string, never>): Promise<{ exports: unknown } | { instance: { exports: unknown } }>;
  /** Gives a file of the bundle, such as `config/foods.json`, and rejects if there is none. */
  read(path: string): Promise<Uint8Array>;
}

/** A whole number from 0 to 2^64 - 1, as digits from 2^53 on; or a save's text. */
export type Start = { seed: number | string } | { save: string };

/** The rules, with one bundle's content. */
export interface Rules {
  /** Starts a game. Any number may run at once. */
  start(start: Start): Game;
}

export interface Game {
  /** Plays up to this many milliseconds from the game's start. An earlier time counts as now. */
  advanceTo(time: number): GameEvent[];
  /**
   * Keeps the game on the real clock, as Bistro's own players do: call it on every frame, in place
   * of `advanceTo`. It gives `away` after an absence, even one since the save, and `new_date`.
   */
  followClock(options?: { now?: Date; isWatchingAd?: boolean }): GameEvent[];
  /** Carries out a command now. One that is refused changes nothing. */
  apply(command: Command): Applied;
  /** Why a command would be refused, or `null` if it would not. */
  check(command: Command): Refusal | null;
  /** All that there is to draw. A number beyond 2^53 is rounded here, and never in the rules. */
  state(): State;
  /** The save's JSON. Keep it as text: parsing it may round its numbers. */
  save(): string;
  /** The state's hash, as `bistro simulate` prints it. */
  hash(): string;
  /** Gives the game's memory back to the rules. It cannot be used afterwards. */
  free(): void;
}

export interface Applied {
  /** With any that were due at this instant, whatever came of the command. */
  events: GameEvent[];
  refused?: Refusal;
}

/**
 * - `missing`, `damaged`: a file of the bundle, `rules.wasm` or the save.
 * - `newer`: a later version of Bistro wrote the bundle or the save. Leave it alone.
 * - `unplayable`: the files read, but do not make this game.
 * - `elsewhere`: another tab has taken over the save of the Cocos component.
 * - `misuse`: a mistake in the calling program.
 */
export type ErrorKind = "missing" | "damaged" | "newer" | "unplayable" | "elsewhere" | "misuse";

/** What this file throws. Its message is English, for a programmer. */
export class RulesError extends Error {
  readonly kind: ErrorKind;
  /** The file at fault, if one is. */
  readonly path: string | undefined;

  constructor(kind: ErrorKind, message: string, path?: string) {
    super(message);
    // For compilers that turn classes into functions.
    Object.setPrototypeOf(this, RulesError.prototype);
    this.name = "RulesError";
    this.kind = kind;
    this.path = path;
  }
}

/** Loads `rules.wasm`, and the bundle's files that the rules read. */
export async function loadRules(host: Host): Promise<Rules> {
  const [wasm, files] = await Promise.all([instantiate(host), readBundle(host)]);
  for (const { path, bytes } of files) {
    if (!bytes) continue;
    put(wasm, encode(path), bytes);
    wasm.bistro_file(path.length);
  }
  let name;
  try {
    name = call(wasm, JSON.stringify("load"));
  } catch (error) {
    const unread = files.find((it) => error instanceof RulesError && it.path === error.path && !it.bytes);
    throw unread ? new RulesError("missing", `${unread.path} is missing: ${unread.cause}`, unread.path) : error;
  }
  if (name !== GAME) throw new RulesError("misuse", `game.ts is for ${GAME}, and rules.wasm for ${name}`, WASM);
  return { start: (start) => gameIn(wasm, call(wasm, `{"start":${startText(start)}}`)) };
}

const WASM = "rules.wasm";
const MANIFEST = "manifest.json";
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** A longer step is taken for a date that was passed by mistake, which would play for ever. */
const MAX_STEP = 31 * DAY;

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  bistro_input(length: number): number;
  bistro_file(pathLength: number): void;
  bistro_call(): number;
}

type Timed = { at: number; event: unknown };
type ReadFile = { path: string; bytes?: Uint8Array; cause?: string };

function gameIn(wasm: Exports, number: number): Game {
  let isFreed = false;
  const ask = <Reply>(request: unknown): Reply => {
    if (isFreed) throw new RulesError("misuse", "the game has been freed");
    return call(wasm, JSON.stringify({ game: [number, request] }));
  };
  const eventsOf = (timed: Timed[]) => timed.map(({ at, event }) => ({ at, ...byKind(event) }) as GameEvent);
  const check = (command: Command) => {
    assertExact(command);
    const refused = ask({ check: command });
    return refused ? (byKind(refused) as Refusal) : null;
  };
  return {
    advanceTo(time) {
      if (typeof time !== "number" || !(time >= 0)) throw new RulesError("misuse", `${time} is not a time`);
      let now = ask<number>("now");
      if (time - now > MAX_STEP) throw new RulesError("misuse", `${time} ms is more than 31 days ahead of the game`);
      const events: GameEvent[] = [];
      // By the hour, since WebAssembly's memory never shrinks after a long reply.
      do {
        now = Math.min(now + HOUR, Math.floor(time));
        for (const event of eventsOf(ask({ advance_to: now }))) events.push(event);
      } while (now < Math.floor(time));
      return events;
    },
    followClock({ now = new Date(), isWatchingAd = false } = {}) {
      const wall = now.getTime();
      const date = Math.floor((wall - now.getTimezoneOffset() * MINUTE) / DAY);
      return eventsOf(ask({ follow_clock: { clock: { steady: wall, wall, date }, is_watching_ad: isWatchingAd } }));
    },
    apply(command) {
      const refused = check(command);
      if (refused) return { events: eventsOf(ask({ advance_to: 0 })), refused };
      return { events: eventsOf(ask<{ events: Timed[] }>({ apply: command }).events) };
    },
    check,
    state: () => ask("state"),
    save: () => ask("save"),
    hash: () => ask("hash"),
    free() {
      if (!isFreed) ask("free");
      isFreed = true;
    },
  };
}

function byKind(variant: unknown): { kind: string; data?: unknown } {
  if (typeof variant === "string") return { kind: variant };
  const named = variant as Record<string, unknown>;
  const kind = Object.keys(named).join();
  return { kind, data: named[kind] };
}

/** A number that JavaScript has rounded would name another row, or make another game. */
function assertExact(value: unknown): void {
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new RulesError("misuse", `${value} is not a whole number below 2^53`);
  }
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value as object)) assertExact((value as Record<string, unknown>)[key]);
}

function startText(start: Start): string {
  const { seed, save } = Object(start) as { seed?: unknown; save?: unknown };
  if (typeof save === "string") return JSON.stringify({ save });
  assertExact(seed);
  if (/^(0|[1-9]\d*)$/.test(String(seed))) return `{"seed":${seed}}`;
  throw new RulesError("misuse", "a game starts from { seed }, a whole number from 0, or { save }, a save's text");
}

async function instantiate(host: Host): Promise<Exports> {
  let made;
  try {
    made = await host.instantiate({});
  } catch (error) {
    if (error instanceof RulesError) throw error;
    const kind = Object(error).name === "CompileError" ? "damaged" : "missing";
    throw new RulesError(kind, `${WASM} cannot be loaded: ${wordsOf(error)}`, WASM);
  }
  const wasm = Object(Object(made).instance ?? made).exports as Exports | undefined;
  if (typeof wasm?.bistro_call === "function") return wasm;
  throw new RulesError("damaged", `instantiate gave no instance of Bistro's ${WASM}`, WASM);
}

/** The rules judge the files, so one that cannot be read is no error yet. */
async function readBundle(host: Host): Promise<ReadFile[]> {
  const read = async (path: string): Promise<ReadFile> => {
    let bytes;
    try {
      bytes = await host.read(path);
    } catch (error) {
      return { path, cause: wordsOf(error) };
    }
    if (ArrayBuffer.isView(bytes)) return { path, bytes };
    throw new RulesError("misuse", `read gave no Uint8Array for ${path}`, path);
  };
  const manifest = await read(MANIFEST);
  const text = decode(manifest.bytes ?? new Uint8Array(0)).replace(/\\\//g, "/");
  const listed = FILES.filter((path) => text.indexOf(`"${path}"`) >= 0);
  return [manifest].concat(await Promise.all(listed.map(read)));
}

/** WeChat's errors have their words in `errMsg`. */
function wordsOf(error: unknown): string {
  const { message, errMsg } = Object(error) as { message?: string; errMsg?: string };
  return message ?? errMsg ?? String(error);
}

function call<Reply>(wasm: Exports, request: string): Reply {
  put(wasm, encode(request));
  const at = wasm.bistro_call();
  const { buffer } = wasm.memory;
  const { ok, error } = JSON.parse(decode(new Uint8Array(buffer, at + 4, new DataView(buffer).getUint32(at, true))));
  if (error) throw new RulesError(error.kind, error.message, error.path);
  return ok;
}

function put(wasm: Exports, ...parts: Uint8Array[]): void {
  let at = wasm.bistro_input(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) {
    new Uint8Array(wasm.memory.buffer).set(part, at);
    at += part.length;
  }
}

/** UTF-8, since WeChat has no `TextEncoder`. */
function encode(text: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    const more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    if (more === 3) at++;
    bytes.push(more === 0 ? code : ((0xff80 >> more) & 0xff) | (code >> (6 * more)));
    for (let left = more - 1; left >= 0; left--) bytes.push(0x80 | ((code >> (6 * left)) & 0x3f));
  }
  return new Uint8Array(bytes);
}

/** Bytes that are not UTF-8 give other letters, and no error. */
function decode(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const codes: number[] = [];
    // A function takes only so many arguments.
    while (at < bytes.length && codes.length < 4096) {
      const first = bytes[at++] ?? 0;
      let more = first < 0xc0 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
      let code = more === 0 ? first : first & (0x3f >> more);
      for (; more > 0; more--) code = (code << 6) | ((bytes[at++] ?? 0) & 0x3f);
      codes.push(Math.min(code, 0x10ffff));
    }
    text += String.fromCodePoint(...codes);
  }
  return text;
}
