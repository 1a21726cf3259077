// Keeping names: favourites, the clipboard and files.

import { request } from "./controls.js";
import { ask, byId, element, iconButton } from "./shared.js";

let favourites = [];
let changes = Promise.resolve(); // One after another, so that the last answer is the newest.

export function starButton(name) {
  const toggle = () => {
    changes = changes.then(async () => show(await ask("favourites", { name, starred: !favourites.includes(name) })));
  };
  const button = iconButton("", `Star ${name}`, toggle, "star");
  button.value = name;
  paint(button);
  return button;
}

export async function setUpKeeping(shownNames) {
  const openDialog = (which) => () => {
    byId("which").value = which;
    byId("fetching").textContent = "";
    byId("download").showModal();
  };
  byId("copy").onclick = (event) => copy(shownNames(), event.target);
  byId("copy-favourites").onclick = (event) => copy(favourites, event.target);
  byId("save").onclick = openDialog("shown");
  byId("save-favourites").onclick = openDialog("favourites");
  byId("fetch").onclick = () => download({ shown: shownNames(), favourites }[byId("which").value]);
  show(await ask("favourites"));
}

function paint(button) {
  const starred = favourites.includes(button.value);
  button.ariaPressed = String(starred);
  button.textContent = starred ? "★" : "☆";
}

function show(answer) {
  favourites = answer.favourites ?? favourites;
  const hadFocus = byId("favourites").contains(document.activeElement);
  const chip = (name) => element("li", { className: "chip" }, element("span", { className: "name", dir: "auto" }, name), starButton(name));
  byId("favourites").replaceChildren(...favourites.map(chip));
  byId("no-favourites").textContent = answer.message ?? (favourites.length ? "" : "Star a name to keep it here.");
  byId("favourite-actions").hidden = !favourites.length;
  document.querySelectorAll(".star").forEach(paint);
  if (hadFocus) (byId("favourites").querySelector("button") ?? byId("candidate")).focus();
}

async function copy(names, button) {
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(names.join("\n"));
    button.textContent = "Copied";
  } catch {
    button.textContent = "The browser refused";
  }
  setTimeout(() => (button.textContent = label), 1500);
}

/** These names, or else a pool of new ones. */
async function download(names) {
  let outcome = "";
  if (!names) {
    byId("fetching").textContent = "Inventing…";
    const answer = await ask("sample", { ...request(), num: Number(byId("which").value) });
    names = (answer.names ?? []).map((entry) => entry.name);
    outcome = answer.message ?? answer.problem?.message ?? "";
  }
  byId("fetching").textContent = outcome || `${names.length.toLocaleString("en")} names saved.`;
  if (!names.length) return;
  const format = byId("format").value;
  const href = URL.createObjectURL(new Blob([fileText(names, format)]));
  element("a", { href, download: `names.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function fileText(names, format) {
  if (format === "json") return `${JSON.stringify(names, null, 1)}\n`;
  if (format === "txt") return `${names.join("\n")}\n`;
  // A spreadsheet needs the mark to read UTF-8, and the apostrophe to take =, +, - or @ as text.
  const cell = (name) => `"${name.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  return `\ufeffname\r\n${names.map(cell).join("\r\n")}\r\n`;
}
