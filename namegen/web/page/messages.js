// The server's messages speak of keys and commands. Here they get the page's own labels, and a place.

import { byId, element } from "./shared.js";

const OTHER_LABELS = { like: "≈", template: "the full name", examples: "your names", style: "the style" };
const SETTING = /\b([a-z_.]+)=("[^"]*"|[^\s,;:]*)/g;
const BARE_KEY = /\b(prefix|suffix|regex|num|m(?:in|ax)_length|^examples)\b/g;

export const controlOf = (key) => document.querySelector(`[data-key="${key}"]`);

function labelOf(key) {
  const own = key in OTHER_LABELS ? null : controlOf(key)?.labels[0].textContent.trim();
  return own ? `“${own}”` : OTHER_LABELS[key];
}

/** Advice that the page has no control for is left out. */
export function inPlainWords(message) {
  const [cause, ...advice] = message.split("\n")[0].replace(/ \([^()]*data\.[^()]*\)/g, "").split("; ");
  const isOurs = (text) => !/`|\bdata\./.test(text) && [...text.matchAll(SETTING)].every(([, key]) => labelOf(key));
  const text = [cause, ...advice.filter(isOurs)]
    .join("; ")
    .replace(/ data\.\w+/g, " the limit")
    .replace(SETTING, (_, key, value) => {
      if (!labelOf(key)) return /^(position|model)$/.test(key) ? "this list’s model" : value;
      return /^(true|false)$/.test(value) || key === "template" ? labelOf(key) : `${labelOf(key)} ${value}`;
    })
    .replace(BARE_KEY, labelOf);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;
}

/** Beside the control that it is about, or else under the box. Null clears it. */
export function showProblem(key, text) {
  byId("problem")?.remove();
  for (const control of document.querySelectorAll("[data-key]")) control.ariaInvalid = null;
  if (!text) return;
  const control = controlOf(key);
  const note = element("p", { id: "problem", className: "problem floating", role: "alert" }, text);
  (control?.closest(".pair") ?? control?.closest(".field, #switches, .switch") ?? byId("actions")).append(note);
  control?.setAttribute("aria-invalid", "true");
  control?.closest("details")?.setAttribute("open", "");
}

export function tooFew(found, key) {
  const count = found ? `Only ${found.toLocaleString("en")} found` : "No name fits";
  const advice = { like: "Remove ≈ to get more.", cast: `Turn off ${labelOf("cast")} to get more.` }[key];
  return `${count}. ${advice ?? (labelOf(key) ? `Loosen ${labelOf(key)} to get more.` : "There are no more of this kind.")}`;
}
