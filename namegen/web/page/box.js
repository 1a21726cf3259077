// The one box. The server says whether its text is a search or names, and the page shows how it was read.

import { inPlainWords, settingInWords } from "./messages.js";
import { afterTyping, byId, element, latestOnly } from "./shared.js";
import { titleOf } from "./titles.js";
import { endStep, onChange, request, state, supplied, supply, unlessSetByHand, useSource, without } from "./state.js";

const POPULAR = Object.entries({
  "fantasy/elf-female": "Elves",
  "fantasy/dwarf": "Dwarves",
  "fantasy/orc": "Orcs",
  "fantasy/wizard": "Wizards",
  "fantasy/dragon": "Dragons",
  "venue/tavern": "Taverns",
  "fantasy/town": "Towns",
  "vessel/pirate-ship": "Pirate ships",
  "person/british": "People",
  "fantasy/planet": "Planets",
  "brand/startup": "Startups",
  "group/band": "Bands",
}).map(([id, title]) => ({ id, title, keys: { style: id } }));
const SHORTEST_WORD = 3;
const box = byId("box");
const askToUnderstand = latestOnly();
const SOURCE_KEYS = ["style", "examples", "run", "template", "world", "favourites", "list", "category", "part", "real", "about", "born"];
let read = null; // How the request's text was read: the text, the server's answer, and the reading that is in use.
let unread = null; // The same for a text that could not be used.
let sourceBefore = null; // Where the names came from when the present text was begun.

const keysOf = ({ answer, reading }) => (reading === "names" ? { ...answer.beside_names, examples: answer.names } : answer.keys);
const isSame = (one, other) => String(one) === String(other);

async function follow(isEntered = false) {
  const text = box.value.trim();
  askToUnderstand.forget();
  unread = null;
  const isLongEnough = text.length >= SHORTEST_WORD || (text && isEntered);
  if (isLongEnough && text !== read?.text) {
    const answer = await askToUnderstand("understand", { text });
    if (!answer) return;
    take({ text, answer, reading: answer.reading });
  }
  if (isEntered) endStep();
  draw();
}

/** Only what the text says differently from before is changed, so that edits by hand stay. */
function take(now) {
  const keys = now.answer.failed ? {} : keysOf(now);
  const [hasSource, steers] = [Boolean(keys.style || keys.examples?.length), now.answer.only_steers];
  if (!hasSource && !steers) return void (unread = now);

  const [textBefore, before] = [read?.text ?? "", read ? keysOf(read) : {}];
  if (!read || (!now.text.startsWith(textBefore) && !textBefore.startsWith(now.text))) {
    endStep();
    sourceBefore = Object.fromEntries(SOURCE_KEYS.map((key) => [key, state()[key] ?? null]));
  }
  const changed = Object.fromEntries(Object.entries(keys).filter(([key, value]) => !isSame(value, before[key])));
  const gone = without(Object.keys(before).filter((key) => !(key in keys) && supplied().includes(key)));
  read = now;
  if (steers) supply({ ...gone, ...(before.style || before.examples ? sourceBefore : {}), ...changed, q: now.text }, box);
  else if ("style" in changed || "examples" in changed) useSource({ ...unlessSetByHand(keys), q: now.text, ...asked(changed, now.text) }, box);
  else supply({ ...gone, ...changed, q: now.text }, box);
}

/** A style comes with `real`. That is no wish of the user's, unless the text has a word for it. */
function asked({ real, ...changed }, text) {
  return real && (real === "false" || /real|authentic|actual|genuine/i.test(text)) ? { ...changed, real } : changed;
}

function otherReading(from, reading, label) {
  const onclick = () => {
    endStep();
    unread = null;
    take({ ...from, reading });
    draw();
    byId("hint").querySelector("button")?.focus();
  };
  return element("button", { className: "link", onclick }, label);
}

