// Making a world from the present names, and the tabs for its people and places.

import { inPlainWords } from "./messages.js";
import { ask, byId, element, saveFile, tell } from "./shared.js";
import { change, newSeed, request, source, state, useSource, without } from "./state.js";
import { learnTitles, titleOf } from "./titles.js";

const LABELS = { person: "People", woman: "Women", man: "Men", family: "Families" };
const labelOf = (part) => LABELS[part] ?? `${part[0].toUpperCase()}${part.slice(1)}s`;

export function showParts({ parts = [], applies = [] }) {
  const tab = (part) => element("button", { value: part, onclick: () => change({ part, like: null }) }, labelOf(part));
  const tabs = byId("parts");
  if ([...tabs.children].map(({ value }) => value).join() !== parts.join()) tabs.replaceChildren(...parts.map(tab));
  for (const button of tabs.children) button.ariaPressed = button.value === (state().part ?? parts[0]);
  tabs.hidden = byId("save-world").hidden = !parts.length;
  byId("make-world").hidden = "world" in state() || !applies.includes("world");
}

async function make({ target }) {
  target.disabled = true;
  tell("Making a world…");
  const answer = await ask("worlds", { ...source(), about: request().about, seed: newSeed() });
  await learnTitles();
  target.disabled = false;
  tell(answer.failed ? inPlainWords(answer) : "");
  if (!answer.failed) useSource({ ...without(["prefix", "suffix", "contains", "syllables", "about", "born", "real", "alliterate"]), world: answer.id, part: "town" });
}

export function setUpWorlds() {
  byId("make-world").onclick = make;
  byId("save-world").onclick = async () => {
    const answer = await ask(`worlds/${encodeURIComponent(state().world)}`);
    if (answer.failed) tell(inPlainWords(answer));
    else saveFile(answer.text, `${titleOf(state().world)}.yaml`);
  };
}
