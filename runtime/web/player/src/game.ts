// A game on show: it runs frames, keeps the save, and stops when it is hidden or open elsewhere.

import { Failure, detailsOf } from "./failure";
import { Painter } from "./painter/painter";
import type { Message, Picture, Platform } from "./platform";
import type { Clock, Input, Loaded, Region, Rules, Viewport } from "./rules";
import { Saves } from "./saves";
import type { Site } from "./site";
import { Sounds } from "./sounds";
import { type Words, messageOf } from "./words";

/** The bits of a frame's first word. */
const [WANTS_SAVE, WANTS_AD, TOGGLES_SOUND, WAS_TAPPED, IS_OVER_BUTTON] = [1, 2, 4, 8, 16];
const [MINUTE, DAY] = [60_000, 86_400_000];

export class Game {
  /** Whether its content has anything that several people can play together. */
  hasMatches = false;
  private readonly painter: Painter;
  private readonly saves: Saves;
  private readonly sounds: Sounds;
  private state: "playing" | "elsewhere" | "stopped" = "stopped";
  private isVisible = false;
  private isFrameDue = false;
  private isInAd = false;
  private savingFails = false;

  constructor(
    private readonly platform: Platform,
    private readonly rules: Rules,
    private readonly words: Words,
    site: Site,
  ) {
    this.painter = new Painter(platform);
    this.saves = new Saves(platform.storage, site);
    this.sounds = new Sounds(platform, `${site.save_key}.muted`);
    if (platform.showAd) rules.tell("has_ads");
  }

  /** Takes the art and sounds of content that the rules have loaded. */
  setContent(site: Site, loaded: Loaded, pages: Picture[]): void {
    this.hasMatches = loaded.has_matches;
    this.painter.setPages(pages);
    this.platform.showMessage("sound");
    this.sounds.load(site, loaded.sounds).catch((error: unknown) => {
      this.platform.showMessage("sound", messageOf(error, this.words));
    });
    this.rules.tell({ muted: this.sounds.muted });
    this.tellIfGone(loaded.gone);
  }

  /** Goes on from the save, or starts a new game. */
  open(): void {
    this.platform.showMessage("game");
    this.platform.showMessage("save", this.begin());
    this.savingFails = false;
    this.setState("playing");
  }

  /** Shows a match instead, which neither reads the save nor writes it. */
  openMatch(): void {
    this.rules.together("open");
    this.setState("playing");
  }

  /** Gives `undefined` once the game has stopped for an error. */
  together<T>(request: unknown): T | undefined {
    return this.state === "stopped" ? undefined : this.guard(() => this.rules.together<T>(request));
  }

  setViewport(viewport: Viewport): void {
    this.guard(() => this.rules.tell({ window: viewport }));
  }

  setVisible(isVisible: boolean): void {
    if (this.isVisible && !isVisible && this.state === "playing") {
      // One more frame lets go of whatever is being steered, before that is saved.
      this.input("release");
      this.guard(() => this.frame());
      this.guard(() => this.save());
    }
    this.isVisible = isVisible;
    this.painter.forgetCanvases();
    this.checkOwner();
    this.setState(this.state);
  }

  /** For a key, gives whether a game can use it. */
  input(input: Input): boolean {
    return this.state === "playing" && this.guard(() => this.rules.tell(input)) === true;
  }

  regions(): Region[] {
    return this.state === "playing" ? this.rules.regions() : [];
  }

  /** Stops if another tab has taken the save over. */
  checkOwner(): void {
    if (this.state !== "playing" || !this.saves.isTaken()) return;
    this.input("release");
    this.setState("elsewhere");
    const remedy = { label: this.words.playHere, run: () => void this.guard(() => this.open()) };
    this.platform.showMessage("game", { text: this.words.openElsewhere, remedy });
  }

  /** Gives what the player must know about the save. */
  private begin(): Message | undefined {
    const { words } = this;
    const startNew = () => this.rules.open({ seed: Math.floor(Math.random() * 2 ** 53) }, this.clock());
    let save;
    try {
      save = this.saves.open();
    } catch {
      startNew();
      return { text: words.storageForbidden };
    }
    try {
      this.tellIfGone(save === undefined ? startNew() : this.rules.open({ save }, this.clock()));
      return undefined;
    } catch (error) {
      if (save === undefined || !(error instanceof Failure)) throw error;
      startNew();
      if (error.kind === "newer") {
        this.saves.leaveAlone();
        return { text: words.saveNewer };
      }
      const key = this.saves.setAside(save);
      const details = detailsOf(error);
      return key ? { text: words.saveSetAside, details: `${key}\n${details}` } : { text: words.saveLeftAlone, details };
    }
  }

  private tellIfGone(count: number): void {
    if (count > 0) this.platform.showMessage("changes", { text: this.words.contentGone });
  }

  private setState(state: Game["state"]): void {
    this.state = state;
    this.sounds.setActive(this.isRunning() && !this.isInAd);
    this.askForFrame();
  }

  private isRunning(): boolean {
    return this.state === "playing" && this.isVisible;
  }

  private askForFrame(): void {
    if (this.isFrameDue || !this.isRunning()) return;
    this.isFrameDue = true;
    this.platform.nextFrame(() => {
      this.isFrameDue = false;
      if (this.isRunning()) this.guard(() => this.frame());
      this.askForFrame();
    });
  }

  private frame(): void {
    const frame = this.rules.frame(this.clock());
    const [flags, cues, end] = [frame[0]!, frame[1]!, 3 + frame[2]!];
    this.painter.paint(frame.subarray(3, end), frame.subarray(end));
    this.sounds.play(cues);
    if (flags & TOGGLES_SOUND) {
      this.sounds.toggle();
      this.rules.tell({ muted: this.sounds.muted });
    }
    if (flags & WANTS_SAVE) this.save();
    if (flags & WANTS_AD) void this.showAd();
    this.platform.afterFrame?.({ wasTapped: !!(flags & WAS_TAPPED), isOverButton: !!(flags & IS_OVER_BUTTON) });
  }

  /** Of a run of failures, only the first interrupts the player. */
  private save(): void {
    if (this.state !== "playing" || !this.saves.isOpen) return;
    const written = this.saves.write(this.rules.save());
    if (written === "taken") return this.checkOwner();
    if (this.savingFails === (written === "full")) return;
    this.savingFails = written === "full";
    this.platform.showMessage("save", this.savingFails ? { text: this.words.storageFull } : undefined);
  }

  private async showAd(): Promise<void> {
    let wasWatched = false;
    this.isInAd = true;
    this.sounds.setActive(false);
    try {
      wasWatched = (await this.platform.showAd?.()) ?? false;
    } catch (error) {
      this.platform.showMessage("ad", { text: this.words.adFailed, details: detailsOf(error) });
    }
    this.isInAd = false;
    this.setState(this.state);
    this.guard(() => this.rules.tell({ ad_ended: wasWatched }));
  }

  private clock(): Clock {
    const now = new Date();
    const wall = now.getTime();
    return { steady: this.platform.now(), wall, date: Math.floor((wall - now.getTimezoneOffset() * MINUTE) / DAY) };
  }

  /** After an error the rules' state cannot be trusted, so it is never saved. */
  private guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.setState("stopped");
      const remedy = { label: this.words.tryAgain, run: () => this.platform.restart() };
      this.platform.showMessage("game", { ...messageOf(error, this.words), remedy });
      return undefined;
    }
  }
}
