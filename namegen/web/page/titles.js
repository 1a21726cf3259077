// The titles of styles and of the user's lists, by id.

import { ask } from "./shared.js";

const known = new Map();
let hasStyles = false;

export const entryOf = (id) => known.get(id) ?? {};
export const titleOf = (id) => entryOf(id).title ?? (id.endsWith(".yaml") ? id.split("/").pop() : "Unknown");

/** Returns what is kept: `lists`, `worlds`, `damaged`, `runs` and `unfinished`. */
export async function learnTitles() {
  const answers = await Promise.all([hasStyles ? {} : ask("styles"), ask("lists"), ask("runs")]);
  const { styles = [], lists = [], worlds = [], damaged = [], runs = [], unfinished = [] } = Object.assign({}, ...answers);
  for (const entry of [...styles, ...lists, ...worlds, ...runs]) known.set(entry.id, entry);
  hasStyles ||= styles.length > 0;
  return { lists, worlds, damaged, runs, unfinished };
}
