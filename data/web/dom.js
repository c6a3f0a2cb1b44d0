'use strict';

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Appends a new element. Text only ever enters the page as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
function add(parent, tag, className = '', text = '') {
  const element = parent.appendChild(document.createElement(tag));

  element.className = className;
  element.textContent = text;
  return element;
}

/** @param {Element} parent @param {number} count */
function addStars(parent, count) {
  const row = add(parent, 'span', 'stars');

  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', `${count} of 3 stars`);
  for (let i = 0; i < 3; i++)
    add(row, 'i', i < count ? 'won' : '');
}

/** @param {HTMLElement} element @param {Box} box @param {number} scale */
function cover(element, box, scale) {
  const [left, top, width, height] = box.map(length => `${length * scale}px`);

  Object.assign(element.style, {left, top, width, height});
}

/** @param {string} text */
function capitalize(text) {
  return text.replace(/^./u, letter => letter.toUpperCase());
}

/** @param {number} count @param {string} noun */
function countOf(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const darkTheme = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
