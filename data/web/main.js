/** @returns {Promise<Data>} */
function unpack() {
  const text = atob(byId('data').textContent ?? '');
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  // @ts-ignore: TypeScript 4 does not know DecompressionStream.
  const inflater = new DecompressionStream('gzip');

  return new Response(new Response(bytes).body?.pipeThrough(inflater)).json();
}

/** @param {Data} data */
function main(data) {
  const {levels, map} = data;
  const pictures = new Pictures(data);
  const progress = map && new Progress(map.title);
  /** @type {Play | null} */
  let play = null;

  // In a collection the address names the level, so that Back and bookmarks work.
  const route = () => {
    const index = map ? Number(location.hash.slice(1)) - 1 : 0;
    const level = levels[index];
    const played = play ? levels.indexOf(play.level) : -1;

    play?.close();
    byId('confetti').replaceChildren();
    byId('game').hidden = !level;
    byId('map').hidden = Boolean(level);
    play = level ? new Play(level, pictures, progress && {
      record: stars => progress.record(level.id, stars),
      next: index + 1 < levels.length ? () => location.hash = String(index + 2) : undefined,
    }) : null;
    if (map && progress && !level)
      showMap(map, levels, pictures, progress, played);
  };

  byId('fallback').remove();
  for (const id of ['to-map', 'won-map']) {
    byId(id).hidden = !map;
    byId(id).onclick = () => location.hash = 'map';
  }
  byId('forget').onclick = () => dialogById('forgetting').showModal();
  byId('forget-all').onclick = () => {
    progress?.forget();
    route();
  };
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.onclick = ({target}) => {
      if (target === dialog || /** @type {Element} */ (target).closest('.closes'))
        dialog.close();
    };
  }
  document.onkeydown = event => {
    if (!event.ctrlKey && !event.altKey && !event.metaKey && !document.querySelector('dialog[open]') &&
      play?.press(event))
      event.preventDefault();
  };
  if (map)
    addEventListener('hashchange', route);
  darkTheme.onchange = () => play ? play.resize() : route();
  new ResizeObserver(() => play?.resize()).observe(byId('stage'));
  route();
}

unpack().then(main);
