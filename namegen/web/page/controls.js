// The form: from its fields to the keys of a request, and from a problem to its field.

import { byId, element } from "./shared.js";
import { browse, sourceKeys } from "./source.js";

const TEMPERATURES = [0.4, undefined, 0.8, 1, 1.3]; // Unset leaves it to curation.
const WORDS = ["safest", "usual", "bolder", "wild", "wildest"];
const form = byId("controls");

/** The request for the present source and settings. */
export function request() {
  const keys = sourceKeys();
  for (const field of form.elements) {
    if (field.type === "checkbox") keys[field.name] = field.checked || undefined;
    else if (field.type === "range") keys[field.name] = TEMPERATURES[field.value];
    else if (field.name && field.value.trim()) {
      keys[field.name] = field.type === "number" ? Number(field.value) : field.value;
    }
  }
  if (keys.template) {
    // A full name starts with a name of the present source, wherever the field says {name}.
    keys.template = keys.template.replaceAll("{name}", `{${keys.style ?? keys.category ?? "name"}}`);
    delete keys.style;
    delete keys.category;
  }
  return keys;
}

export function offerCategories(categories) {
  const select = byId("category");
  if (select.length === categories.length + 1 && categories.length) return;
  const options = categories.map((label) => element("option", { value: label }, label));
  select.replaceChildren(element("option", { value: "" }, "all"), ...options);
  byId("category-field").hidden = !categories.length;
}

/** Beside the control that it is about, or else above the names. Null clears it. */
export function showProblem(problem) {
  byId("field-problem")?.remove();
  for (const field of form.elements) field.ariaInvalid = null;
  const field = problem?.key && form.elements[problem.key];
  byId("problem").textContent = problem && !field ? inPlainWords(problem.message) : "";
  if (!field) return;
  const note = element("p", { id: "field-problem", className: "problem", role: "alert" }, inPlainWords(problem.message));
  (field.closest(".pair") ?? field.closest(".field")).append(note);
  field.ariaInvalid = "true";
  field.closest("details")?.setAttribute("open", "");
}

/** The message with each key replaced by its control's label, less the advice that has none. */
function inPlainWords(message) {
  const label = (key) => form.elements[key]?.labels[0].textContent.trim().toLowerCase();
  const text = message
    .replace(/(, |; try )(novel=false|unique=false)/g, "")
    .replace("a higher temperature", "being more adventurous")
    .replace(/\b(\w+)=/g, (whole, key) => (label(key) ? `“${label(key)}” ` : whole))
    .replace(/\b(prefix|suffix|regex|exclude|m(?:in|ax)_length)\b/g, (key) => `“${label(key)}”`);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function setUpControls(onChange) {
  form.oninput = () => {
    byId("wildness").ariaValueText = WORDS[byId("wildness").value];
    onChange();
  };
  form.onreset = onChange;
  form.onsubmit = (event) => event.preventDefault();
  byId("add-part").onclick = () =>
    browse((id) => {
      const joint = /^(place|landform)\/|kingdom|planet/.test(id) ? " of " : " ";
      byId("template").value = `${byId("template").value || "{name}"}${joint}{${id}}`;
      onChange();
    });
}
