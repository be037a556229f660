// The page of a match. It carries messages between the relay and the rules, and shows how things stand.

import type { Game } from "../../game";
import type { Platform } from "../../platform";
import { button, cornerButton, make } from "./elements";
import { Link } from "./link";
import { type Choice, Lobby, isHost, setupOf } from "./lobby";
import type { Difference, FromClient, FromRelay, Reason, State } from "./protocol";
import { credentials, keepKey, keepSeat } from "./seat-keys";
import type { Words } from "./words";

type Stage = "lobby" | "playing" | { countdown?: number; catching_up?: number; over?: string };

/** In milliseconds: between polls when no frame comes, of catching up at a stretch, and for a notice. */
const [POLL_INTERVAL, STRETCH, NOTICE_TIME] = [100, 30, 4000];

export class Match {
  private readonly choices: Choice[];
  private readonly link: Link;
  private readonly lobby: Lobby;
  private readonly corner: HTMLElement;
  private readonly banner = make("div", "banner");
  private state?: State;
  private stage: Stage = "lobby";
  private connection: "joining" | "up" | "lost" | "ended" = "joining";
  private notice = { text: "", until: 0 };
  private isCatchingUp = false;
  /** What the banner and the card of a difference were last made from. */
  private shown = { banner: "", difference: "null" };

  constructor(
    private readonly game: Game,
    private readonly platform: Platform,
    private readonly words: Words,
  ) {
    this.choices = game.together<Choice[]>("choices") ?? [];
    this.link = new Link({
      opened: () => this.link.send({ join: { ...credentials(), from: this.ask<number>("connected") ?? 0 } }),
      heard: (message) => this.hear(message),
      lost: () => (this.connection = "lost"),
      gone: () => this.end("gone"),
    });
    this.lobby = new Lobby(words, this.choices, (message) => this.link.send(message), () => this.leave());
    this.corner = cornerButton(game, "leave", words.leave, () => this.leave());
    this.banner.setAttribute("role", "status");
    document.querySelector("#messages")!.before(make("div", "together", this.lobby.node, this.banner));
    setInterval(() => this.poll(), POLL_INTERVAL);
    document.addEventListener("visibilitychange", () => this.poll());
    this.link.connect();
    this.poll();
  }

  /** Call it after each frame, so that a command is sent at once. */
  poll(): void {
    const request = { poll: { now: this.platform.now(), is_visible: !document.hidden } };
    const polled = this.connection === "up" && this.ask<{ send: FromClient[]; stage: Stage }>(request);
    if (polled) {
      polled.send.forEach((message) => this.link.send(message));
      this.stage = polled.stage;
      if (typeof this.stage === "object" && this.stage.catching_up !== undefined) this.catchUp();
    }
    this.lobby.node.hidden = this.stage !== "lobby" || !this.state || this.connection === "ended";
    this.corner.hidden = !this.lobby.node.hidden;
    this.showBanner();
  }

  private ask<T>(request: unknown): T | undefined {
    return this.game.together<T>({ client: request });
  }

  /** In stretches, between which the page draws and takes input. */
  private catchUp(): void {
    if (this.isCatchingUp || document.hidden) return;
    this.isCatchingUp = true;
    setTimeout(() => {
      const end = this.platform.now() + STRETCH;
      while (this.ask("catch_up") && this.platform.now() < end);
      this.isCatchingUp = false;
      this.poll();
    });
  }

  private hear(message: FromRelay): void {
    if (message === "busy") return this.platform.showMessage("connection", { text: this.words.busy });
    const { welcome, state, match, dropped } = message;
    this.ask({ hear: { message, now: this.platform.now() } });
    if (welcome) {
      keepKey(welcome.key);
      this.lobby.invite(welcome.invitation);
    }
    if (state) this.follow(state);
    if (dropped) this.end(dropped);
    // A hidden tab's timers may run only once a minute.
    if (document.hidden) this.poll();
    if (match && this.state) {
      keepSeat(this.state.seat);
      this.goTo(`../${match}/`);
    }
  }

