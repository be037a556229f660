// `player.json`, which a build writes beside the player: the game, and where its files are.

import { Failure, detailsOf } from "./failure";

export const SITE_FILE = "player.json";

export interface Site {
  game: string;
  title: string;
  save_key: string;
  /** Whether that key is made from the project's name, and so changes with it. */
  saves_by_name?: boolean;
  languages: string[];
  rules: string;
  /** By their paths in the bundle. */
  files: Record<string, SiteFile | undefined>;
  /** The path in the bundle of each cue's file, and of the `music`. */
  sounds?: Record<string, string | undefined>;
  ad_unit?: string;
  /** Whether `bistro serve` sends changes. */
  live?: boolean;
  /** Whether this is the page of one of its matches. */
  is_match?: boolean;
  problems?: string[];
}

export interface SiteFile {
  url: string;
  size: number;
  hash: string;
  package?: string;
}

export function parseSite(json: string): Site {
  try {
    const site = JSON.parse(json.replace(/^\ufeff/, "")) as Site;
    if (!site.problems && !(site.rules && site.files && site.save_key)) throw new Error("a key is missing");
    return site;
  } catch (error) {
    throw new Failure("damaged", SITE_FILE, detailsOf(error));
  }
}

/** Whether it has a game, which a project that has never been free of errors has not. */
export function hasContent(site: Site): boolean {
  return Object.keys(site.files ?? {}).length > 0;
}

/** The first of the player's languages that the project has, or else the project's first. */
export function pickLanguage(preferred: readonly string[], offered: readonly string[] = []): string {
  const choices = offered.length > 0 ? offered : ["en", "zh-CN"];
  for (const wanted of preferred.map(partsOf)) {
    const alike = choices.filter((code) => partsOf(code)[0] === wanted[0]);
    const found = alike.find((code) => partsOf(code).join() === wanted.join()) ?? alike[0];
    if (found) return found;
  }
  return choices[0]!;
}

export function isChinese(language: string): boolean {
  return partsOf(language)[0] === "zh";
}

function partsOf(language: string): string[] {
  return language.toLowerCase().split(/[-_]/);
}
