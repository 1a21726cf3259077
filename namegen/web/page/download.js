// Saving names as a file: a plain list, or a pack for a game.

import { freshFavourites } from "./favourites.js";
import { inPlainWords } from "./messages.js";
import { ask, byId, saveFile } from "./shared.js";
import { request } from "./state.js";

const EXTENSIONS = { tracery: "tracery.json", markdown: "md" };
const SPREADSHEET_MARK = "\ufeff"; // Without it, a spreadsheet does not read UTF-8.

export function setUpDownload(shownEntries) {
  const open = (which) => () => {
    byId("which").value = which;
    byId("fetching").textContent = "";
    byId("download").showModal();
  };
  byId("save").onclick = open("shown");
  byId("save-favourites").onclick = open("favourites");
  byId("fetch").onclick = async () => {
    byId("fetching").textContent = "Working…";
    const [which, [format, isPack]] = [byId("which").value, byId("format").value.split(":").reverse()];
    const names = which === "shown" ? shownEntries().map(({ name }) => name) : which === "favourites" ? await freshFavourites() : null;
    const keys = which === "favourites" ? { names: "favourites" } : { ...request(), ...(names ? { names: byStyle(shownEntries()) ?? names } : { num: Number(which) }) };
    const { text, note } = await (isPack ? pack(keys, format) : list(keys, names, format));
    byId("fetching").textContent = note;
    if (text) saveFile(format === "csv" ? SPREADSHEET_MARK + text : text, `names.${EXTENSIONS[format] ?? format}`);
  };
}

/** Null unless each name says which style it came from. */
function byStyle(entries) {
  const styleOf = ({ style, source }) => style ?? (source && (source.style ?? "names"));
  if (!entries.length || !entries.every(styleOf)) return null;
  const groups = {};
  for (const entry of entries) (groups[styleOf(entry)] ??= []).push(entry.name);
  return groups;
}

/** A blend's styles are kept apart, and a pool from a world has all its parts. */
async function pack({ style, part, ...keys }, format) {
  const isBlend = style?.includes(",") && !keys.examples;
  const styles = isBlend ? { styles: style.split(",").map((one) => one.split(":")[0]) } : { style };
  const answer = await ask("export", { ...keys, ...styles, part: keys.world && !keys.names ? null : part, format });
  const { text, details } = answer;
  const isShort = details?.some(({ kind }) => kind === "too few");
  return { text, note: text ? `The pack is saved.${isShort ? " There were fewer names than that." : ""}` : inPlainWords(answer) };
}

async function list(keys, given, format) {
  const answer = given ? {} : await ask("sample", keys);
  const names = given ?? (answer.names ?? []).map((entry) => entry.name);
  const saved = names.length ? `${names.length.toLocaleString("en")} names are saved.` : "There are no names to save.";
  const note = answer.failed ? inPlainWords(answer) : saved;
  return { text: names.length ? fileText(names, format) : "", note };
}

function fileText(names, format) {
  if (format === "json") return `${JSON.stringify(names, null, 1)}\n`;
  if (format === "txt") return `${names.join("\n")}\n`;
  // A spreadsheet needs the apostrophe to take =, +, - or @ as text.
  const cell = (name) => `"${name.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  return `name\r\n${names.map(cell).join("\r\n")}\r\n`;
}
