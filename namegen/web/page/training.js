// Learning a long list. Its progress shows in the dialog, and at the foot of the page once that closes.

import { inPlainWords } from "./messages.js";
import { ask, byId, element, pause, tell } from "./shared.js";
import { showShelf, useKept } from "./shelf.js";

const POLL_MILLISECONDS = 300;
let isLearning = false;
let isAtWork = () => false; // Whether the dialog holds names that are not those being learned.

/** Resolves to whether it has been learned. */
export function learn(route, content) {
  if (!isLearning) return follow(ask(route, content, "POST"));
  byId("list-news").textContent = "Another list is being learned. Wait for it, or cancel it, and then press this again.";
  return Promise.resolve(false);
}

async function follow(started) {
  setLearning(true);
  byId("list-news").textContent = "";
  let status = await started;
  showShelf();
  while (status.state === "running") {
    const isRetraining = status.stage.startsWith("retraining");
    const done = (isRetraining + (status.steps ? status.step / status.steps : 0)) / 2;
    for (const bar of document.querySelectorAll("progress")) bar.value = done;
    byId("stage").textContent = byId("learning-text").textContent = isRetraining ? "Polishing your list…" : "Learning your list…";
    await pause(POLL_MILLISECONDS);
    status = await ask("training");
  }
  await showShelf();
  setLearning(false);
  finish(status);
  return status.state === "finished";
}

function setLearning(now) {
  isLearning = now;
  byId("learning").hidden = byId("learning-here").hidden = !now;
  byId("learn")?.setAttribute("aria-disabled", now);
}

export const isBusy = () => isLearning;

/** If the user has gone on to something else, that is not taken from them. */
function finish({ state, run, plain, message }) {
  const use = () => {
    tell("");
    useKept({ run });
  };
  if (state === "finished") {
    if (!byId("list").open) return tell("Your list is learned.", element("button", { onclick: use }, "Use it"));
    if (!isAtWork()) return use();
    byId("list-news").textContent = "Your other list is learned. It is among your earlier lists.";
    return;
  }
  const text = state === "interrupted" ? "Cancelled. The list is kept until you delete it." : inPlainWords({ plain, message });
  if (byId("list").open) byId("list-news").textContent = text;
  else tell(text);
}

export async function setUpTraining(hasOtherNames) {
  isAtWork = hasOtherNames;
  for (const button of document.querySelectorAll(".cancel")) button.onclick = () => ask("training", undefined, "DELETE");
  const status = await ask("training");
  if (status.state === "running") follow(status);
}
