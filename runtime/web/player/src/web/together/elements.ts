// Makes elements, whose words are always text and never markup.

import type { Game } from "../../game";

type Child = Node | string | false | undefined;

/** How wide a corner must be for a button's label to go beside its icon, and under it. */
const [BESIDE, UNDER] = [140, 64];
const ICONS = {
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.4a3.5 3.5 0 0 1 0 6.4M18 14.6a6 6 0 0 1 3.5 5.4",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
};

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: Child[]) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.filter((child): child is Node | string => !!child));
  return node;
}

export function button(className: string, press: () => void, ...children: Child[]): HTMLButtonElement {
  const node = make("button", className, ...children);
  node.addEventListener("click", press);
  return node;
}

/** Adds a button at the window's top right, which the game is kept clear of, and no message covers. */
export function cornerButton(game: Game, icon: keyof typeof ICONS, label: string, press: () => void): HTMLElement {
  const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  picture!.setAttribute("viewBox", "0 0 24 24");
  picture!.appendChild(path!).setAttribute("d", ICONS[icon]);
  const node = button(`corner ${icon}`, press, picture, make("span", "", label));
  node.title = label;
  node.setAttribute("aria-label", label);
  const fit = () => {
    const width = game.together<number>("corner") ?? 0;
    node.classList.toggle("stacked", width < BESIDE);
    node.classList.toggle("bare", width < UNDER);
    node.style.maxWidth = `${width}px`;
  };
  fit();
  addEventListener("resize", fit);
  document.body.append(make("div", "together", node));
  return node;
}
