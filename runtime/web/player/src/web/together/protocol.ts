// As much of the relay's messages as the page itself reads. `bistro_engine::protocol` has them all.

export interface Invitation {
  link: string;
  code: string[];
}

export interface Setup {
  scenario: number;
  sides: number[];
}

export interface Person {
  seat: number;
  is_here: boolean;
}

export interface Difference {
  second: number;
  seats: number[];
  recordings: ("awaited" | "failed" | { at: string })[];
}

export interface State {
  setup: Setup;
  seat: number;
  people: Person[];
  starts_in: number | null;
  difference: Difference | null;
}

export type Reason = "malformed" | "other_seat" | "too_much" | "full" | "replaced" | "gone";

export type FromRelay =
  | "busy"
  | { welcome?: { key: string; invitation: Invitation }; state?: State; match?: string; dropped?: Reason };

export type FromClient =
  | { join: { key: string | null; other_key: string | null; seat: number | null; from: number } }
  | { choose: Setup }
  | { sit: number }
  | "start"
  | "again"
  | "leave";

/** `path` is from the page's own address. */
export function openSocket(path: string): WebSocket {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}
