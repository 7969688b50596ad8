// @ts-check
// Opens dialogs, and asks questions in one.

import { addLayer } from './back.js';
import { $, html, icon } from './dom.js';
import { say } from './messages.js';
import { shield } from './press.js';

/** Lets every dialog be closed by a button, or by a tap beside it. */
export function fitDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) {
    const button = html('button', { class: 'close', 'data-label': 'page.close', 'aria-label': say('page.close'), onclick: () => dialog.close() }, icon('close'));
    dialog.firstElementChild?.append(button);
    dialog.onclick = ({ target }) => { if (target === dialog) dialog.close(); };
  }
}

/**
 * @param {Element} dialog
 * @returns {Promise<unknown>}
 */
const closing = (dialog) => new Promise((resolve) => { dialog.addEventListener('close', resolve, { once: true }); });

/**
 * Shows a dialog, and resolves when it has closed.
 * @param {HTMLDialogElement} dialog
 */
export async function openDialog(dialog) {
  const closed = closing(dialog);
  if (!dialog.open) {
    dialog.showModal();
    closed.then(addLayer(() => dialog.close()));
  }
  await closed;
}

export async function dialogsClosed() {
  while ($('dialog[open]')) await closing($('dialog[open]'));
}

/**
 * Resolves to whether the player said yes. Any way of closing the dialog is a no.
 * @param {{ title: string, text: string, yes: string, no: string }} question
 * @returns {Promise<boolean>}
 */
export async function ask({ title, text, yes, no }) {
  const dialog = $('#question');
  $('#question-title').textContent = title;
  $('#question-text').textContent = text;
  for (const [answer, words] of Object.entries({ yes, no })) {
    Object.assign($(`#answer-${answer}`), { textContent: words, onclick: () => dialog.close(answer) });
  }
  dialog.returnValue = '';
  shield(dialog);
  await openDialog(dialog);
  return dialog.returnValue === 'yes';
}
