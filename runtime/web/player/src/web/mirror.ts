// Lays an unseen, labelled element over each region, for screen readers, the keyboard and tests.

import type { Player } from "../player";
import type { Region } from "../rules";
import { element, stage } from "./page";

/** Milliseconds between updates. A pointer never waits for one, since the rules find what it hits. */
const INTERVAL = 200;
/** For this long after a tap every frame is followed, since the tap may have set a panel sliding. */
const SLIDE = 500;
/** A click this soon after a pointer came up is that pointer's, which the game has had. */
const CLICK_DELAY = 500;

export class Mirror {
  private readonly parent = element("#regions");
  private readonly shown = new Map<string, { node: HTMLElement; place: string }>();
  private dueAt = 0;
  private slidesUntil = 0;
  private pointerUpAt = -Infinity;

  constructor(private readonly player: Player) {
    stage.addEventListener("pointerup", (event) => (this.pointerUpAt = event.timeStamp));
  }

  /** Call it after each frame. */
  follow(wasTapped: boolean): void {
    const now = performance.now();
    if (now >= this.dueAt) {
      this.dueAt = now + INTERVAL;
      this.update(this.player.game?.regions() ?? []);
    }
    if (wasTapped) this.slidesUntil = now + SLIDE;
    if (now < this.slidesUntil) this.dueAt = 0;
  }

  private update(regions: Region[]): void {
    const ids = new Set(regions.map((region) => region.id));
    for (const [id, { node }] of this.shown) {
      if (ids.has(id)) continue;
      node.remove();
      this.shown.delete(id);
    }
    let previous: HTMLElement | undefined;
    for (const region of regions) {
      if (!ids.delete(region.id)) continue;
      const entry = this.shown.get(region.id) ?? { node: this.create(region), place: "" };
      const { node } = entry;
      this.shown.set(region.id, entry);
      const [left, top, width, height] = region.rect;
      const place = `transform:translate(${left}px,${top}px);width:${width}px;height:${height}px`;
      if (place !== entry.place) node.style.cssText = entry.place = place;
      if (node.textContent !== region.label) node.textContent = region.label;
      const next = previous ? previous.nextSibling : this.parent.firstChild;
      // Moving an element takes the focus from it.
      if (node !== next && node !== document.activeElement) this.parent.insertBefore(node, next);
      previous = node;
    }
  }

  private create({ id, is_button }: Region): HTMLElement {
    const node = document.createElement(is_button ? "button" : "p");
    node.addEventListener("focus", () => this.player.game?.input({ focus: id }));
    node.addEventListener("blur", () => this.player.game?.input({ focus: null }));
    node.addEventListener("click", (event) => {
      const hasNoPointer = (event as MouseEvent).detail === 0 || event.timeStamp - this.pointerUpAt > CLICK_DELAY;
      if (hasNoPointer) this.player.game?.input({ tap: id });
    });
    return node;
  }
}
