// What the player needs of a browser or of WeChat.

import type { Exports } from "./rules";
import type { SiteFile } from "./site";

export interface Platform {
  readonly context: Context;
  readonly files: Files;
  readonly storage: Storage;
  readonly speaker: Speaker;
  /** A canvas that is not shown. */
  createCanvas(width: number, height: number): { picture: Picture; context: Context };
  /** Milliseconds from any fixed moment. */
  now(): number;
  nextFrame(draw: () => void): void;
  /** From 0 to 1, with the sub-package that is awaited. `undefined` once the game shows. */
  showProgress(progress?: { share: number; waitsFor?: string }): void;
  /** Replaces the message on this topic, or takes it away. */
  showMessage(topic: Topic, message?: Message): void;
  /** Starts the program again. */
  restart(): void;
  /** Shows a rewarded advertisement, and gives whether it was watched to its end. */
  showAd?(): Promise<boolean>;
  afterFrame?(frame: { wasTapped: boolean; isOverButton: boolean }): void;
}

/** Each rejects with a `Failure` if it can tell what went wrong. */
export interface Files {
  rules(url: string): Promise<Exports>;
  bytes(file: SiteFile, progress: (bytes: number) => void): Promise<Uint8Array>;
  picture(file: SiteFile, progress: (bytes: number) => void): Promise<Picture>;
  loadPackage?(name: string, progress: (share: number) => void): Promise<void>;
}

/** Both throw if storage is forbidden, and `write` if it is full. */
export interface Storage {
  /** Tells this site from others that have the same storage. */
  readonly address: string;
  read(key: string): string | undefined;
  write(key: string, text: string): void;
}

export interface Speaker {
  /** An effect's or the music's file. */
  load(file: SiteFile, isMusic: boolean): Promise<Sound>;
}

export interface Sound {
  /** An effect plays once. Music loops, from where it was paused, as soon as it is allowed to. */
  play(): void;
  pause(): void;
  close(): void;
}

export type Topic = "game" | "save" | "changes" | "sound" | "ad" | "connection" | "problems" | "match";

export interface Message {
  text: string;
  /** Lines for a designer or a programmer. */
  details?: string;
  /** With this the game has stopped, and this is the way on. */
  remedy?: { label: string; run(): void };
}

/** An image or a canvas. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  close?(): void;
}

export interface Pixels {
  readonly data: Uint8ClampedArray;
}

/** As much of a 2D canvas as the player uses. WeChat's types do not describe one. */
export interface Context {
  readonly canvas: Picture;
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  shadowBlur: number;
  shadowColor: string;
  shadowOffsetX: number;
  save(): void;
  restore(): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  /** Only later browsers have it. */
  roundRect?(x: number, y: number, width: number, height: number, radius: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  ellipse(x: number, y: number, across: number, down: number, turn: number, from: number, to: number): void;
  clip(): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
  drawImage(picture: unknown, ...boxes: [...Box, ...Box]): void;
  getImageData(...box: Box): Pixels;
  putImageData(pixels: Pixels, x: number, y: number): void;
}

export type Box = [left: number, top: number, width: number, height: number];
