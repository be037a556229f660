// The player in a browser.

import type { Platform } from "../platform";
import { Player } from "../player";
import { hasContent, type Site } from "../site";
import { Failure, detailsOf } from "../failure";
import { files, readSite } from "./files";
import { followInput } from "./input";
import { followChanges } from "./live";
import { showMessage, showProgress } from "./messages";
import { Mirror } from "./mirror";
import { canvas, element, followViewport, stage } from "./page";
import { speaker } from "./speaker";
import type * as Together from "./together/main";

const TOGETHER_FILE = "./together.js";

let isPointing = false;
let together: Promise<void> | undefined;
let afterFrame: (() => void) | undefined;

const platform: Platform = {
  // An opaque one would smooth text in another way than a stamp does, and so flicker.
  context: canvas.getContext("2d")!,
  files,
  speaker,
  storage: {
    address: location.pathname.replace(/[^/]*$/, ""),
    read: (key) => localStorage.getItem(key) ?? undefined,
    write: (key, text) => localStorage.setItem(key, text),
  },
  createCanvas(width, height) {
    // It is not in the page, and without the page's language would set text in another typeface.
    const picture = Object.assign(document.createElement("canvas"), { width, height, lang: player.language });
    return { picture, context: picture.getContext("2d")! };
  },
  now: () => performance.now(),
  nextFrame: (draw) => requestAnimationFrame(draw),
  showProgress: (progress) => showProgress(progress?.share, player.words),
  showMessage: (topic, message) => showMessage(topic, message, player.words),
  restart: () => location.reload(),
  afterFrame({ wasTapped, isOverButton }) {
    if (isOverButton !== isPointing) stage.style.cursor = isOverButton ? "pointer" : "";
    isPointing = isOverButton;
    mirror.follow(wasTapped);
    afterFrame?.();
  },
};

const asked = new URLSearchParams(location.search).getAll("lang");
const player: Player = new Player(platform, [...asked, ...navigator.languages]);
const mirror = new Mirror(player);

async function take(site: Site): Promise<void> {
  document.title = element("#loading h1").textContent = site.title;
  showProblems(site.problems, hasContent(site));
  if (hasContent(site)) await player.take(site);
  document.documentElement.lang = player.language;
  if (player.game?.hasMatches && (site.live || site.is_match)) await (together ??= startTogether(site));
}

/** Its script is apart, so that a build and a game without seats do not carry it. */
async function startTogether(site: Site): Promise<void> {
  try {
    const script = (await import(TOGETHER_FILE)) as typeof Together;
    afterFrame = script.start({ game: player.game!, platform, language: player.language, isMatch: !!site.is_match });
  } catch (error) {
    player.fail(new Failure("offline", TOGETHER_FILE, detailsOf(error)));
  }
}

function showProblems(problems: string[] = [], hasGame = !!player.game): void {
  const text = hasGame ? player.words.problems : player.words.problemsOnly;
  platform.showMessage("problems", problems.length > 0 ? { text, details: problems.join("\n") } : undefined);
}

async function start(): Promise<void> {
  element("#no-script").remove();
  if (location.protocol === "file:") {
    platform.showProgress();
    return platform.showMessage("game", { text: player.words.fromDisk });
  }
  followViewport((viewport) => player.setViewport(viewport));
  followInput((input) => player.game?.input(input) ?? false);
  const followVisibility = () => player.setVisible(!document.hidden);
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  canvas.addEventListener("contextrestored", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("pagehide", () => player.setVisible(false));
  addEventListener("storage", () => player.game?.checkOwner());

  const site = await readSite();
  await take(site);
  if (!site.live) return;
  followChanges({
    site: (changed) => void take(changed),
    problems: showProblems,
    connected: (isUp) => platform.showMessage("connection", isUp ? undefined : { text: player.words.disconnected }),
  });
}

start().catch((error: unknown) => player.fail(error));
