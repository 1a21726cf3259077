// A list that is pasted or dropped: what was understood, other ways to read it, and taking it.

import { inPlainWords } from "./messages.js";
import { afterTyping, ask, byId, element, latestOnly } from "./shared.js";
import { useSource } from "./state.js";
import { openShelf, useKept } from "./shelf.js";
import { isBusy, learn } from "./training.js";

const CHOICES = { sheet: "Sheet", category_column: "Categories are in" };
const REMEDIES = {
  "delimiter=space": "Each word is a name",
  "delimiter=none": "Each whole line is a name",
  "delimiter=numbers": "The numbers are counts",
  insist: "Take them as they are",
  pattern: "Pick the names out",
};
const NOT_A_LIST = /^(\.|__MACOSX$|(readme|licen[cs]e|copying)(\.|$)|thumbs\.db$|desktop\.ini$)/i;
const LONGEST_SENTENCE = 5000; // Characters. It is sent in an address.
const askToInspect = latestOnly();
let files = [];
let settings = {};
let suggestedTitle = "";
let editing = null; // The kept list whose names are in the text area.
let sent = null; // The files and the text that were last sent to be learned.

export function setUpLists() {
  byId("pasted").oninput = afterTyping(takePasted);
  byId("file").onchange = ({ target }) => {
    takeFiles([...target.files]);
    target.value = ""; // Or the same file could not be picked again.
  };
  byId("list").addEventListener("close", () => editing && !byId("list").open && clear());
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = async (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const dropped = items.map((item) => filesIn(item.webkitGetAsEntry(), item.getAsFile()));
    openShelf();
    takeFiles((await Promise.all(dropped)).flat());
  };
}

/** A file, or those of a folder and of its subfolders. */
async function filesIn(entry, file) {
  if (!entry?.isDirectory) return [file ?? (await new Promise((resolve) => entry.file(resolve)))];
  const [reader, entries] = [entry.createReader(), []];
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  const lists = entries.filter(({ name }) => !NOT_A_LIST.test(name));
  const named = (one, inner) => (one.isDirectory ? new File([inner], `${one.name}-${inner.name}`) : inner);
  const found = await Promise.all(lists.map(async (one) => (await filesIn(one)).map((inner) => named(one, inner))));
  return found.flat();
}

/** Whether closing the dialog would put away names that the user is still working on. */
export function hasOtherNames() {
  const text = byId("pasted").value;
  const areSent = files === sent?.files && text === sent.text;
  return Boolean(editing || ((files.length || text.trim()) && !areSent));
}

export function edit(list) {
  clear();
  const categories = Object.entries(list.categories ?? {});
  const others = list.names.filter((name) => !categories.some(([, some]) => some.includes(name)));
  const sections = categories.map(([label, some]) => `## ${label}\n${some.join("\n")}\n`);
  byId("pasted").value = [...others, ...sections].join("\n");
  byId("title").value = list.title;
  editing = list;
  byId("pasted").focus();
  takePasted();
}

