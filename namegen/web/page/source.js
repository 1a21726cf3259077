// Where the names come from: a blend of styles, or a list that has been learned.

import { afterTyping, byId, choice, element, iconButton, latestOnly } from "./shared.js";

const KINDS = ["fantasy", "myth", "given", "surname", "place", "nature", "brand", "space"];
const KIND_NAMES = { given: "first names", surname: "surnames", place: "places", brand: "brands" };
const SHOWN_OF_A_KIND = 8;
const askStyles = latestOnly();

let weights = new Map([["fantasy/elf-female", 2]]);
let run = null;
let changed = () => {};
let takePart = null; // Set while a style is being chosen for a part of a full name.

/** The keys of a request that say which model to use. */
export function sourceKeys() {
  if (run) return { run: run.id };
  const parts = [...weights].map(([id, weight]) => (weights.size > 1 ? `${id}:${weight}` : id));
  return { style: parts.join(",") };
}

export function useRun(chosen) {
  run = chosen;
  update();
}

export function browse(forPart = null) {
  takePart = forPart;
  byId("styles-title").textContent = forPart ? "A style for the next part" : "Styles";
  byId("styles").showModal();
  byId("search").select();
  search();
}

export function setUpSource(onChange) {
  changed = onChange;
  byId("browse").onclick = () => browse();
  byId("search").oninput = afterTyping(search);
  for (const kind of KINDS) {
    const onclick = () => {
      byId("search").value = kind;
      search();
    };
    byId("kinds").append(element("button", { onclick }, KIND_NAMES[kind] ?? kind));
  }
  update();
}

function update() {
  const chips = run ? [element("span", { className: "chip", dir: "auto" }, run.title)] : [...weights].map(chip);
  byId("source").replaceChildren(...chips);
  changed({ isNewSource: true });
}

function chip([id, weight]) {
  const made = element("span", { className: "chip" }, title(id));
  if (weights.size > 1) {
    const onchange = (event) => {
      weights.set(id, event.target.value);
      changed({});
    };
    const remove = () => {
      weights.delete(id);
      update();
      byId("browse").focus();
    };
    made.append(
      element("input", { type: "range", min: 1, max: 5, value: weight, ariaLabel: `Weight of ${id}`, onchange }),
      iconButton("×", `Remove ${id}`, remove),
    );
  }
  return made;
}

function title(id) {
  return id.replace("/", " · ").replaceAll("-", " ");
}

async function search() {
  const answer = await askStyles(`styles?search=${encodeURIComponent(byId("search").value)}`);
  if (!answer) return;
  const styles = answer.styles ?? [];
  const isSearch = Boolean(byId("search").value.trim());
  const rows = (isSearch ? styles : someOfEachKind(styles)).map(row);
  let note = isSearch ? "" : `These are a few of ${styles.length} styles. Search for the others.`;
  if (!rows.length) note = answer.message ?? "No style has that. Try a country, a language or a creature.";
  byId("found").replaceChildren(...rows, element("li", {}, element("p", { className: "quiet" }, note)));
}

function someOfEachKind(styles) {
  return KINDS.flatMap((kind) => {
    const own = styles.filter(({ id }) => id.startsWith(`${kind}/`));
    return own.filter((_, index) => index % Math.ceil(own.length / SHOWN_OF_A_KIND) === 0);
  });
}

function row({ id, examples }) {
  const take = (blend) => {
    byId("styles").close();
    if (takePart) return takePart(id);
    weights = new Map([...(blend ? weights : []), [id, 2]]);
    useRun(null);
  };
  const blend = element("button", { ariaLabel: `Blend in ${id}`, onclick: () => take(true) }, "Blend in");
  blend.hidden = Boolean(takePart || run);
  return choice(title(id), examples.join(", "), () => take(false), blend);
}
