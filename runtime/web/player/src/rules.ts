// Calls `rules.wasm`. The crate in `../../exports` describes each request.

import { Failure, type FailureKind } from "./failure";
import { decode, encode } from "./utf8";

export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  bistro_input(length: number): number;
  bistro_file(pathLength: number): void;
  bistro_call(): number;
  bistro_frame(steady: number, wall: number, date: number): number;
}

export interface Clock {
  steady: number;
  wall: number;
  date: number;
}

export interface Viewport {
  size: [number, number];
  insets: [number, number, number, number];
  ratio: number;
  has_touch: boolean;
}

export type Phase = "down" | "move" | "up" | "cancel";

export type Input =
  | { pointer: { id: number; phase: Phase; at: [number, number]; is_mouse: boolean } }
  | { wheel: [x: number, y: number, across: number, down: number] }
  | { key: [code: string, isDown: boolean] }
  | { tap: string }
  | { focus: string | null }
  | "release";

export interface Region {
  id: string;
  is_button: boolean;
  label: string;
  rect: [left: number, top: number, width: number, height: number];
}

export interface Loaded {
  pages: string[];
  sounds: string[];
  gone: number;
  has_matches: boolean;
}

type Setting = { window: Viewport } | { muted: boolean | null } | { ad_ended: boolean } | "has_ads";
type Reply<T> = { ok: T } | { error: { kind: FailureKind; path?: string; message: string } };

export class Rules {
  constructor(private readonly exports: Exports) {}

  /** Makes content of these files. A game that is open goes on with it. */
  load(files: Map<string, Uint8Array>, language: string): Loaded {
    for (const [path, bytes] of files) {
      const name = encode(path);
      this.put(name, bytes);
      this.exports.bistro_file(name.length);
    }
    return this.call({ load_for_player: { language } });
  }

  /** Gives how many things the save names that the content no longer has. */
  open(start: { seed: number } | { save: string }, clock: Clock): number {
    return this.call({ open: { start, clock } });
  }

  /** For a key, gives whether a game can use it. */
  tell(news: Input | Setting): boolean {
    return this.call({ player: news }) === true;
  }

  regions(): Region[] {
    return this.call({ player: "regions" });
  }

  save(): string {
    return this.call({ player: "save" });
  }

  /** One of the requests for a game with seats. */
  together<T>(request: unknown): T {
    return this.call({ together: JSON.stringify(request) });
  }

  /** The words are good until the next call. */
  frame({ steady, wall, date }: Clock): Uint32Array {
    const { buffer, byteOffset, length } = this.result(this.exports.bistro_frame(steady, wall, date));
    return new Uint32Array(buffer, byteOffset, length / 4);
  }

  private call<T>(request: object): T {
    this.put(encode(JSON.stringify(request)));
    const reply = JSON.parse(decode(this.result(this.exports.bistro_call()))) as Reply<T>;
    if ("error" in reply) throw new Failure(reply.error.kind, reply.error.path, reply.error.message);
    return reply.ok;
  }

  private put(...parts: Uint8Array[]): void {
    let at = this.exports.bistro_input(parts.reduce((sum, part) => sum + part.length, 0));
    for (const part of parts) {
      new Uint8Array(this.exports.memory.buffer).set(part, at);
      at += part.length;
    }
  }

  private result(at: number): Uint8Array {
    const { buffer } = this.exports.memory;
    return new Uint8Array(buffer, at + 4, new DataView(buffer).getUint32(at, true));
  }
}
