// What every part of the page needs: finding and making elements, and asking the server.

export const byId = (id) => document.getElementById(id);
const NO_ANSWER = "The server does not answer. Start it again, and reload the page.";
const TRIES = 3;

/** Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function iconButton(symbol, label, onclick, className = "") {
  return element("button", { className: `icon ${className}`, ariaLabel: label, title: label, onclick }, symbol);
}

/** A row of a list to choose from. Without `onclick` it is only shown. */
export function choice(title, detail, onclick, ...more) {
  const texts = [element("span", { dir: "auto" }, title), element("span", { className: "examples", dir: "auto" }, detail)];
  return element("li", {}, element(onclick ? "button" : "div", { className: "choice", onclick }, ...texts), ...more);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The server's answer. A refusal, or no answer at all, comes back as `{failed: true, message}`. */
export async function ask(path, body, method = body === undefined ? "GET" : "POST", signal = null) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  for (let tries = 1; ; tries++) {
    try {
      const response = await fetch(`api/${path}`, { method, body: sent, signal });
      const answer = await response.json().catch(() => ({ message: "Something went wrong. The server’s terminal says what." }));
      return { ...answer, failed: !response.ok };
    } catch {
      if (tries === TRIES || signal?.aborted) return { failed: true, message: NO_ANSWER };
      await pause(200 * tries); // A busy server may drop a connection.
    }
  }
}

/** Like `ask`, but a newer question drops this one, whose answer is then null. */
export function latestOnly() {
  let latest = new AbortController();
  const asker = async (path, body) => {
    asker.forget();
    const { signal } = latest;
    const answer = await ask(path, body, undefined, signal);
    return signal.aborted ? null : answer;
  };
  asker.forget = () => {
    latest.abort();
    latest = new AbortController();
  };
  return asker;
}

/** The action, run once typing has paused. */
export function afterTyping(action) {
  let timer;
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(action, 180);
  };
  later.forget = () => clearTimeout(timer);
  return later;
}

/** Change the page, and keep what has the focus where it is on the screen. */
export function keepingStill(change) {
  const anchor = document.activeElement;
  const top = anchor.getBoundingClientRect().top;
  change();
  if (anchor.isConnected && top > 0 && top < innerHeight) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

/** Where there is no clipboard, the text in `shown` is selected instead. */
export async function copy(text, button, shown) {
  try {
    await navigator.clipboard.writeText(text);
    button.classList.add("done");
    setTimeout(() => button.classList.remove("done"), 1500);
  } catch {
    if (!shown) return tell(`This browser does not let the page copy. Copy this yourself: ${text}`);
    getSelection().selectAllChildren(shown);
    tell("This browser does not let the page copy. The text is selected for you to copy.");
  }
}

export function saveFile(text, download) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** At the foot of the screen, wherever the page is scrolled to. */
export function tell(text, ...buttons) {
  const close = iconButton("×", "Dismiss", () => byId("toast").replaceChildren());
  byId("toast").replaceChildren(...(text ? [element("span", {}, text), ...buttons, close] : []));
}
