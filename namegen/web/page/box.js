// The one box. The server says whether its text is a search or names, and the page shows how it was read.

import { inPlainWords, settingInWords } from "./messages.js";
import { afterTyping, byId, element, latestOnly } from "./shared.js";
import { titleOf } from "./titles.js";
import { endStep, onChange, state, useSource, without } from "./state.js";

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
let setByText = []; // The keys that the last text has set. The next text undoes them.

async function follow(isEntered = false) {
  const text = box.value.trim();
  askToUnderstand.forget();
  if (text.length < SHORTEST_WORD && !(text && isEntered)) return show(POPULAR);
  const answer = await askToUnderstand("understand", { text });
  if (answer?.failed) show(POPULAR, inPlainWords(answer));
  else if (answer) take(text, answer, answer.reading);
  if (isEntered) endStep();
}

function take(text, answer, reading) {
  const keys = reading === "names" ? { examples: answer.names } : answer.keys;
  if (keys.style || keys.examples?.length) use(text, keys);
  explain(text, answer, reading);
}

function use(text, keys) {
  const before = state().q ?? "";
  if (!text.startsWith(before) && !before.startsWith(text)) endStep();
  useSource({ ...without(setByText), ...keys, q: text }, box);
  setByText = Object.keys(keys);
}

function explain(text, answer, reading) {
  const { names, keys, dropped, styles } = answer;
  const instead = (other, label) => {
    const onclick = () => {
      endStep();
      take(text, answer, other);
      byId("hint").querySelector("button")?.focus();
    };
    return element("button", { className: "link", onclick }, label);
  };
  if (reading === "names") {
    const said = `Read as ${names.length === 1 ? "a name" : `${names.length} names`} of your own.`;
    const advice = names.length < 3 ? " Three or more give better ones." : "";
    return show(POPULAR, said + advice, keys.style ? instead("search", "Search the styles instead") : "");
  }
  const asNames = names.length ? instead("names", `Use as ${names.length === 1 ? "a name" : "names"} instead`) : "";
  if (!keys.style) return show(POPULAR, `No style fits “${text}”. Type a few names of that kind, with commas between.`, asNames);
  const { style, ...settings } = keys;
  const said = [style.split(",").map(titleOf).join(" + "), ...Object.entries(settings).map(settingInWords)];
  const unused = dropped.length ? ` Not used: ${dropped.map((word) => `“${word}”`).join(", ")}.` : "";
  show(styles, `Read as a search: ${said.join("; ")}.${unused}`, asNames);
}

function show(styles, said = "", button = "") {
  const offer = ({ id, title, keys }) => {
    const onclick = () => {
      endStep();
      if (styles === POPULAR) return useSource({ ...without(setByText), ...keys });
      use(box.value.trim(), keys);
      byId("hint").firstChild.replaceWith(`Read as a search: ${title}. `);
    };
    return element("li", {}, element("button", { value: id, onclick }, title));
  };
  if (styles !== show.last) byId("offers").replaceChildren(...styles.map(offer));
  show.last = styles;
  byId("hint").replaceChildren(said && `${said} `, button);
  markChosen();
}

function markChosen() {
  const chosen = (state().style ?? "").split(",").map((part) => part.split(":")[0]);
  for (const button of byId("offers").querySelectorAll("button")) button.ariaPressed = chosen.includes(button.value);
}

/** After Back, a reload, or a choice that was made elsewhere on the page. */
async function restore({ q, examples, list, style }) {
  askToUnderstand.forget();
  box.value = q ?? (list ? "" : examples?.replaceAll("\n", ", ")) ?? "";
  setByText = [];
  show(POPULAR);
  const answer = q && (await askToUnderstand("understand", { text: q }));
  if (!answer || answer.failed) return;
  const keys = answer.styles.find(({ id }) => id === style)?.keys ?? answer.keys;
  setByText = examples ? [] : Object.keys(keys);
  explain(q, { ...answer, keys }, examples ? "names" : "search");
}

export function setUpBox() {
  const followSoon = afterTyping(follow);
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
    if (typedIn !== box && now !== shown) {
      followSoon.forget();
      restore(state());
    }
    shown = now;
    markChosen();
  });
}
