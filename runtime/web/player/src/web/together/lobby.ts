// The card on which people gather: the link, what to play, who has which seat, and the start.

import { button, make } from "./elements";
import type { FromClient, Invitation, Setup, State } from "./protocol";
import type { Words } from "./words";

/** A scenario that seats several people. */
export interface Choice {
  name: string;
  seats: { name: string; color: number[]; side: number }[];
}

export function setupOf(choices: Choice[], scenario: number): Setup {
  return { scenario, sides: choices[scenario]!.seats.map((seat) => seat.side) };
}

export function isHost({ people, seat }: State): boolean {
  return people[0]?.seat === seat;
}

export class Lobby {
  readonly node: HTMLElement;
  private readonly invitation = make("div", "invitation");
  private readonly seating = make("div", "seating");
  private readonly start = make("div", "start");

  constructor(
    private readonly words: Words,
    private readonly choices: Choice[],
    private readonly send: (message: FromClient) => void,
    leave: () => void,
  ) {
    const foot = make("footer", "", button("plain", leave, words.leave), this.start);
    const card = make("section", "card", make("h1", "", words.playTogether), this.invitation, this.seating, foot);
    this.node = make("div", "cover", card);
  }

  invite({ link, code }: Invitation): void {
    const { words } = this;
    const field = Object.assign(make("input", ""), { value: link, readOnly: true });
    field.setAttribute("aria-label", words.link);
    field.addEventListener("focus", () => field.select());
    const copy = () => {
      field.select();
      // The clipboard's own interface is only for HTTPS.
      if (document.execCommand("copy")) copier.textContent = words.copied;
    };
    const copier = button("plain", copy, words.copy);
    const hint = make("p", "", code.length > 0 ? words.share : words.shareHere);
    const text = make("div", "", hint, make("div", "link", field, copier));
    this.invitation.replaceChildren(...(code.length > 0 ? [pictureOf(code, words), text] : [text]));
  }

  show(state: State): void {
    const { words, choices, send } = this;
    const focused = document.activeElement?.id;
    const scenarios = choices.map((choice, index) => {
      const node = button("choice", () => send({ choose: setupOf(choices, index) }), choice.name);
      node.setAttribute("aria-pressed", String(index === state.setup.scenario));
      return Object.assign(node, { id: `choice-${index}`, disabled: choice.seats.length < state.people.length });
    });
    const chosen = choices[state.setup.scenario] ?? choices[0]!;
    const sides = new Map<number, HTMLElement>();
    chosen.seats.forEach(({ side }, seat) => {
      sides.set(side, sides.get(side) ?? make("div", "")).get(side)!.append(this.seat(state, chosen, seat));
    });
    this.seating.replaceChildren(
      isHost(state) && choices.length > 1 ? make("div", "choices", ...scenarios) : make("h2", "", chosen.name),
      make("div", "sides", ...sides.values()),
    );
    const start = Object.assign(button("", () => send("start"), words.start), { id: "start" });
    this.start.replaceChildren(isHost(state) ? start : make("p", "", words.waiting));
    if (focused) document.getElementById(focused)?.focus();
  }

  private seat(state: State, choice: Choice, seat: number): HTMLElement {
    const { words } = this;
    const { name, color } = choice.seats[seat]!;
    const person = state.people.find((it) => it.seat === seat);
    const who = person && (seat === state.seat ? words.you : words.person(person === state.people[0], person.is_here));
    const lines = [make("small", "", name), " ", make("b", "", who ?? words.computer)];
    const node = person
      ? make("p", `seat ${seat === state.seat ? "own" : ""}`, ...lines)
      : button("seat", () => this.send({ sit: seat }), ...lines, " ", make("small", "hint", words.sit));
    node.id = `seat-${seat}`;
    node.style.setProperty("--seat", `rgb(${color.slice(0, 3).join()})`);
    return node;
  }
}

function pictureOf(code: string[], words: Words): HTMLElement {
  const canvas = Object.assign(make("canvas", ""), { width: code.length, height: code.length });
  const context = canvas.getContext("2d")!;
  code.forEach((row, y) => [...row].forEach((square, x) => square === "#" && context.fillRect(x, y, 1, 1)));
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", words.code);
  return canvas;
}
