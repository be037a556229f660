// Loads a site's game and starts it, and then brings each changed site to the running game.

import { closeReplaced, download, nothingDownloaded, pagesOf } from "./downloads";
import { Game } from "./game";
import type { Platform } from "./platform";
import { Rules, type Viewport } from "./rules";
import { type Site, pickLanguage } from "./site";
import { type Words, messageOf, wordsIn } from "./words";

export class Player {
  /** Once it has loaded. */
  game?: Game;
  language: string;
  private running?: { rules: Rules; site: Site };
  private downloaded = nothingDownloaded();
  private waiting?: Site;
  private isLoading = false;
  private viewport?: Viewport;
  private isVisible = true;

  /** `preferred` are the player's languages, the best first. */
  constructor(
    private readonly platform: Platform,
    private readonly preferred: readonly string[],
  ) {
    this.language = pickLanguage(preferred);
  }

  get words(): Words {
    return wordsIn(this.language);
  }

  setViewport(viewport: Viewport): void {
    this.viewport = viewport;
    this.game?.setViewport(viewport);
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.game?.setVisible(isVisible);
  }

  /** Of the sites that come while one is loading, only the last is loaded. */
  async take(site: Site): Promise<void> {
    this.waiting = site;
    if (this.isLoading) return;
    this.isLoading = true;
    for (let next; (next = this.waiting); ) {
      this.waiting = undefined;
      try {
        await this.load(next);
      } catch (error) {
        if (!this.waiting) this.fail(error);
      }
    }
    this.isLoading = false;
  }

  /** A game that is running goes on with what it has. */
  fail(error: unknown): void {
    const message = messageOf(error, this.words);
    if (this.game) return this.platform.showMessage("connection", message);
    const remedy = { label: this.words.tryAgain, run: () => this.platform.restart() };
    this.platform.showProgress();
    this.platform.showMessage("game", { ...message, remedy });
  }

  private async load(site: Site): Promise<void> {
    const { platform, running } = this;
    const isAnother = running && (running.site.rules !== site.rules || running.site.save_key !== site.save_key);
    if (isAnother) return platform.restart();
    this.language = pickLanguage(this.preferred, site.languages);
    let showsProgress = !running;
    const [rules, downloaded] = await Promise.all([
      running?.rules ?? platform.files.rules(site.rules).then((exports) => new Rules(exports)),
      download(platform.files, site, this.language, this.downloaded, (progress) => {
        if (showsProgress) platform.showProgress(progress);
      }),
    ]).finally(() => (showsProgress = false));

    const loaded = rules.load(downloaded.data, this.language);
    const game = this.game ?? new Game(platform, rules, this.words, site);
    game.setContent(site, loaded, pagesOf(downloaded, loaded.pages));
    closeReplaced(this.downloaded, downloaded);
    this.downloaded = downloaded;
    if (running) return;
    if (site.is_match) game.openMatch();
    else game.open();
    [this.game, this.running] = [game, { rules, site }];
    if (this.viewport) game.setViewport(this.viewport);
    game.setVisible(this.isVisible);
    platform.showProgress();
  }
}
