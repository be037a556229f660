// Playing together through `bistro serve`: the way from the game into a match, and a match's own page.

import type { Game } from "../../game";
import type { Platform } from "../../platform";
import { cornerButton, make } from "./elements";
import { Match } from "./match";
import { type FromRelay, openSocket } from "./protocol";
import style from "./style.css";
import { type Words, wordsIn } from "./words";

export interface Page {
  game: Game;
  platform: Platform;
  language: string;
  isMatch: boolean;
}

/** Gives what is to be called after each frame. */
export function start({ game, platform, language, isMatch }: Page): () => void {
  const words = wordsIn(language);
  document.head.append(make("style", "", style));
  if (isMatch) {
    const match = new Match(game, platform, words);
    return () => match.poll();
  }
  if (location.hash === "#match-gone") {
    platform.showMessage("match", { text: words.dropped.gone });
    history.replaceState(null, "", location.pathname + location.search);
  }
  const offer = cornerButton(game, "people", words.playTogether, () => makeMatch(platform, words));
  return () => (offer.hidden = !game.hasMatches);
}

function makeMatch(platform: Platform, words: Words): void {
  const socket = openSocket("match/");
  let trouble: string | undefined = words.unreachable;
  socket.addEventListener("message", (event: MessageEvent<string>) => {
    const message = JSON.parse(event.data) as FromRelay;
    trouble = message === "busy" ? words.busy : undefined;
    if (message !== "busy") location.assign(`match/${message.match}/${location.search}`);
  });
  socket.addEventListener("close", () => platform.showMessage("match", trouble ? { text: trouble } : undefined));
}
