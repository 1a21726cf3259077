// Where the names come from, as chips: a style or a blend, examples, a list, or a full name's parts.

import { afterTyping, byId, choice, element, iconButton, latestOnly } from "./shared.js";
import { alterSource, change, onChange, request, state, unlessSetByHand, useSource } from "./state.js";
import { entryOf, titleOf } from "./titles.js";

const JOINTS = { " ": "space", " of ": "of", " the ": "the", "-": "-", " von ": "von", " de ": "de" };
const OWN = "name"; // The slot for the examples or the list.
const SHOWN = 60;
const askStyles = latestOnly();
let isForPart = false;

const weightsOf = (blend) => blend.split(",").map((part) => [part.split(":")[0], part.split(":")[1] ?? 2]);
const blendOf = (weights) => weights.map(([id, weight]) => (weights.length > 1 ? `${id}:${weight}` : id)).join(",");

/** The slots and what joins them, in turn. */
function pieces() {
  const { template, style, category } = request();
  return template ? template.split(/[{}]/).slice(1, -1) : [style ?? category ?? OWN];
}

function usePieces(all, more = {}) {
  const { examples, run, list } = state();
  const slots = all.filter((_, index) => index % 2 === 0);
  const own = { examples: slots.includes(OWN) ? examples : null, run: slots.every((slot) => slot.includes("/")) ? null : run, ...more };
  own.list = own.examples && list;
  if (all.length > 1) return alterSource({ ...own, template: all.map((piece, index) => (index % 2 ? piece : `{${piece}}`)).join("") });
  alterSource({ ...own, [own.run ? "category" : "style"]: all[0] === OWN ? null : all[0] });
}

function slotTitle(slot) {
  const { examples, run, world, favourites } = request();
  if (slot !== OWN) return run && !slot.includes("/") ? slot : weightsOf(slot).map(([id]) => titleOf(id)).join(" + ");
  if (favourites) return "Like your favourites";
  if (run ?? world) return titleOf(run ?? world);
  return entryOf(state().list).title ?? `Like your ${examples?.length === 1 ? "name" : `${examples?.length} names`}`;
}

function chip(title, ...more) {
  return element("span", { className: "chip" }, element("span", { dir: "auto" }, title), ...more);
}

function removal(title, action) {
  return iconButton("×", `Remove ${title}`, () => {
    action();
    byId(byId("add-part").hidden ? "again" : "add-part").focus();
  });
}

function blendChips(weights) {
  return weights.map(([id, value], index) => {
    const onchange = ({ target }) => change({ style: blendOf(weightsOf(state().style).with(index, [id, target.value])) }, target);
    const slider = element("input", { type: "range", min: 1, max: 5, value, ariaLabel: `Weight of ${titleOf(id)}`, onchange });
    return chip(titleOf(id), slider, removal(titleOf(id), () => alterSource({ style: blendOf(weightsOf(state().style).toSpliced(index, 1)) })));
  });
}

function partChips(all) {
  return all.map((piece, index) => {
    if (index % 2 === 0) {
      const remove = () => usePieces(pieces().toSpliced(Math.max(0, index - 1), 2));
      return chip(slotTitle(piece), removal(slotTitle(piece), remove));
    }
    const options = Object.entries({ [piece]: piece, ...JOINTS }).map(([value, text]) => element("option", { value }, text));
    const joint = element("select", { ariaLabel: `Between parts ${(index + 1) / 2} and ${(index + 3) / 2}` }, ...options);
    joint.value = piece;
    joint.onchange = () => change({ template: pieces().with(index, joint.value).map((one, i) => (i % 2 ? one : `{${one}}`)).join("") }, joint);
    return joint;
  });
}

function show(typedIn) {
  if (byId("source").contains(typedIn)) return;
  const [all, { style = "", like, world, favourites }] = [pieces(), request()];
  let chips = [chip(slotTitle(style || OWN))];
  if (all.length > 1) chips = partChips(all);
  else if (style.includes(",")) chips = blendChips(weightsOf(style));
  if (like) chips.push(chip(`≈ ${like}`, removal(`≈ ${like}`, () => change({ like: null }))));
  byId("source").replaceChildren(...chips);
  byId("add-part").hidden = Boolean(world || favourites);
}

function browse(forPart) {
  isForPart = forPart;
  byId("styles-title").textContent = forPart ? "A style for the next part" : "Styles";
  byId("styles").showModal();
  byId("search").select();
  search();
}

async function search() {
  const after = isForPart ? pieces().join("") : "";
  const answer = await askStyles(`styles?${new URLSearchParams({ search: byId("search").value, after })}`);
  if (!answer) return;
  const styles = answer.styles ?? [];
  let note = styles.length > SHOWN ? `These are the first of ${styles.length}. Search for the others.` : "";
  if (!styles.length) note = answer.failed ? answer.message : "No style fits. Close this, and type a few names of that kind instead.";
  byId("found").replaceChildren(...styles.slice(0, SHOWN).map(row), element("li", { className: "quiet" }, note));
}

/** The settings after adding a style. `real` is switched on only if the other parts are real too. */
function keysBeside({ real, about, born }) {
  const isAllReal = byId("results").dataset.real === "all";
  return { real: state().real ?? (isAllReal ? real : null), about: state().about ?? about, born: state().born ?? born };
}

function row({ id, title, examples, keys }) {
  const taking = (action) => () => {
    byId("styles").close();
    action();
    byId(isForPart ? "add-part" : "again").focus();
  };
  const joint = /^(place|landform)\/|kingdom|planet|town|region/.test(id) ? " of " : " ";
  const use = () => (isForPart ? usePieces([...pieces(), joint, id], keysBeside(keys)) : useSource(unlessSetByHand(keys)));
  const others = weightsOf(request().style ?? id).filter(([other]) => other !== id);
  const onclick = taking(() => alterSource({ style: blendOf([...others, [id, 2]]), ...keysBeside(keys) }));
  const blend = element("button", { ariaLabel: `Blend in ${title}`, hidden: isForPart || !others.length, onclick }, "Blend in");
  return choice(title, examples.join(", "), taking(use), blend);
}

export function setUpSource() {
  byId("browse").onclick = () => browse(false);
  byId("add-part").onclick = () => browse(true);
  byId("search").oninput = afterTyping(search);
  onChange(show);
}
