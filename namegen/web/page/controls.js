// The fields and switches: from the state to them, and back.

import { controlOf } from "./messages.js";
import { afterTyping, byId, element } from "./shared.js";
import { change, onChange, request, state } from "./state.js";

const TEMPERATURES = ["0.4", "", "0.8", "1", "1.3"]; // Unset leaves it to curation.
const WILDNESS = ["safest", "usual", "bolder", "wild", "wildest"];
// People write an ending as -iel, and a beginning as Gal-.
const DASHES = { prefix: /[-–]+$/, suffix: /^[-–]+/, contains: /^[-–]+(?=.)|(?<=.)[-–]+$/g };
const controls = [...document.querySelectorAll("#controls [data-key], #switches [data-key]")];

function valueOf(control) {
  const { key } = control.dataset;
  if (control.type === "range") return TEMPERATURES[control.value];
  if (control.type === "checkbox") return control.checked === isOnByDefault(key) ? null : control.checked;
  return control.value.trim().replace(DASHES[key] ?? "", "").trim();
}

function styles() {
  const { style, template } = request();
  return (style ?? template ?? "").match(/[\w-]+\/[\w.-]+/g) ?? [];
}

const isOfPeople = (id) => /^(given|surname|person)\//.test(id) && !/saints|rare|basque/.test(id);

function isOnByDefault(key) {
  return key === "words" || (key === "real" && styles().some((id) => isOfPeople(id) && id.startsWith("person/")));
}

function show(typedIn) {
  const now = state();
  for (const control of controls.filter((one) => one !== typedIn)) {
    const { key } = control.dataset;
    if (control.type === "range") control.value = Math.abs(TEMPERATURES.indexOf(now[key] ?? ""));
    else if (control.type === "checkbox") control.checked = key in now ? now[key] === "true" : isOnByDefault(key);
    else control.value = now[key] ?? "";
  }
  byId("wildness").ariaValueText = WILDNESS[byId("wildness").value];
  byId("real-switch").hidden = !styles().some(isOfPeople);
}

/** What only the server knows of the source. */
export function offer(categories, isInWords) {
  const options = categories.map((label) => element("option", { value: label }, label));
  controlOf("category").replaceChildren(element("option", { value: "" }, "all"), ...options);
  controlOf("category").value = state().category ?? "";
  byId("category-field").hidden = !categories.length || "template" in state();
  byId("words-switch").hidden = !isInWords && !("words" in state());
}

export function setUpControls(whileTyping) {
  for (const control of controls) {
    const isTyped = control.matches("input:not([type=checkbox])");
    const apply = () => change({ [control.dataset.key]: valueOf(control) }, isTyped ? control : null);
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
  byId("clear").onclick = () => change(Object.fromEntries([...controls.map((one) => [one.dataset.key, null]), ["like", null]]));
  onChange(show);
}
