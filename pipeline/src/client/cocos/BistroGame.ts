// Runs the game in Cocos Creator 3. Written by `bistro build --typescript --cocos`: do not edit.

import { Asset, Component, Game as Engine, _decorator, error as logError, game as engine, sys } from "cc";
import { BistroAtlases } from "./BistroAtlases";
import { BistroFiles } from "./BistroFiles";
import { RulesError, loadRules } from "./game";
import type { Applied, Command, Game, GameEvent, Rules } from "./game";

const { ccclass, property } = _decorator;

/** In milliseconds. */
const [SAVE_EVERY, SAVE_AFTER_A_COMMAND] = [10_000, 500];

export interface Loaded {
  game: Game;
  atlases: BistroAtlases;
  files: BistroFiles;
}

/** Loads the rules and the atlases, keeps the game on the clock, saves it, and hands out its events. */
@ccclass("BistroGame")
export class BistroGame extends Component {
  /** The node's event for each `GameEvent`, whatever its kind. */
  static readonly EVENT = "bistro-event";
  /** The node's event for an error in loading, or in reading or writing the save. */
  static readonly PROBLEM = "bistro-problem";

  @property({ type: Asset, tooltip: "rules.wasm" })
  wasm: Asset | null = null;

  /** An address, or an asset bundle's name and a folder in it. */
  @property({ tooltip: "resources/bistro, https://…" })
  bundle = "resources/bistro";

  /** The save's key in `sys.localStorage`. If it is blank, nothing is read or saved. */
  @property
  saveKey = "bistro.save";

  /** Set it while an advertisement is on show, so that its time is not paid for as an absence. */
  isWatchingAd = false;

  private loading: Promise<Loaded> | null = null;
  private loaded: Loaded | null = null;
  private maySave = false;
  /** The save's owner and its text, as this tab last saw them. */
  private seen: Array<string | null> = [];
  private saveDue = 0;
  private savingFails = false;
  private readonly waiting: GameEvent[] = [];
  private isHandingOut = false;

  /** `null` until it has loaded. Give it commands through `apply`, so that listeners hear of them. */
  get game(): Game | null {
    return this.loaded?.game ?? null;
  }

  /** Loading starts by itself, and happens once. After a failure, this tries again. */
  load(): Promise<Loaded> {
    if (this.loading) return this.loading;
    const loading = this.loadAll();
    loading.catch((error) => {
      this.loading = null;
      this.report(error);
    });
    return (this.loading = loading);
  }

  /** Listens for one kind of event, and gives a function that stops listening. */
  on<Kind extends GameEvent["kind"]>(kind: Kind, listener: (event: GameEvent & { kind: Kind }) => void): () => void {
    const { node } = this;
    node.on(`${BistroGame.EVENT}-${kind}`, listener);
    return () => void (node.isValid && node.off(`${BistroGame.EVENT}-${kind}`, listener));
  }

  apply(command: Command): Applied {
    if (!this.game) throw new RulesError("misuse", "the game has not loaded");
    const applied = this.game.apply(command);
    // Steering gives no event, and is too frequent to wait for storage.
    if (applied.events.length > 0) this.saveDue = Math.min(this.saveDue, Date.now() + SAVE_AFTER_A_COMMAND);
    this.handOut(applied.events);
    return applied;
  }

  /** Saves now. It also does so as it goes, when it is hidden and when it is disabled. */
  save(): void {
    this.saveDue = Date.now() + SAVE_EVERY;
    if (!this.game || !this.maySave) return;
    try {
      if (this.stored().some((text, at) => text && text !== this.seen[at])) {
        this.maySave = false;
        return this.report(new RulesError("elsewhere", "the game is now open in another tab, and is no longer saved here"));
      }
      sys.localStorage.setItem(this.saveKey, this.game.save());
      this.seen = this.stored();
      this.savingFails = false;
    } catch (error) {
      if (!this.savingFails) this.report(error);
      this.savingFails = true;
    }
  }

  protected onEnable(): void {
    engine.on(Engine.EVENT_HIDE, this.save, this);
  }

  protected start(): void {
    void this.load();
  }

  protected update(): void {
    if (!this.game) return;
    this.handOut(this.game.followClock({ isWatchingAd: this.isWatchingAd }));
    if (Date.now() >= this.saveDue) this.save();
  }

  protected onDisable(): void {
    engine.off(Engine.EVENT_HIDE, this.save, this);
    this.save();
  }

  protected onDestroy(): void {
    this.loaded?.game.free();
    this.loaded?.atlases.destroy();
    this.loaded = null;
  }

  private async loadAll(): Promise<Loaded> {
    if (!this.wasm) throw new RulesError("misuse", "drag rules.wasm onto BistroGame's Wasm", "rules.wasm");
    const files = await BistroFiles.open(this.bundle, this.wasm);
    const rules = await loadRules(files);
    const atlases = await BistroAtlases.load(files);
    if (this.isValid) return (this.loaded = { game: this.begin(rules), atlases, files });
    atlases.destroy();
    throw new RulesError("misuse", "the component was destroyed while it was loading");
  }

  /** A save that cannot be used is never written over: it is copied aside, or nothing is saved. */
  private begin(rules: Rules): Game {
    let save: string | null = null;
    try {
      save = this.saveKey ? this.takeOver() : null;
      const game = save ? rules.start({ save }) : null;
      this.maySave = this.saveKey !== "";
      if (game) return game;
    } catch (error) {
      this.maySave = !!save && error instanceof RulesError && error.kind === "damaged" && this.setAside(save);
      this.report(error);
    }
    return rules.start({ seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) });
  }

  /** The tab that opened the save last owns it, and no other writes it. Gives its text. */
  private takeOver(): string | null {
    try {
      sys.localStorage.setItem(`${this.saveKey}.owner`, Math.random().toString(36).slice(2));
    } catch {
      // With storage full the owner stays as it was, and a changed save gives the other tab away.
    }
    this.seen = this.stored();
    return this.seen[1] ?? null;
  }

  private stored(): Array<string | null> {
    return [`${this.saveKey}.owner`, this.saveKey].map((key) => sys.localStorage.getItem(key));
  }

  private setAside(save: string): boolean {
    try {
      sys.localStorage.setItem(`${this.saveKey}.damaged.${Date.now()}`, save);
      return true;
    } catch {
      return false;
    }
  }

  /** A listener may give a command, whose events then wait their turn. */
  private handOut(events: GameEvent[]): void {
    for (const event of events) this.waiting.push(event);
    if (this.isHandingOut) return;
    this.isHandingOut = true;
    try {
      for (let event; (event = this.waiting.shift()); ) {
        this.node.emit(BistroGame.EVENT, event);
        this.node.emit(`${BistroGame.EVENT}-${event.kind}`, event);
      }
    } finally {
      this.isHandingOut = false;
    }
  }

  private report(error: unknown): void {
    if (!this.isValid) return;
    if (this.node.hasEventListener(BistroGame.PROBLEM)) this.node.emit(BistroGame.PROBLEM, error);
    else logError(error);
  }
}
