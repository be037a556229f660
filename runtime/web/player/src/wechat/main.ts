// The player as a WeChat mini game.

import type { Context, Platform } from "../platform";
import { Player } from "../player";
import type { Site } from "../site";
import { rewardedAds } from "./ads";
import { files, readSite } from "./files";
import { followInput } from "./input";
import { paintProgress, showMessage } from "./messages";
import { speaker } from "./speaker";

const MAX_RATIO = 3;

// The first canvas is the screen.
const canvas = wx.createCanvas();
const context = canvas.getContext("2d") as Context;
const isComputer = /^(windows|mac)$/.test(wx.getDeviceInfo().platform);
let title = "";

const platform: Platform = {
  context,
  files,
  speaker,
  storage: {
    address: "",
    // A key that is not there reads as an empty text.
    read: (key) => String(wx.getStorageSync(key)) || undefined,
    write: (key, text) => wx.setStorageSync(key, text),
  },
  createCanvas(width, height) {
    const picture = Object.assign(wx.createCanvas(), { width, height });
    return { picture, context: picture.getContext("2d") as Context };
  },
  now: () => Date.now(),
  nextFrame: (draw) => requestAnimationFrame(draw),
  showProgress(progress) {
    if (!progress) return;
    const { share, waitsFor } = progress;
    paintProgress(context, title, waitsFor ? player.words.loadingPackage(waitsFor) : player.words.loading, share);
  },
  showMessage: (_topic, message) => showMessage(message, player.words),
  restart: () => wx.restartMiniProgram({}),
};

const player = new Player(platform, [wx.getAppBaseInfo().language]);

function measure(): void {
  const { windowWidth: width, windowHeight: height, pixelRatio, safeArea } = wx.getWindowInfo();
  const ratio = Math.min(pixelRatio, MAX_RATIO);
  Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
  // Some phones report no safe area.
  const { left = 0, top = 0, right = width, bottom = height } = safeArea ?? {};
  // WeChat's own menu lies over the top right corner, which an upright game would reach.
  const menu = height > width && !isComputer ? wx.getMenuButtonBoundingClientRect().bottom : 0;
  const insets = [left, Math.max(top, menu), Math.max(width - right, 0), Math.max(height - bottom, 0)] as const;
  player.setViewport({ size: [width, height], insets: [...insets], ratio, has_touch: !isComputer });
}

function offerSharing(site: Site): void {
  wx.showShareMenu({ menus: ["shareAppMessage", "shareTimeline"] });
  wx.onShareAppMessage(() => ({ title: site.title }));
  // Only Android has it.
  wx.onShareTimeline?.(() => ({ title: site.title }));
}

async function start(): Promise<void> {
  measure();
  wx.onWindowResize(measure);
  wx.onHide(() => player.setVisible(false));
  wx.onShow(() => player.setVisible(true));
  followInput((input) => player.game?.input(input), isComputer);
  const site = await readSite();
  title = site.title;
  platform.showProgress({ share: 0 });
  if (site.ad_unit) platform.showAd = rewardedAds(site.ad_unit);
  offerSharing(site);
  await player.take(site);
}

start().catch((error: unknown) => player.fail(error));
