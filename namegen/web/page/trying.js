// "Try your own": how well a name fits where the names come from.

import { aimStar, starButton, toggle } from "./favourites.js";
import { inPlainWords } from "./messages.js";
import { afterTyping, byId, element, keepingStill, latestOnly } from "./shared.js";
import { onChange, origin, state } from "./state.js";

const ODD_LETTER = 0.01; // A letter less likely than this is marked.
const askForScore = latestOnly();
let shownEntries = () => [];

/** As the server keeps a favourite: with its accents composed, and no invisible marks. */
const candidate = () => byId("candidate").value.replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, "").trim().replace(/\s+/g, " ").normalize();

async function judge() {
  const name = candidate();
  askForScore.forget();
  let answer = name && !state().favourites ? await askForScore("score", { ...origin(), lenient: true, name }) : {};
  if (!answer) return;
  // An invented name in plain letters cannot be turned back into its script, but its score is known.
  const made = state().ascii && shownEntries().find((entry) => entry.name === name && entry.novel);
  if (made) answer = { ...made, letters: [], parts: [] };
  keepingStill(() => {
    byId("letters").replaceChildren(...(answer.letters ?? []).map(letterTile));
    byId("verdict").textContent = answer.letters ? verdict(answer) : answer.message ? inPlainWords(answer) : "";
  });
}

function letterTile({ letter, probability }) {
  const title = `${letter || "The end"}: ${(100 * probability).toPrecision(2)}% likely here`;
  const tile = element("span", { title, className: probability < ODD_LETTER ? "odd" : "" }, letter || "·");
  tile.style.setProperty("--fit", `${Math.max(8, 100 + 14 * Math.log(probability))}%`);
  return tile;
}

const fitOf = (percentile) => (percentile < 3 ? "does not fit" : percentile < 20 ? "is unusual, but possible" : "fits");

function verdict({ percentile, novel, parts, meaning }) {
  if (meaning) return `It means “${meaning}”.`;
  const known = novel ? "" : " namegen has it in a list already.";
  const each = parts.filter((part) => part.percentile !== null);
  if (each.length > 1) return `${each.map((part) => `${part.name} ${fitOf(part.percentile)} (${Math.round(part.percentile)}%)`).join("; ")}.`;
  if (percentile === null) return `There is no measure of how typical it is of these names.${known}`;
  return `It ${fitOf(percentile)}: more typical than ${Math.round(percentile)}% of such names.${known}`;
}

export function setUpTrying(entries) {
  shownEntries = entries;
  const [star, judgeSoon] = [starButton(""), afterTyping(judge)];
  byId("candidate-star").append(star);
  byId("candidate").oninput = () => {
    aimStar(star, candidate());
    askForScore.forget();
    byId("letters").replaceChildren();
    byId("verdict").textContent = "";
    judgeSoon();
  };
  byId("candidate").onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && candidate()) toggle(candidate(), undefined, true);
  };
  onChange(judge);
}
