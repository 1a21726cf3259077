// The user's own list: showing what was understood, learning from it, and lists learned before.

import { afterTyping, ask, byId, choice, element, latestOnly } from "./shared.js";
import { useRun } from "./source.js";

const POLL_MILLISECONDS = 200;
// Remedies that the server's messages may offer, and a button for each.
const REMEDIES = [
  ["data.delimiter=space", "Each word is a name", { delimiter: "space" }],
  ["data.delimiter=none", "Each whole line is a name", { delimiter: "none" }],
  ["data.insist=true", "They really are names", { insist: "true" }],
];
const askToInspect = latestOnly();

let file = null;
let settings = {};
let isReady = false;
let isLearning = false;

export function setUpLearning() {
  byId("own").onclick = open;
  byId("pasted").oninput = afterTyping(() => take(new File([byId("pasted").value], "my-names.txt")));
  byId("file").onchange = (event) => event.target.files.length && take(event.target.files[0]);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    open();
    take(event.dataTransfer.files[0]);
  };
  byId("learn").onclick = async () => follow(await ask(`training?${query()}`, file));
  byId("cancel").onclick = () => ask("training", undefined, "DELETE");
  ask("training").then((status) => status.state === "running" && follow(status));
}

async function open() {
  if (!byId("list").open) byId("list").showModal();
  const { runs = [] } = await ask("runs");
  const row = (run) => choice(run.folder + (run.state === "finished" ? "" : ", not finished"), run.title, () => use(run));
  byId("runs").replaceChildren(...runs.map(row));
  byId("runs-title").hidden = !runs.length;
}

function use(run) {
  byId("list").close();
  useRun(run);
}

function query() {
  return new URLSearchParams({ name: file.name, ...settings });
}

function take(chosen) {
  file = chosen;
  inspect({});
}

async function inspect(chosenSettings) {
  settings = chosenSettings;
  isReady = false;
  updateButtons();
  const answer = await askToInspect(`inspect?${query()}`, file);
  if (!answer) return;
  const parts = answer.failed ? refusal(answer) : summary(answer);
  byId("understood").replaceChildren(...(file.size ? parts : []));
  isReady = !answer.failed && answer.count >= answer.fewest;
  updateButtons();
}

function summary({ count, fewest, examples, categories, columns, notices }) {
  const from = columns.length ? ` from ${columns.join(" and ")}` : "";
  const labels = Object.entries(categories).map(([label, size]) => `${label} (${size})`);
  const lines = [labels.length ? `Categories: ${labels.slice(0, 12).join(", ")}` : "", ...notices];
  const names = `${count.toLocaleString("en")} name${count === 1 ? "" : "s"}`;
  const oneLine = count === 1 && examples[0].includes(" ") ? "data.delimiter=space" : "";
  return [
    element("p", {}, `${names}${from}${count < fewest ? `; it takes at least ${fewest}` : ""}:`),
    element("p", { className: "examples", dir: "auto" }, examples.join(", ") + (count > examples.length ? ", …" : "")),
    ...lines.map((line) => element("p", { className: "quiet" }, line)),
    remedies(notices.filter((notice) => !notice.includes("Markdown")).join() + oneLine),
  ];
}

function refusal({ message, columns }) {
  if (!columns) return [element("p", { className: "problem" }, message), remedies(message)];
  const rows = Object.entries(columns).map(([column, examples]) => choice(column, examples, () => inspect({ ...settings, column })));
  return [element("p", {}, "Which of these holds the names?"), element("ul", { className: "choices" }, ...rows), remedies(message)];
}

function remedies(message) {
  const button = ([, label, more]) => element("button", { onclick: () => inspect({ ...settings, ...more }) }, label);
  return element("div", { className: "row" }, ...REMEDIES.filter(([key]) => message.includes(key)).map(button));
}

function updateButtons() {
  byId("learn").disabled = !isReady || isLearning;
  byId("progress").hidden = byId("cancel").hidden = !isLearning;
}

async function follow(status) {
  isLearning = true;
  updateButtons();
  byId("cancel").focus();
  while (status.state === "running") {
    const isRetraining = status.stage.startsWith("retraining");
    byId("progress").value = (isRetraining + (status.steps ? status.step / status.steps : 0)) / 2;
    byId("stage").textContent = isRetraining ? "Polishing…" : "Learning…";
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    status = await ask("training");
  }
  isLearning = false;
  updateButtons();
  byId("stage").textContent = status.state === "interrupted" ? "Cancelled." : (status.message ?? "");
  if (status.state === "finished") {
    const { runs = [] } = await ask("runs");
    use(runs.find((run) => run.id === status.run));
  }
}