  private follow(state: State): void {
    const before = this.state;
    [this.state, this.connection] = [state, "up"];
    const choice = this.choices[state.setup.scenario];
    if (state.starts_in === null) {
      const isChosen = choice && `${setupOf(this.choices, state.setup.scenario).sides}` === `${state.setup.sides}`;
      if (isHost(state) && !isChosen) this.link.send({ choose: setupOf(this.choices, 0) });
      return this.lobby.show(state);
    }
    for (const { seat, is_here } of before ? state.people : []) {
      const wasHere = before?.people.some((it) => it.seat === seat && it.is_here);
      if (seat === state.seat || is_here === wasHere) continue;
      const text = (is_here ? this.words.returned : this.words.left)(choice?.seats[seat]?.name ?? "");
      this.notice = { text, until: this.platform.now() + NOTICE_TIME };
    }
    if (state.difference) this.showDifference(state.difference, state.seat);
  }

  private showBanner(): void {
    const { words, stage, connection } = this;
    const { countdown, catching_up, over } = typeof stage === "object" ? stage : ({} as Exclude<Stage, string>);
    const ownSeat = this.state && this.choices[this.state.setup.scenario]?.seats[this.state.seat];
    const notice = this.platform.now() < this.notice.until && this.notice.text;
    const key = JSON.stringify([stage, connection, notice, !this.state?.difference]);
    if (key === this.shown.banner) return;
    this.shown.banner = key;
    const show = (kind: string, ...parts: (Node | string)[]) => {
      this.banner.className = `banner ${kind}`;
      this.banner.replaceChildren(...parts);
    };
    if (connection === "ended" || this.state?.difference) show("");
    else if (connection !== "up") show("busy", connection === "lost" ? words.reconnecting : words.joining);
    else if (over) {
      const text = make("span", "", words.over, " ", make("small", "", words.hash(over)));
      show("over", text, button("", () => this.link.send("again"), words.again));
    } else if (catching_up !== undefined) show("busy", words.catchingUp(catching_up));
    else if (countdown) show("countdown", make("b", "", `${countdown}`), " ", words.youAre(ownSeat?.name ?? ""));
    else if (notice) show("", notice);
    else show("");
  }

  private showDifference(difference: Difference, seat: number): void {
    const { words } = this;
    if (this.shown.difference === (this.shown.difference = JSON.stringify(difference))) return;
    const files = difference.recordings.map((kept) => (typeof kept === "object" ? kept.at : undefined));
    const differs = words.differs(difference.second);
    const isSending = difference.recordings[difference.seats.indexOf(seat)] === "awaited";
    const remedy = isSending ? undefined : { label: words.again, run: () => this.link.send("again") };
    const isAwaited = difference.recordings.includes("awaited");
    const message = files.every(Boolean)
      ? { text: `${differs}\n${words.kept}`, details: `bistro replay ${files.join(" ")}`, remedy }
      : { text: `${differs}\n${isAwaited ? words.sending : words.notKept}`, remedy };
    this.platform.showMessage("match", message);
  }

  private end(reason: Reason): void {
    const { words } = this;
    this.link.close();
    this.connection = "ended";
    const isFinal = reason === "full" || reason === "gone" || reason === "too_much";
    const remedy = isFinal
      ? { label: words.playAlone, run: () => this.leave() }
      : { label: words.comeBack, run: () => this.platform.restart() };
    this.platform.showMessage("match", { text: words.dropped[reason], remedy });
  }

  private leave(): void {
    this.link.send("leave");
    this.goTo("../../");
  }

  private goTo(path: string): void {
    this.link.close();
    // The browser's Back button may bring this very page back, with its socket closed.
    addEventListener("pageshow", () => this.platform.restart());
    location.assign(path + location.search);
  }
}
