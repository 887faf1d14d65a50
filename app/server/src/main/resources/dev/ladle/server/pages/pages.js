// Keeps a page's live parts up to date, and sends its forms without leaving it.
'use strict';

const MOST_LOG_LINES = 5000;
const byId = id => document.getElementById(id);
// Without the name and password that the page's own address may hold, which fetch refuses.
const here = path => new URL(path, location.origin);
const parse = (text, type) => new DOMParser().parseFromString(text, type);
let timer;
let refreshes = 0;
let noticeTimer;

/** Changes only what differs, so that focus, selection and scrolling stay. */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof HTMLElement) || old.nodeName !== fresh.nodeName || old.id !== fresh.id) {
    old.replaceWith(fresh);
    return;
  }
  // A focused button may turn from Pause to Resume, but never into one that does something else.
  if (old instanceof HTMLFormElement && here(old.action).pathname !== here(fresh.getAttribute('action')).pathname) {
    old.replaceWith(fresh);
    return;
  }
  old.getAttributeNames().filter(name => !fresh.hasAttribute(name)).forEach(name => old.removeAttribute(name));
  fresh.getAttributeNames().forEach(name => old.setAttribute(name, fresh.getAttribute(name)));
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map(child => child.id));
  [...old.children].filter(child => child.id && !ids.has(child.id)).forEach(child => child.remove());
  wanted.forEach((child, index) => {
    const present = old.childNodes[index] ?? null;
    if (!present || (child.id && child.id !== present.id)) old.insertBefore(child, present);
    else patch(present, child);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function extendLog(log, fresh) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  log.append(...fresh.childNodes);
  log.dataset.next = fresh.dataset.next;
  while (log.childNodes.length > MOST_LOG_LINES) log.firstChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

function show(page) {
  const log = byId('log');
  const freshLog = page.getElementById('log');
  if (log && log.dataset.started !== freshLog.dataset.started) {
    // Each start numbers its lines anew.
    log.replaceChildren();
    Object.assign(log.dataset, {started: freshLog.dataset.started, next: 0});
    refresh();
    return;
  }
  const focused = document.activeElement;
  const around = focused.closest('[id]')?.id;
  document.querySelectorAll('[data-live]').forEach(part => patch(part, page.getElementById(part.id) ?? part));
  if (!focused.isConnected) (byId(around)?.querySelector('a') ?? byId(around))?.focus({preventScroll: true});
  if (log) extendLog(log, freshLog);
  document.title = page.title;
  document.body.dataset.refresh = page.body.dataset.refresh;
}

async function refresh() {
  const turn = ++refreshes;
  const address = here(location.pathname + location.search);
  address.searchParams.set('refresh', 'Y');
  if (byId('log')) address.searchParams.set('from', byId('log').dataset.next);
  const reply = await ask(address);
  if (turn !== refreshes) return;
  byId('stale').textContent = reply.ok ? '' : 'Not up to date. ' + reply.message;
  if (reply.ok) show(reply.page);
  refreshLater();
}

function refreshLater() {
  clearTimeout(timer);
  const wait = Number(document.body.dataset.refresh);
  if (wait) timer = setTimeout(document.hidden ? refreshLater : refresh, wait);
}

/** Endpoints answer with a page, with Carte's XML or with plain text. */
async function ask(address, options) {
  try {
    const reply = await fetch(address, options);
    const text = await reply.text();
    const type = reply.headers.get('Content-Type').split(';')[0];
    const page = type === 'text/plain' ? null : parse(text, type);
    return {ok: reply.ok, page, message: page ? page.querySelector('#message, message')?.textContent : text};
  } catch {
    return {ok: false, message: 'The server does not answer.'};
  }
}

function tell(message, ok) {
  clearTimeout(noticeTimer);
  byId('notice').textContent = message.trim();
  byId('notice').className = ok ? '' : 'danger';
  if (ok) noticeTimer = setTimeout(() => tell('', false), 4000);
}

/** A form's fields, and one more for each NAME=value line. */
function fieldsOf(form) {
  const fields = new URLSearchParams(new FormData(form));
  for (const line of form.querySelector('.values textarea')?.value.split('\n').filter(text => text.trim()) ?? []) {
    const [, name, value] = line.match(/^\s*([^=]+?)\s*=(.*)$/) ?? [];
    if (!name) throw new Error(`Write "${line}" as NAME=value.`);
    if (fields.has(name) || ['id', 'enabled', 'xml'].includes(name)) throw new Error(`The name ${name} is taken.`);
    fields.set(name, value);
  }
  return fields;
}

async function send(form) {
  const reply = await ask(here(form.getAttribute('action')), {method: 'POST', body: fieldsOf(form)});
  const answer = reply.page?.getElementById('answer');
  tell(reply.message ?? '', reply.ok);
  if (reply.ok && !answer) form.reset();
  if (answer) byId('answer').replaceWith(answer);
  else if (reply.ok && form.dataset.then) location.assign(here(form.dataset.then));
  else if (document.querySelector('[data-live]')) await refresh();
}

document.addEventListener('submit', event => {
  const form = event.target;
  if (form.method !== 'post') return;
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  form.ariaBusy = 'true';
  send(form).catch(error => tell(error.message, false)).finally(() => form.ariaBusy = null);
});

document.addEventListener('keydown', event => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
  if (event.key === 'Escape') tell('', true);
});

byId('notice').addEventListener('click', () => tell('', true));
byId('log')?.scrollTo(0, byId('log').scrollHeight);
refreshLater();
