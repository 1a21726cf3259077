// Stars. A favourite that loses its star stays in its place, so that it can have it back.

import { inPlainWords } from "./messages.js";
import { ask, byId, copy, element, iconButton, keepingStill, tell } from "./shared.js";
import { newSeed, useSource } from "./state.js";

let favourites = [];
let turns = Promise.resolve(); // One after another, so that the last answer is the newest.

/** `source` has the keys of the request that gave the name, if one did. */
export function starButton(name, source) {
  const button = iconButton("", "", (event) => event.detail < 2 && toggle(button.value, source), "star");
  return aimStar(button, name);
}

export function aimStar(button, name) {
  Object.assign(button, { value: name, ariaLabel: `Star ${name}`, title: `Star ${name}`, disabled: !name });
  paint(button);
  return button;
}

/** From the file, which another tab or an editor may have changed. */
export function freshFavourites() {
  turns = turns.then(async () => show(await ask("favourites")));
  return turns.then(() => favourites);
}

/** Stars or unstars a name. `starred` forces the result. */
export function toggle(name, source, starred) {
  turns = turns.then(async () => {
    const answer = await ask("favourites", { name, source, starred: starred ?? !favourites.includes(name) });
    tell(answer.failed ? `“${name}” was not changed. ${inPlainWords(answer)}` : "");
    show(answer);
  });
}

function paint(button) {
  const starred = favourites.includes(button.value);
  button.ariaPressed = String(starred);
  button.textContent = starred ? "★" : "☆";
}

function show(answer) {
  favourites = answer.favourites ?? favourites;
  const listed = new Set([...byId("favourites").querySelectorAll(".star")].map((button) => button.value));
  const chip = (name) => element("li", { className: "chip" }, element("span", { className: "name", dir: "auto" }, name), starButton(name));
  keepingStill(() => byId("favourites").append(...favourites.filter((name) => !listed.has(name)).map(chip)));
  document.querySelectorAll(".star").forEach(paint);
  for (const id of ["like", "copy", "save"]) byId(`${id}-favourites`).disabled = !favourites.length;
  if (answer.file) byId("favourites-note").textContent = `Starred names are kept in ${answer.file}. Star a struck one to have it back.`;
  else if (answer.failed && !byId("favourites-note").textContent) byId("favourites-note").textContent = inPlainWords(answer);
}

export function setUpFavourites() {
  byId("copy-favourites").onclick = async ({ target }) => copy((await freshFavourites()).join("\n"), target, byId("favourites"));
  byId("like-favourites").onclick = async () => {
    await turns;
    useSource({ favourites: true, seed: newSeed() });
    byId("again").focus();
  };
  onfocus = freshFavourites;
  freshFavourites();
}