/** The line under the box, and the styles on offer. What it says is set comes from the request. */
function draw() {
  const shown = unread ?? (box.value.trim() === read?.text ? read : null);
  if (!shown) return show(POPULAR);
  const { text, answer, reading } = shown;
  if (answer.failed) return show(POPULAR, inPlainWords(answer));
  const { names, keys, dropped, styles, lacking } = answer;
  const unused = dropped.length ? ` Not used: ${dropped.map((word) => `“${word}”`).join(", ")}.` : "";
  const settings = Object.keys(keysOf(shown)).filter((key) => key in state() && !["style", "examples"].includes(key));
  const said = settings.map((key) => settingInWords([key, state()[key]]));
  if (reading === "names") {
    const count = `Read as ${names.length === 1 ? "a name" : `${names.length} names`} of your own`;
    const advice = names.length < 3 ? " Three or more give better ones." : "";
    const asSearch = keys.style ? otherReading(shown, "search", "Search the styles instead") : "";
    return show(POPULAR, `${[count, ...said].join("; ")}.${said.length ? unused : ""}${advice}`, asSearch);
  }
  const none = lacking ? `${inPlainWords({ plain: `there are${lacking.replace("namegen has", "")}` })} ` : "";
  const asNames = names.length ? otherReading(shown, "names", `Use as ${names.length === 1 ? "a name" : "names"} instead`) : "";
  if (shown === unread) return show(POPULAR, `${none || `No style fits “${text}”. `}Type a few names of that kind, with commas between.`, asNames);
  if (answer.only_steers) return show(POPULAR, `Read as settings for these names: ${said.join("; ") || "none"}.${unused}`);
  const titles = (request().style ?? "").split(",").map((part) => titleOf(part.split(":")[0])).join(" + ");
  const title = element("span", { className: "title" }, `: ${titles}`);
  show(styles, [`${none}Read as a search`, title, `${said.map((one) => `; ${one}`).join("")}.${unused}`], asNames);
}

function show(styles, said = "", button = "") {
  const offer = ({ id, title, keys }) => {
    const onclick = () => {
      stopFollowing();
      endStep();
      if (styles === POPULAR) {
        box.value = "";
        return useSource(keys);
      }
      box.value = read.text;
      useSource({ ...unlessSetByHand(keys), q: read.text }, box);
    };
    return element("li", {}, element("button", { value: id, onclick }, title));
  };
  if (styles !== show.last) byId("offers").replaceChildren(...styles.map(offer));
  show.last = styles;
  const hadFocus = byId("hint").contains(document.activeElement);
  byId("hint").replaceChildren(...[said].flat(), said && " ", button);
  if (hadFocus) byId("hint").querySelector("button")?.focus();
  const chosen = (state().style ?? "").split(",").map((part) => part.split(":")[0]);
  for (const one of byId("offers").querySelectorAll("button")) one.ariaPressed = chosen.includes(one.value);
}

const followSoon = afterTyping(follow);

/** Text that is still being typed, or is on its way to the server, must not undo a choice. */
function stopFollowing() {
  followSoon.forget();
  askToUnderstand.forget();
  unread = null;
}

/** After Back, a reload, or a choice that was made elsewhere on the page. */
async function restore({ q, examples, list }) {
  stopFollowing();
  box.value = q ?? (list ? "" : examples?.replaceAll("\n", ", ")) ?? "";
  if (q !== read?.text) {
    read = null;
    draw();
    const answer = q && (await askToUnderstand("understand", { text: q }));
    if (answer && !answer.failed) read = { text: q, answer };
  }
  if (read) read.reading = examples && !read.answer.only_steers ? "names" : "search";
  draw();
}

export function setUpBox() {
  let shown = null;
  box.oninput = followSoon;
  box.onblur = endStep;
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    followSoon.forget();
    follow(true);
  };
  box.onpaste = (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault(); // A field of one line would run them together.
    box.setRangeText(text.split(/[\r\n]+/).join(", "), box.selectionStart, box.selectionEnd, "end");
    followSoon();
  };
  onChange((typedIn) => {
    const { q, style, examples, run, world, favourites, template } = state();
    const now = JSON.stringify([q, style, examples, run, world, favourites, template]);
    if (typedIn !== box && now !== shown) restore(state());
    else draw();
    shown = now;
  });
}
