// A project's save in storage. The tab that opened it last owns it, and no other writes it.

import type { Storage } from "./platform";
import type { Site } from "./site";

export type Written = "saved" | "full" | "taken";

export class Saves {
  /** The owner and the save as this tab last saw them. `undefined` if it is not to write. */
  private seen?: { owner?: string; text?: string };
  private readonly key: string;
  private readonly ownerKey: string;
  /** Holds the key that was last saved under at this address, if a new name would change that. */
  private readonly lastKey: string;

  constructor(
    private readonly storage: Storage,
    private readonly site: Site,
  ) {
    this.key = site.save_key;
    this.ownerKey = `${this.key}.owner`;
    this.lastKey = `${site.game}.last:${storage.address}`;
  }

  /** Takes the save over, and gives it if there is one. Throws if storage is forbidden. */
  open(): string | undefined {
    this.seen = undefined;
    // With storage full the owner stays as it was, and a changed save gives the other tab away.
    this.tryWrite(this.ownerKey, Math.random().toString(36).slice(2, 10));
    this.seen = { owner: this.storage.read(this.ownerKey), text: this.storage.read(this.key) };
    const earlier = this.storage.read(this.lastKey);
    return this.seen.text ?? (earlier ? this.storage.read(earlier) : undefined);
  }

  /** Whether this tab is to write it. */
  get isOpen(): boolean {
    return !!this.seen;
  }

  /** From now on the save is not written. */
  leaveAlone(): void {
    this.seen = undefined;
  }

  /** Copies a save that cannot be read, and gives the copy's key. Without room it is left alone. */
  setAside(text: string): string | undefined {
    const key = `${this.key}.unreadable.${Date.now()}`;
    if (this.tryWrite(key, text)) return key;
    this.leaveAlone();
    return undefined;
  }

  /** Whether another tab has opened or written the save since this one did. */
  isTaken(): boolean {
    if (!this.seen) return false;
    const [owner, text] = [this.storage.read(this.ownerKey), this.storage.read(this.key)];
    // Storage that has been cleared is nobody's.
    return (owner !== undefined && owner !== this.seen.owner) || (text !== undefined && text !== this.seen.text);
  }

  /** `undefined` if the save is being left alone. */
  write(text: string): Written | undefined {
    if (!this.seen) return undefined;
    try {
      if (this.isTaken()) return "taken";
      this.storage.write(this.key, text);
    } catch {
      return "full";
    }
    this.seen.text = text;
    const last = this.site.saves_by_name ? this.key : "";
    if (last !== (this.storage.read(this.lastKey) ?? "")) this.tryWrite(this.lastKey, last);
    return "saved";
  }

  private tryWrite(key: string, text: string): boolean {
    try {
      this.storage.write(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
