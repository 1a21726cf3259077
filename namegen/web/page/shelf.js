// The lists and worlds that have been kept: using, editing, renaming and deleting them.

import { inPlainWords } from "./messages.js";
import { ask, byId, choice, element } from "./shared.js";
import { redraw, state, useSource } from "./state.js";
import { learnTitles } from "./titles.js";

const actions = {}; // `edit` and `learnAgain`, from the parts of the page that do those.

export function setUpShelf(given) {
  Object.assign(actions, given);
  byId("own").onclick = openShelf;
}

export async function openShelf() {
  if (!byId("list").open) byId("list").showModal();
  await showShelf();
}

export async function showShelf() {
  const [{ lists, worlds, damaged, runs, unfinished }, training] = await Promise.all([learnTitles(), ask("training")]);
  const learning = training.state === "running" ? training.run : null;
  const others = [...unfinished, ...runs].map((run) => runRow(run, run.id === learning, runs.includes(run)));
  byId("kept").replaceChildren(...lists.map(listRow), ...worlds.map(worldRow), ...others, ...damaged.map(damagedRow));
  byId("kept-title").hidden = !byId("kept").children.length;
}

export async function useKept(keys) {
  await learnTitles();
  byId("list").close();
  useSource(keys);
}

const counted = (count, names) => `${count ? `${count.toLocaleString("en")} name${count === 1 ? "" : "s"}: ` : ""}${names.slice(0, 8).join(", ")}`;
const button = (label, { title }, onclick) => element("button", { ariaLabel: `${label} ${title}`, onclick }, label);

function listRow(list) {
  const use = () => useKept({ examples: list.names, list: list.id });
  return choice(list.title, counted(list.names.length, list.names), use, button("Edit", list, () => actions.edit(list)), renaming(list), deleting(list));
}

function worldRow(world) {
  return choice(world.title, `A world, from ${counted(0, world.names)}`, () => useKept({ world: world.id }), renaming(world), deleting(world));
}

/** A list that was not learned to the end would give names that are nothing like it. */
function runRow(run, isLearning, hasModel) {
  const detail = run.count ? counted(run.count, run.examples) : run.examples.length ? `Gives ${counted(0, run.examples)}` : run.folder;
  const isFinished = run.state === "finished";
  if (isLearning) return choice(run.title, `Being learned. ${detail}`, null);
  if (run.deletable && !(isFinished && hasModel)) {
    return choice(run.title, `Not learned to the end. ${detail}`, null, button("Learn", run, () => actions.learnAgain(run.id)), deleting(run));
  }
  return choice(run.title, isFinished ? detail : `Not finished. ${detail}`, () => useKept({ run: run.id }), renaming(run), run.deletable ? deleting(run) : "");
}

function damagedRow({ id, file }) {
  const note = element("p", { className: "problem" }, `Its file cannot be read. Mend it in an editor, or delete it: ${file}`);
  return choice("A damaged list", "", null, deleting({ id, title: "the damaged list" }), note);
}

function renaming(kept) {
  return button("Rename", kept, () => {
    const title = prompt("Call this list", kept.title);
    if (title !== null) alter(kept, { title }, "PATCH");
  });
}

function deleting(kept) {
  return button("Delete", kept, () => confirm(`Delete “${kept.title}” for good?`) && alter(kept, undefined, "DELETE"));
}

async function alter({ id }, body, method) {
  const answer = await ask(`lists/${encodeURIComponent(id)}`, body, method);
  byId("list-news").textContent = answer.failed ? inPlainWords(answer) : "";
  await showShelf();
  byId("pasted").focus({ preventScroll: true });
  const { run, world, list } = state();
  if (answer.failed || ![run, world, list].includes(id)) return;
  if (method === "DELETE") useSource({});
  else redraw();
}
