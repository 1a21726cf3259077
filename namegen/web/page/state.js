// The state of the page is its address: the keys of a request for names, each as text.

export const FIRST_STYLE = "fantasy/elf-female"; // It is shown until a choice is made.
const SOURCES = ["style", "examples", "run", "template", "world", "favourites"];
const ORIGIN = [...SOURCES, "category", "part", "real", "words", "about", "born"];
const PAGES_OWN = ["q", "list"]; // What was typed in the box, and the short list that the examples are.
const OF_A_SOURCE = [...ORIGIN, ...PAGES_OWN, "like", "alliterate"];
const NUMBERS = ["seed", "num", "min_length", "max_length", "temperature"];
const SWITCHES = ["real", "words", "cast", "alliterate", "ascii", "allow_rude", "favourites"];
const TEXTS = ["prefix", "suffix", "contains", "syllables", "regex", "exclude", "sort"];
const KEYS = [...OF_A_SOURCE, ...NUMBERS, ...SWITCHES, ...TEXTS];
const ONE_STEP_MILLISECONDS = 2500; // What has been on the screen for longer is a step for Back.

const listeners = [];
let typing = { field: null, at: 0 };

export function state() {
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([key]) => KEYS.includes(key)));
}

export const newSeed = () => Math.floor(Math.random() * 1e6);
export const without = (keys) => Object.fromEntries(keys.map((key) => [key, null]));
const only = (keys, wanted) => Object.fromEntries(Object.entries(keys).filter(([key]) => wanted.includes(key)));

/** The keys of a request. */
export function request() {
  const { q, list, ...keys } = state();
  if (!SOURCES.some((key) => key in keys)) keys.style = FIRST_STYLE;
  if (list) delete keys.category; // A short list's category is already reflected in `examples`.
  for (const [key, text] of Object.entries(keys)) {
    if (NUMBERS.includes(key)) keys[key] = Number(text);
    if (SWITCHES.includes(key)) keys[key] = text === "true";
  }
  if (keys.examples) keys.examples = keys.examples.split("\n");
  return keys;
}

/** The request's keys that say what the names are made from. */
export const source = () => only(request(), ["style", "category", "examples", "template", "run", "world", "part"]);

/** The keys that are saved with a favourite. */
export const origin = () => ({ ...source(), ...only(request(), ["real", "words", "about", "born", "ascii"]) });

function addressWith(changes) {
  const entries = Object.entries({ ...state(), ...changes }).filter(([, value]) => (value ?? "") !== "");
  const texts = entries.map(([key, value]) => [key, Array.isArray(value) ? value.join("\n") : value]);
  return `?${new URLSearchParams(texts)}`.replaceAll("%2F", "/");
}

/** An empty value removes a key. What is typed into one `field` without a pause makes one step for Back. */
export function change(changes, field = null) {
  const address = addressWith(changes);
  const isSameStep = field && field === typing.field && performance.now() - typing.at < ONE_STEP_MILLISECONDS;
  if (address !== location.search) history[isSameStep ? "replaceState" : "pushState"](null, "", address);
  typing = { field, at: performance.now() };
  listeners.forEach((listener) => listener(field));
}

/** A change that the user did not ask for, and so is no step for Back. */
export function correct(changes) {
  history.replaceState(null, "", addressWith(changes));
  listeners.forEach((listener) => listener(typing.field));
}

export function endStep() {
  typing.at = -Infinity;
}

/** Names from somewhere else. What belonged to the old source ends with it. */
export function useSource(keys, field = null) {
  change({ ...without(OF_A_SOURCE), ...keys }, field);
}

/** Adds or removes a part or a blended style, and keeps the other settings. */
export function alterSource(keys, field = null) {
  change({ ...without(["style", "template", "category", "like", "q"]), ...keys }, field);
}

export function onChange(listener) {
  listeners.push(listener);
}

export function start() {
  if (!state().seed) history.replaceState(null, "", addressWith({ seed: newSeed() }));
  onpopstate = () => {
    typing.field = null;
    listeners.forEach((listener) => listener(null));
  };
  onpopstate();
}