/** The edited names by category. Nothing is guessed: a line that was a name stays that name. */
async function editedGroups() {
  const [before, groups] = [new Set(editing.names), new Map([["", []]])];
  let label = "";
  for (const line of byId("pasted").value.split("\n").map((text) => text.trim()).filter(Boolean)) {
    const heading = !before.has(line) && line.match(/^#+ +(.+)/);
    if (heading) label = heading[1];
    const isSeveral = !before.has(line) && /[,;]/.test(line);
    const names = heading ? [] : isSeveral ? ((await ask(`names?${new URLSearchParams({ text: line })}`)).names ?? [line]) : [line];
    groups.set(label, [...new Set([...(groups.get(label) ?? []), ...names])]);
  }
  return Object.fromEntries([...groups].filter(([, names]) => names.length));
}

async function showEdited() {
  const [list, text] = [editing, byId("pasted").value];
  const groups = await editedGroups();
  if (editing !== list || byId("pasted").value !== text) return;
  const names = [...new Set(Object.values(groups).flat())];
  const categories = Object.fromEntries(Object.entries(groups).filter(([label]) => label).map(([label, some]) => [label, some.length]));
  byId("understood").replaceChildren(...summary({ count: names.length, examples: names.slice(0, 12), categories, columns: [], details: [] }));
  const onclick = async () => keep(byId("title").value.trim() || list.title, await editedGroups());
  byId("uses").replaceChildren(element("button", { className: "primary", onclick }, "Save the changes"));
  byId("taking").hidden = !names.length;
}

/** So that the next list has nothing of the last one's. */
function clear() {
  [files, editing] = [[], null];
  askToInspect.forget();
  byId("pasted").value = byId("title").value = byId("list-news").textContent = "";
  for (const id of ["reading", "columns", "understood"]) byId(id).replaceChildren();
  byId("taking").hidden = true;
}

async function takePasted() {
  if (editing) return showEdited();
  if (!byId("pasted").value.trim()) return clear();
  if (files.length && !files[0].isPasted) byId("title").value = "";
  const text = byId("pasted").value;
  const lines = await oneNameToALine(text);
  if (byId("pasted").value === text) take([Object.assign(new File([lines], "names.txt"), { isPasted: true })]);
}

/** A list that is written as a sentence, with "and" before its last name, is read as the box reads it. */
async function oneNameToALine(text) {
  const isASentence = text.length < LONGEST_SENTENCE && /^[^\n{<"]*,[^\n]* (and|or|&) [^\n,]*$/.test(text.trim());
  if (!isASentence) return text.replace(/,?\n(?:and|or|&) ([^\n]+?)\.?\s*$/, "\n$1");
  return (await ask(`names?${new URLSearchParams({ text })}`)).names?.join("\n") ?? text;
}

function takeFiles(chosen) {
  clear();
  if (chosen.length) take(chosen);
  else byId("list-news").textContent = "There are no files in that. Drop a file of names, or a folder of such files.";
}

function take(chosen) {
  files = chosen;
  for (const id of ["reading", "columns"]) byId(id).replaceChildren();
  inspect({});
}

function query(more = {}) {
  const each = files.flatMap(({ name, size }) => [["name", name], ["size", size]]);
  return new URLSearchParams([...each, ...Object.entries({ ...settings, ...more }).filter(([, value]) => value)]);
}

async function inspect(chosenSettings) {
  settings = chosenSettings;
  byId("taking").hidden = true;
  const answer = await askToInspect(`inspect?${query()}`, new Blob(files));
  if (!answer) return;
  const parts = answer.failed ? refusal(answer) : summary(answer);
  byId("understood").replaceChildren(...parts);
  showColumns(answer.failed ? answer.columns : answer.choices.column, answer.failed ? [] : answer.chosen);
  if (answer.failed) return;
  showChoices(answer.choices);
  showUses(answer);
}

function summary({ count, examples, categories, columns, details, remedies }) {
  const labels = Object.entries(categories).map(([label, size]) => `${label} (${size})`);
  const lines = [...(labels.length ? [`Categories: ${labels.slice(0, 12).join(", ")}`] : []), ...details.map(inPlainWords)];
  const places = [...columns, ...files.filter((file) => !file.isPasted).map(({ name }) => name)];
  const from = places.length ? ` from ${places.join(", ")}` : "";
  return [
    element("p", {}, `${count.toLocaleString("en")} name${count === 1 ? "" : "s"}${from}:`),
    element("p", { className: "examples", dir: "auto" }, examples.join(", ") + (count > examples.length ? ", …" : "")),
    ...lines.map((line) => element("p", { className: "quiet" }, line)),
    editing ? "" : remedyButtons(count === 1 && examples[0].includes(" ") ? { delimiter: "space" } : remedies),
  ];
}

function refusal({ plain, message, columns, remedies = {} }) {
  const text = columns ? element("p", {}, "Which of these hold the names? Tick one or more.") : element("p", { className: "problem" }, inPlainWords({ plain, message }));
  return [text, remedyButtons(remedies)];
}

/** A check box for each column; each ticked one becomes a category. Boxes are never removed or moved. */
function showColumns(offered = {}, chosen) {
  const boxes = () => [...byId("columns").querySelectorAll("input")];
  const onchange = () => inspect({ ...settings, column: boxes().filter((box) => box.checked).map((box) => box.value).join(",") });
  for (const [value, examples] of Object.entries(offered)) {
    const isSeveral = value.includes(",") && value.split(",").every((one) => one in offered);
    if (isSeveral || boxes().some((box) => box.value === value)) continue;
    const texts = [element("span", { dir: "auto" }, value), element("span", { className: "examples quiet", dir: "auto" }, examples)];
    byId("columns").append(element("label", { className: "switch" }, element("input", { type: "checkbox", value, onchange }), ...texts));
  }
  if (!settings.column) for (const box of boxes()) box.checked = chosen.includes(box.value);
}

function remedyButtons(remedies) {
  const button = ([key, value]) => {
    const onclick = () => inspect({ ...settings, [key]: value });
    return element("button", { onclick }, REMEDIES[key] ?? REMEDIES[`${key}=${value}`]);
  };
  return element("div", { className: "row" }, ...Object.entries(remedies).map(button));
}

function showChoices(choices) {
  const focused = document.activeElement.id;
  const field = ([key, label]) => {
    const offered = { "": "", ...(settings[key] && { [settings[key]]: "" }), ...choices[key] };
    const unset = key === "category_column" ? "no column" : "as guessed";
    const option = ([value, examples]) => element("option", { value }, examples ? `${value}: ${examples}` : value || unset);
    const select = element("select", { id: `read-${key}` }, ...Object.entries(offered).map(option));
    select.value = settings[key] ?? "";
    select.onchange = () => {
      if (key === "sheet") byId("columns").replaceChildren();
      inspect({ ...(key === "sheet" ? {} : settings), [key]: select.value });
    };
    return element("div", { className: "field" }, element("label", { htmlFor: select.id }, label), select);
  };
  byId("reading").replaceChildren(...Object.entries(CHOICES).filter(([key]) => choices[key]).map(field));
  if (focused.startsWith("read-")) byId(focused)?.focus();
}

/** A short list is used at once, as examples. Only a long one is worth learning. */
function showUses({ count, fewest, examples, names }) {
  const own = files[0].isPasted ? `${examples[0]} and others` : files.map(({ name }) => name.replace(/\.\w+$/, "")).join(", ");
  if (["", suggestedTitle].includes(byId("title").value)) byId("title").value = suggestedTitle = own.slice(0, 100);
  const title = () => byId("title").value.trim() || suggestedTitle;
  const learnThese = async ({ detail }) => {
    if (detail > 1) return;
    if (!isBusy()) sent = { files, text: byId("pasted").value };
    if ((await learn(`training?${query({ title: title() })}`, new Blob(files))) && !hasOtherNames()) clear();
  };
  const button = names
    ? element("button", { className: "primary", onclick: () => keep(title(), names) }, "Use these")
    : element("button", { id: "learn", className: "primary", disabled: count < fewest, ariaDisabled: isBusy(), onclick: learnThese }, "Learn from these");
  byId("uses").replaceChildren(button, !names && count < fewest ? `In this script it takes ${fewest} names.` : "");
  byId("taking").hidden = false;
}

/** `groups` has the names by category. If they cannot be kept, they can still be used. */
async function keep(title, groups) {
  const names = [...new Set(Object.values(groups).flat())];
  const categories = Object.fromEntries(Object.entries(groups).filter(([label]) => label));
  const answer = await ask(editing ? `lists/${editing.id}` : "lists", { title, names, categories }, editing ? "PATCH" : "POST");
  if (answer.failed) {
    byId("list-news").textContent = inPlainWords(answer);
    return editing ? undefined : useSource({ examples: names });
  }
  clear();
  useKept({ examples: names, list: answer.id });
}
