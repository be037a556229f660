// Keeps the key to a seat: for this tab across a reload, and for this browser if the tab is closed.

/** Each holds one match's, so nothing piles up. */
const [KEY, SEAT] = ["bistro.match.key", "bistro.match.seat"];

/** With storage forbidden, a key still outlasts a dropped link. */
let own: string | null = null;

function unlessForbidden<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A key of another match opens nothing in this one. */
export function credentials(): { key: string | null; other_key: string | null; seat: number | null } {
  const seat = unlessForbidden(() => sessionStorage.getItem(SEAT));
  return {
    key: own ?? unlessForbidden(() => sessionStorage.getItem(KEY)),
    other_key: unlessForbidden(() => localStorage.getItem(KEY)),
    seat: seat === null ? null : Number(seat),
  };
}

export function keepKey(key: string): void {
  own = key;
  unlessForbidden(() => sessionStorage.setItem(KEY, key));
  unlessForbidden(() => sessionStorage.removeItem(SEAT));
  unlessForbidden(() => localStorage.setItem(KEY, key));
}

/** The seat to ask for in the next match. */
export function keepSeat(seat: number): void {
  unlessForbidden(() => sessionStorage.setItem(SEAT, String(seat)));
}
