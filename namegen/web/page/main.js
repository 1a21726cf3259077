// The names themselves, and starting the page's other parts.

import { setUpBox } from "./box.js";
import { offer, setUpControls } from "./controls.js";
import { setUpDownload } from "./download.js";
import { setUpFavourites, starButton } from "./favourites.js";
import { setUpInside } from "./inside.js";
import { edit, hasOtherNames, setUpLists } from "./lists.js";
import { idleInWords, inPlainWords, showProblem, tooFew } from "./messages.js";
import { ask, byId, copy, element, iconButton, keepingStill, latestOnly, saveFile, tell } from "./shared.js";
import { setUpShelf } from "./shelf.js";
import { setUpSource } from "./source.js";
import { change, newSeed, onChange, origin, request, start, state, useSource } from "./state.js";
import { learnTitles } from "./titles.js";
import { learn, setUpTraining } from "./training.js";
import { setUpTrying } from "./trying.js";
import { setUpWorlds, showParts } from "./worlds.js";

const LONG_NAME = 16; // Characters. Longer names get wider columns.
const BUTTONS_WIDTH = 96; // Pixels, beside each name.
const READ_AS = "read as: ";
const list = byId("names");
const askForNames = latestOnly();
let entries = [];
let shown = [];

async function refresh() {
  list.ariaBusy = "true";
  const answer = await askForNames("sample", request());
  if (!answer) return;
  keepingStill(() => show(answer));
  bringIntoView();
}

function show(answer) {
  const { names = [], details = [], command, problem, failed, key, plain, message } = answer;
  // With fewer names the list keeps its height, so that nothing below it jumps.
  list.style.minHeight = failed || problem ? `${Math.min(list.offsetHeight, 2 * innerHeight)}px` : "";
  list.ariaBusy = "false";
  [entries, shown] = [names, names.map((entry) => entry.name)];
  list.replaceChildren(...names.map(nameRow));
  fitColumns();
  byId("results").dataset.real = answer.real ?? "";
  byId("copy").disabled = !shown.length;
  byId("command").textContent = command ?? "";
  byId("copy-command").disabled = !command;
  showNotices(details, answer.idle ?? [], failed);
  offer(answer);
  if (!failed || !state().world) showParts(answer);
  if (failed) showProblem(key, inPlainWords({ plain, message, key }));
  else showProblem(problem?.key, problem && tooFew(shown.length, problem.key));
}

/** How the examples were understood stands above the names, and any other notice below them. */
function showNotices(details, idle, failed) {
  const reading = details.find(({ plain }) => plain.startsWith(READ_AS))?.plain.slice(READ_AS.length);
  const others = details.filter(({ plain }) => !plain.startsWith(READ_AS));
  byId("notices").textContent = [...new Set([...idleInWords(idle), ...others.map(inPlainWords)])].join(" ");
  byId("form").hidden = failed || !state().examples;
  byId("form-text").textContent = reading ? `Each is read as ${reading}.` : "New ones are invented from their sounds.";
}

function nameRow({ name, meaning, demonym, source, style }) {
  const askForSimilar = () => {
    if (source && Object.keys(source).length) useSource({ ...source, like: name });
    else if (source) useSource({ examples: name });
    else change({ like: name });
    byId("again").focus();
  };
  const gloss = [meaning, demonym].filter(Boolean).join(" · ");
  const text = element("span", { className: "name", dir: "auto" }, name);
  const texts = element("span", { className: "entry" }, text, gloss && element("span", { className: "meaning quiet" }, gloss));
  return element("li", {}, texts, iconButton("≈", `More like ${name}`, askForSimilar, "similar"), starButton(name, source ?? { ...origin(), ...(style && { style }) }));
}

const isOnScreen = (node) => node.getBoundingClientRect().top >= 0 && node.getBoundingClientRect().bottom <= innerHeight;

/** On a phone the names are far from the fields. While a field has the focus, a preview of the names is pinned to the screen. */
function bringIntoView() {
  const first = list.firstChild ?? byId("problem");
  const isInAField = document.activeElement.matches("input:not([type=checkbox]), #controls *, dialog *");
  const isHidden = Boolean(first) && !isOnScreen(first);
  if (isHidden && !isInAField && document.activeElement !== document.body) first.scrollIntoView({ block: "center" });
  byId("peek").hidden = !(isHidden && isInAField);
  byId("peek").classList.toggle("above", isHidden && first.getBoundingClientRect().top < 0);
  byId("peek").textContent = shown.slice(0, 4).join(", ") || byId("problem")?.textContent;
}

async function saveStyle() {
  const answer = await ask("style", { examples: request().examples });
  if (answer.failed) tell(inPlainWords(answer));
  else saveFile(answer.text, "style.yaml");
}

/** A column is as wide as the longest word. If the screen is not, the letters shrink. */
function fitColumns() {
  list.classList.toggle("long", shown.some((name) => name.length > LONG_NAME));
  list.style.removeProperty("--scale");
  if (!shown.length) return;
  const ruler = element("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(list.querySelector(".name"));
  ruler.font = `${fontSize} ${fontFamily}`;
  const widest = Math.max(...shown.flatMap((name) => name.split(" ")).map((word) => ruler.measureText(word).width));
  list.style.setProperty("--word", `${Math.ceil(widest) + BUTTONS_WIDTH}px`);
  list.style.setProperty("--scale", Math.min(1, (list.clientWidth - BUTTONS_WIDTH) / widest));
}

byId("skip").onclick = (event) => {
  event.preventDefault();
  byId("again").focus();
};
byId("again").onclick = () => change({ seed: newSeed() });
byId("copy").onclick = ({ target }) => copy(shown.join("\n"), target, list);
byId("copy-link").onclick = ({ target }) => copy(location.href, target);
byId("save-style").onclick = saveStyle;
byId("peek").onclick = () => (list.firstChild ?? byId("problem")).scrollIntoView({ block: "center" });
onscroll = () => (byId("peek").hidden ||= isOnScreen(list.firstChild ?? byId("actions")));
byId("copy-command").onclick = ({ target }) => copy(byId("command").textContent, target, byId("command"));
onresize = fitColumns;
onChange(refresh);
setUpControls(() => {
  list.ariaBusy = "true";
  askForNames.forget(); // What is on its way is for settings that are gone.
});
setUpBox();
setUpSource();
setUpTrying(() => entries);
setUpFavourites();
setUpDownload(() => entries);
setUpLists();
setUpShelf({ edit, learnAgain: (id) => learn(`training/${id}`) });
setUpWorlds();
setUpInside();
setUpTraining(hasOtherNames);
await learnTitles();
start();
