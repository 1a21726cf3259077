// Showing the server's errors and notices, with the page's own labels and beside their controls.

import { byId, element } from "./shared.js";
import { state } from "./state.js";

const OTHER_LABELS = { like: "≈", template: "the full name", examples: "your names", style: "the style" };

export const controlOf = (key) => document.querySelector(`[data-key="${key}"]`);

/** Nothing for a key that is not set, as an empty field cannot be at fault. */
function labelOf(key) {
  if (!(key in state())) return undefined;
  const own = key in OTHER_LABELS ? null : controlOf(key)?.labels[0].textContent.trim();
  return own ? `“${own}”` : OTHER_LABELS[key];
}

/** A setting that was found in a search. */
export function settingInWords([key, value]) {
  const own = { real: value === "true" ? "real names" : "invented names", num: `${value} of them`, alliterate: "with alliteration", cast: "easy to tell apart" };
  const pattern = { exclude: "no name that", regex: "every name" }[key];
  if (pattern) return `${pattern} ${patternInWords(value, key === "regex")}`;
  return own[key] ?? `${controlOf(key).labels[0].textContent.trim().toLowerCase()} ${value.replaceAll(",", ", ")}`;
}

function patternInWords(pattern, isWhole) {
  const framed = isWhole ? `^${pattern}$`.replace("^.*", "").replace(".*$", "") : pattern;
  const plain = framed.replaceAll("[aeiou]", "a vowel").replaceAll("[b-df-hj-np-tv-z]", "a consonant");
  const each = plain.replace(/\(([^()]*)\)/g, (_, choice) => choice.replaceAll("|", " or ")).split("|");
  const place = (one) => (one.startsWith("^") ? "starts with" : one.endsWith("$") ? "ends with" : "contains");
  return each.map((one) => `${place(one)} ${one.replace(/^\^|\$$/g, "")}`).join(", or ");
}

/** For settings that are set, but that these names have no use for. */
export const idleInWords = (keys) => keys.map((key) => `${labelOf(key)} does not apply to these names, so it is not used.`);

/** An error or a notice as a sentence. Its `plain` text has no keys or commands in it. */
export function inPlainWords({ plain, message = "", key }) {
  const own = (plain ?? message).split("\n")[0];
  const lacksASubject = /^(is|has|holds|needs|must|cannot|\w+s not) /.test(own);
  const subject = lacksASubject && labelOf(key) ? `“${state()[key]}” ` : "";
  const text = labelOf(key) ? `${labelOf(key)}: ${subject}${own}` : own;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;
}

/** Beside the control that it is about, or else under the box. Null clears it. */
export function showProblem(key, text) {
  byId("problem")?.remove();
  for (const control of document.querySelectorAll("[data-key]")) control.ariaInvalid = null;
  if (!text) return;
  const control = labelOf(key) && controlOf(key)?.value ? controlOf(key) : null;
  const note = element("p", { id: "problem", className: "problem floating", role: "alert" }, text);
  (control?.closest(".pair") ?? control?.closest(".field, #switches, .switch") ?? byId("actions")).append(note);
  control?.setAttribute("aria-invalid", "true");
  control?.closest("details")?.setAttribute("open", "");
}

export function tooFew(found, key) {
  const count = found ? `Only ${found.toLocaleString("en")} found` : "No name fits";
  const advice = { like: "Remove ≈ to get more." }[key] ?? (labelOf(key) && controlOf(key)?.type === "checkbox" ? `Turn off ${labelOf(key)} to get more.` : null);
  return `${count}. ${advice ?? (labelOf(key) ? `Loosen ${labelOf(key)} to get more.` : "There are no more of this kind.")}`;
}
