// The fields and switches: from the state to them, and back.

import { controlOf } from "./messages.js";
import { afterTyping, byId, element } from "./shared.js";
import { change, onChange, state, without } from "./state.js";
import { entryOf } from "./titles.js";

const TEMPERATURES = ["0.4", "", "0.8", "1", "1.3"]; // Unset leaves it to curation.
const WILDNESS = ["safest", "usual", "bolder", "wild", "wildest"];
// People write an ending as -iel, and a beginning as Gal-.
const DASHES = { prefix: /[-–]+$/, suffix: /^[-–]+/, contains: /^[-–]+(?=.)|(?<=.)[-–]+$/g };
const controls = [...document.querySelectorAll("main [data-key]")];
const SHOWN_IF_THEY_APPLY = ["real", "words", "about", "born", "alliterate"];
const DISABLED_UNLESS_THEY_APPLY = ["temperature", "syllables", "ascii"];
let real = "none"; // How many of the parts that are shown have real names: "all", "some" or "none".

function valueOf(control) {
  const { key } = control.dataset;
  if (control.type === "range") return TEMPERATURES[control.value];
  if (key === "real" && control.checked && "examples" in state()) return null; // True would give the examples themselves.
  if (control.type === "checkbox") return key !== "real" && control.checked === (key === "words") ? null : control.checked;
  return control.value.trim().replace(DASHES[key] ?? "", "").trim();
}

function show(typedIn) {
  const now = state();
  for (const control of controls.filter((one) => one !== typedIn)) {
    const { key } = control.dataset;
    const usual = key === "words" || (key === "real" && (real === "all" || "examples" in now));
    if (control.type === "range") control.value = Math.abs(TEMPERATURES.indexOf(now[key] ?? ""));
    else if (control.type === "checkbox") control.checked = key in now ? now[key] === "true" : usual;
    else if (control !== document.activeElement || valueOf(control) !== (now[key] ?? "")) control.value = now[key] ?? "";
  }
  byId("wildness").ariaValueText = WILDNESS[byId("wildness").value];
}

/** What only the server knows of the source. A control that is set stays usable, so that it can be cleared. */
export function offer(answer) {
  const now = state();
  const { applies = [], latin } = answer;
  for (const key of [...SHOWN_IF_THEY_APPLY, ...DISABLED_UNLESS_THEY_APPLY]) {
    const [control, isOfUse] = [controlOf(key), applies.includes(key) || key in now];
    if (answer.failed && !(key in now)) continue;
    if (SHOWN_IF_THEY_APPLY.includes(key)) control.closest(".field, label").hidden = !isOfUse && !answer.failed;
    else control.disabled = !isOfUse;
  }
  if (answer.failed) return;
  real = answer.real;
  controlOf("real").indeterminate = real === "some";
  if (!("real" in now)) controlOf("real").checked = real === "all";
  byId("latin").hidden = !latin || now.ascii === "true";
  byId("latin").onclick = () => change(latin);
  offerCategories(now.list ? Object.keys(entryOf(now.list).categories ?? {}) : answer.categories);
}

function offerCategories(categories) {
  const options = categories.map((label) => element("option", { value: label }, label));
  controlOf("category").replaceChildren(element("option", { value: "" }, "all"), ...options);
  controlOf("category").value = state().category ?? "";
  byId("category-field").hidden = !categories.length || "template" in state();
}

/** A short list has no model, so its category chooses the examples. */
function changesFor(key, value) {
  const { names, categories } = entryOf(state().list);
  return key === "category" && categories ? { category: value, examples: categories[value] ?? names } : { [key]: value };
}

export function setUpControls(whileTyping) {
  for (const control of controls) {
    const isTyped = control.matches("input:not([type=checkbox])");
    const apply = () => change(changesFor(control.dataset.key, valueOf(control)), isTyped ? control : null);
    const applySoon = afterTyping(apply);
    control.oninput = () => {
      whileTyping();
      (isTyped ? applySoon : apply)();
    };
    control.onblur = () => {
      applySoon.forget();
      if (isTyped && valueOf(control) !== (state()[control.dataset.key] ?? "")) apply();
    };
  }
  byId("clear").onclick = () => change({ ...without(["like", ...controls.map((one) => one.dataset.key)]), ...changesFor("category", null) });
  onChange(show);
}
