// The names themselves, the user's own candidate, and starting the page's other parts.

import { offerCategories, request, setUpControls, showProblem } from "./controls.js";
import { setUpKeeping, starButton } from "./keeping.js";
import { setUpLearning } from "./learning.js";
import { afterTyping, byId, element, iconButton, latestOnly } from "./shared.js";
import { setUpSource, sourceKeys } from "./source.js";

const LONG_NAME = 16; // Characters. Longer names get wider columns.
const ODD_LETTER = 0.01; // A letter less likely than this is marked.
const askForNames = latestOnly();
const askForScore = latestOnly();
let shown = [];

async function refresh() {
  byId("names").ariaBusy = "true";
  const answer = await askForNames("sample", request());
  if (!answer) return;
  byId("names").ariaBusy = "false";
  shown = (answer.names ?? []).map((entry) => entry.name);
  byId("names").replaceChildren(...shown.map(nameRow));
  byId("names").classList.toggle("long", shown.some((name) => name.length > LONG_NAME));
  byId("notices").textContent = answer.notices?.length ? "Few names fit, so some are less polished than usual." : "";
  byId("command").textContent = answer.command ?? "";
  byId("command-section").hidden = !answer.command;
  if (answer.categories) offerCategories(answer.categories);
  showProblem(answer.failed ? answer : answer.problem);
  if (!shown.length && !byId("problem").textContent) byId("notices").textContent = "No names fit these settings.";
}

function nameRow(name) {
  const askForSimilar = () => {
    byId("like").value = name;
    byId("again").focus();
    refresh();
  };
  const text = element("span", { className: "name", dir: "auto" }, name);
  return element("li", {}, text, iconButton("≈", `More like ${name}`, askForSimilar, "similar"), starButton(name));
}

async function judge() {
  const name = byId("candidate").value.trim();
  askForScore.forget();
  const keys = { ...sourceKeys(), category: byId("category").value || undefined, name };
  const answer = name ? await askForScore("score", keys) : {};
  if (!answer) return;
  byId("letters").replaceChildren(...(answer.letters ?? []).map(letterTile));
  byId("verdict").textContent = answer.letters ? verdict(answer) : (answer.message ?? "");
}

function letterTile({ letter, probability }) {
  const title = `${letter || "The end"}: ${(100 * probability).toPrecision(2)}% likely here`;
  const tile = element("span", { title, className: probability < ODD_LETTER ? "odd" : "" }, letter || "·");
  tile.style.setProperty("--fit", `${Math.max(8, 100 + 14 * Math.log(probability))}%`);
  return tile;
}

function verdict({ percentile, novel }) {
  const fit = percentile < 3 ? "It stands out" : percentile < 20 ? "It is unusual, but possible" : "It fits";
  const known = novel ? "" : " It is a real name that the model has seen.";
  return `${fit}: more typical than ${Math.round(percentile)}% of the real names.${known}`;
}

const refreshSoon = afterTyping(() => {
  refresh();
  judge();
});
byId("again").onclick = refresh;
byId("candidate").oninput = afterTyping(judge);
setUpControls(() => {
  askForNames.forget(); // What is on its way is for settings that are gone.
  refreshSoon();
});
setUpSource(({ isNewSource }) => {
  if (isNewSource) offerCategories([]);
  refresh();
  judge();
});
setUpLearning();
setUpKeeping(() => shown);
