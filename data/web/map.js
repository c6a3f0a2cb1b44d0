/** The stars of a collection's levels, as the browser remembers them if it may. */
class Progress {
  /** @param {string} title */
  constructor(title) {
    this.key = `ferryman:${title}`;
    /** @type {Map<string, number>} */
    this.stars = new Map();
    this.load();
  }

  load() {
    try {
      for (const [id, stars] of JSON.parse(localStorage.getItem(this.key) ?? '[]'))
        this.keep(id, Math.min(3, Number(stars) || 0));
    } catch (error) {
      // In a sandboxed frame, progress lasts as long as the page.
    }
  }

  /** @param {string} id @param {number} stars */
  keep(id, stars) {
    this.stars.set(id, Math.max(stars, this.stars.get(id) ?? 0));
  }

  /** @param {string} id @param {number} stars */
  record(id, stars) {
    this.load();
    this.keep(id, stars);
    this.save();
  }

  forget() {
    this.stars.clear();
    this.save();
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.stars]));
    } catch (error) {
      // Likewise.
    }
  }
}

/**
 * @param {Element} list @param {Level} level @param {number} index
 * @param {Pictures} pictures @param {number | undefined} stars
 * @param {number[]} faces those of the levels before, of which it takes the longest unseen
 */
function addLevelButton(list, level, index, pictures, stars, faces) {
  const button = add(add(list, 'li'), 'button', stars === undefined ? 'level' : 'level solved');
  const kind = [...level.kinds].reverse().sort((a, b) => faces.lastIndexOf(a.happy) - faces.lastIndexOf(b.happy))[0];
  const disc = add(button, 'span', 'disc');

  faces.push(kind.happy);
  pictures.add(disc, stars === undefined ? level.looks[kind.look].body : kind.happy);
  add(disc, 'b', '', String(index + 1));
  add(button, 'span', 'name', level.title);
  if (level.help?.awards)
    addStars(button, stars ?? 0);
  else if (stars !== undefined)
    add(button, 'span', 'done', 'Solved');
  button.onclick = () => location.hash = String(index + 1);
  return button;
}

/**
 * Shows the map, at the level that was @played or else at the first that is unsolved.
 * @param {LevelMap} map @param {Level[]} levels @param {Pictures} pictures @param {Progress} progress
 * @param {number} played
 */
function showMap(map, levels, pictures, progress, played) {
  const stars = levels.map(level => progress.stars.get(level.id));
  const nSolved = stars.filter(count => count !== undefined).length;
  const nStars = stars.reduce((/** @type {number} */ sum, count) => sum + (count ?? 0), 0);
  /** @type {HTMLElement[]} */
  const buttons = [];
  /** @type {number[]} */
  const faces = [];

  document.title = byId('map-title').textContent = map.title;
  byId('map-about').textContent = map.about;
  byId('tally').textContent = `${nSolved} of ${levels.length} solved` +
    (nStars > 0 ? ` · ${countOf(nStars, 'star')}` : '');
  byId('forget').hidden = nSolved === 0;
  byId('chapters').replaceChildren();
  for (const {title, about, first, count} of map.chapters) {
    const section = add(byId('chapters'), 'section');
    const banner = add(section, 'header');

    pictures.add(banner, levels[first].views[1].backdrops[Number(darkTheme.matches)]).loading = 'lazy';
    if (title)
      add(banner, 'h2', '', title);
    if (about)
      add(section, 'p', '', about);

    const list = add(section, 'ol');
    for (let i = first; i < first + count; i++)
      buttons.push(addLevelButton(list, levels[i], i, pictures, stars[i], faces));
  }

  const next = buttons[stars.indexOf(undefined)];
  next?.classList.add('current');
  if (played >= 0 || nSolved > 0) {
    (buttons[played] ?? next)?.focus({preventScroll: true});
    (buttons[played] ?? next)?.scrollIntoView({block: 'center'});
  }
}
