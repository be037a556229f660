// A match's socket, which connects again when it closes or falls silent.

import { type FromClient, type FromRelay, openSocket } from "./protocol";

/** In milliseconds. The relay speaks twice a second. */
const [MIN_WAIT, MAX_WAIT, MAX_SILENCE] = [250, 2000, 4000];

export interface Listener {
  opened(): void;
  heard(message: FromRelay): void;
  lost(): void;
  /** The server answers, and no longer has the match. */
  gone(): void;
}

export class Link {
  private socket?: WebSocket;
  private timer?: number;
  private wait = MIN_WAIT;

  constructor(private readonly listener: Listener) {}

  connect(): void {
    this.close();
    const socket = (this.socket = openSocket("live"));
    const whileCurrent = (handle: (event: Event) => void) => (event: Event) => socket === this.socket && handle(event);
    const hear = (event: Event) => {
      this.wait = MIN_WAIT;
      this.expect();
      this.listener.heard(JSON.parse((event as MessageEvent<string>).data) as FromRelay);
    };
    socket.addEventListener("open", whileCurrent(() => this.listener.opened()));
    socket.addEventListener("message", whileCurrent(hear));
    socket.addEventListener("close", whileCurrent(() => this.retry()));
    this.expect();
  }

  /** What is said while it is down is lost. */
  send(message: FromClient): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = undefined;
  }

  private expect(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), MAX_SILENCE);
  }

  private retry(): void {
    this.close();
    this.listener.lost();
    this.timer = setTimeout(() => this.connect(), this.wait);
    this.wait = Math.min(this.wait * 2, MAX_WAIT);
    // A socket does not say why it was refused, and this does.
    const judge = ({ status }: Response) => [403, 404].includes(status) && this.listener.gone();
    fetch("player.json", { method: "HEAD", cache: "no-store" }).then(judge, () => {});
  }
}
