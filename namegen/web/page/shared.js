// What every part of the page needs: finding and making elements, and asking the server.

export const byId = (id) => document.getElementById(id);

/** Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function iconButton(symbol, label, onclick, className = "") {
  return element("button", { className: `icon ${className}`, ariaLabel: label, title: label, onclick }, symbol);
}

/** A row of a list to choose from. */
export function choice(title, detail, onclick, ...more) {
  const texts = [element("span", { className: "quiet" }, title), element("span", { className: "examples", dir: "auto" }, detail)];
  return element("li", {}, element("button", { className: "choice", onclick }, ...texts), ...more);
}

/** The server's answer. A refusal, or no answer at all, comes back as `{failed: true, message}`. */
export async function ask(path, body, method = body === undefined ? "GET" : "POST") {
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(`api/${path}`, { method, body: sent });
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { failed: true, message: "The server does not answer. Is namegen serve still running?" };
  }
}

/** Like `ask`, but the answer is null if a newer question has been asked through it since. */
export function latestOnly() {
  let latest = 0;
  const asker = async (...question) => {
    const mine = ++latest;
    const answer = await ask(...question);
    return mine === latest ? answer : null;
  };
  asker.forget = () => ++latest;
  return asker;
}

/** The action, run once typing has paused. */
export function afterTyping(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 180);
  };
}
