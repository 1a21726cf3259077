// "Inside the model", for a trained list: its loss, the likeliest next letters, and its attention.

import { inPlainWords } from "./messages.js";
import { afterTyping, byId, element, latestOnly } from "./shared.js";
import { onChange, request } from "./state.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 140, 34];
const askInside = latestOnly();
let shown = { letters: [], attention: [] };

async function look() {
  const { run, category } = request();
  byId("inside").hidden = !run;
  if (!run || !byId("inside").open) return;
  const answer = await askInside("inside", { run, category, name: byId("probe").value.trimStart() });
  if (!answer) return;
  byId("inside-problem").textContent = answer.failed ? inPlainWords(answer) : "";
  shown = answer.failed ? { letters: [], attention: [] } : answer;
  byId("next-letters").replaceChildren(...(answer.next_letters ?? []).map(letterRow));
  if (!answer.failed) drawLoss(answer);
  offerHeads();
  drawAttention();
}

function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(text);
  return made;
}

function drawLoss({ train_loss: training, held_out_loss: heldOut }) {
  const points = [...training, ...heldOut];
  byId("loss").parentElement.hidden = !points.length;
  if (!points.length) return;
  const losses = points.map(({ loss }) => loss);
  const [least, most, last] = [Math.min(...losses), Math.max(...losses), Math.max(...points.map(({ step }) => step))];
  const x = (step) => MARGIN + ((WIDTH - MARGIN - 4) * step) / (last || 1);
  const y = (loss) => 8 + ((HEIGHT - 28) * (most - loss)) / (most - least || 1);
  const place = ({ step, loss }) => `${x(step)},${y(loss)}`;
  const line = (curve, name) => shape("polyline", { class: name, points: [...curve, ...curve.slice(-1)].map(place).join(" ") });
  byId("loss").replaceChildren(
    line(training, "training"),
    line(heldOut, "held-out"),
    ...[least, most].map((loss) => shape("text", { x: 0, y: y(loss) + 4 }, loss.toFixed(2))),
    shape("text", { x: WIDTH, y: HEIGHT - 2, "text-anchor": "end" }, `step ${last.toLocaleString("en")}`),
  );
}

function letterRow({ letter, probability }) {
  const label = { "": "end", " ": "space" }[letter] ?? letter;
  const bar = element("meter", { value: probability, ariaLabel: label });
  return element("li", {}, element("span", {}, label), bar, `${(100 * probability).toFixed(1)}%`);
}

function offerHeads() {
  const before = byId("head").value;
  const option = (block, head) => element("option", { value: `${block},${head}` }, `block ${block + 1}, head ${head + 1}`);
  const options = shown.attention.flatMap((heads, block) => heads.map((_, head) => option(block, head)));
  byId("head").replaceChildren(...options);
  if (options.some(({ value }) => value === before)) byId("head").value = before;
  byId("attention-part").hidden = !options.length;
}

function drawAttention() {
  const [block, head] = byId("head").value.split(",");
  const labels = ["▸", ...shown.letters];
  const cell = (weight) => {
    const made = element("td", { title: `${Math.round(100 * weight)}%` });
    made.style.setProperty("--weight", `${100 * weight}%`);
    return made;
  };
  const row = (weights, index) => element("tr", {}, element("th", { scope: "row" }, labels[index]), ...weights.map(cell));
  const top = element("tr", {}, element("td"), ...labels.map((label) => element("th", { scope: "col" }, label)));
  byId("attention").replaceChildren(top, ...(shown.attention[block]?.[head] ?? []).map(row));
}

export function setUpInside() {
  byId("inside").ontoggle = look;
  byId("probe").oninput = afterTyping(look);
  byId("head").onchange = drawAttention;
  onChange(look);
}
