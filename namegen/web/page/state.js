// The one request, which the box and the controls both edit and everything is drawn from.
// It lives in the address, with each key as text.

export const FIRST_STYLE = "fantasy/elf-female"; // It is shown until a choice is made.
const SOURCES = ["style", "examples", "run", "template", "world", "favourites"];
const PAGES_OWN = ["q", "list"]; // What was typed in the box, and the short list that the examples are.
const OF_A_SOURCE = [...SOURCES, ...PAGES_OWN, "category", "part", "words", "like"]; // These end with it.
const NUMBERS = ["seed", "num", "min_length", "max_length", "temperature"];
const SWITCHES = ["real", "words", "cast", "alliterate", "ascii", "allow_rude", "favourites"];
const TEXTS = ["prefix", "suffix", "contains", "syllables", "regex", "exclude", "sort", "about", "born"];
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

/** The keys that a text or a style has brought with it. All others were set by hand, and stay set. */
export const supplied = () => history.state?.supplied ?? [];

/** The keys of a request. The server passes over a setting that the names have no use for. */
export function request() {
  const { q, list, ...keys } = state();
  if (!SOURCES.some((key) => key in keys)) keys.style = FIRST_STYLE;
  if (list) delete keys.category; // A short list's category is already reflected in `examples`.
  for (const [key, text] of Object.entries(keys)) {
    if (NUMBERS.includes(key)) keys[key] = Number(text);
    if (SWITCHES.includes(key)) keys[key] = text === "true";
  }
  if (keys.examples) keys.examples = keys.examples.split("\n");
  return { ...keys, lenient: true };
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

function write(changes, field, suppliedKeys) {
  const address = addressWith(changes);
  const isSameStep = field && field === typing.field && performance.now() - typing.at < ONE_STEP_MILLISECONDS;
  history[isSameStep || address === location.search ? "replaceState" : "pushState"]({ supplied: suppliedKeys }, "", address);
  typing = { field, at: performance.now() };
  listeners.forEach((listener) => listener(field));
}

const suppliedBut = (keys) => supplied().filter((key) => !(key in keys));

/** An edit by hand. An empty value removes a key. What is typed into one `field` without a pause makes one step for Back. */
export function change(changes, field = null) {
  write(changes, field, suppliedBut(changes));
}

/** Like `change`, for keys that a text has set. */
export function supply(keys, field = null) {
  write(keys, field, [...suppliedBut(keys), ...Object.keys(keys).filter((key) => keys[key] !== null)]);
}

/** Draws the page again, with no step for Back. */
export function redraw() {
  listeners.forEach((listener) => listener(typing.field));
}

export function endStep() {
  typing.at = -Infinity;
}

/** Names from somewhere else. What came with the old source ends with it. */
export function useSource(keys, field = null) {
  const own = Object.keys(keys).filter((key) => keys[key] !== null && key !== "seed");
  write({ ...without([...OF_A_SOURCE, ...supplied()]), ...keys }, field, own);
}

/** The keys that a style comes with, less those that the user has set by hand. */
export function unlessSetByHand(keys) {
  const isByHand = (key) => key in state() && !supplied().includes(key) && !OF_A_SOURCE.includes(key);
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !isByHand(key)));
}

/** Adds or removes a part or a blended style, and keeps the other settings. */
export function alterSource(keys, field = null) {
  change({ ...without(["style", "template", "category", "like", "q"]), ...keys }, field);
}

export function onChange(listener) {
  listeners.push(listener);
}

export function start() {
  if (!state().seed) history.replaceState(history.state, "", addressWith({ seed: newSeed() }));
  onpopstate = () => {
    typing.field = null;
    listeners.forEach((listener) => listener(null));
  };
  onpopstate();
}
