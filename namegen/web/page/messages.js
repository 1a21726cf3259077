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
  const own = { real: value === "true" ? "real names" : "invented names", num: `${value} of them`, alliterate: "with alliteration" };
  return own[key] ?? `${controlOf(key).labels[0].textContent.trim().toLowerCase()} ${value.replaceAll(",", ", ")}`;
}

/** An error or a notice as a sentence. Its `plain` text has no keys or commands in it. */
export function inPlainWords({ plain, message = "", key }) {
  const own = (plain ?? message).split("\n")[0];
  const text = labelOf(key) ? `${labelOf(key)}: ${own}` : own;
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
