/**
 * Shows the figure of the graph, with a game's trail on it.
 * @param {Help['figure']} figure @param {Pictures} pictures @param {Game} game
 */
function showFigure({picture, total, node, centers}, pictures, game) {
  const [left, top, width, height] = pictures.box(picture);
  const pane = byId('figure');
  const trail = byId('trail');
  const scale = Math.min(1.6, Math.max(0.7, Math.min(pane.clientWidth / width, pane.clientHeight / height)));
  const points = game.steps.slice(0, game.length + 1).map(step => centers[step.state.node ?? -1]);
  const here = points[game.length];
  const nShown = Object.keys(centers).length;
  const ring = (/** @type {Point} */ [x, y]) =>
    `M${x - node[0] / 2} ${y - node[1] / 2}h${node[0]}v${node[1]}h${-node[0]}z`;

  byId('figure-picture').setAttribute('src', pictures.url(picture));
  cover(byId('figure-sheet'), [0, 0, width, height], scale);
  trail.setAttribute('viewBox', `${left} ${top} ${width} ${height}`);
  byId('trail-line').setAttribute('d',
    points.map((point, i) => point ? `${points[i - 1] ? 'L' : 'M'}${point}` : '').join(''));
  byId('trail-here').setAttribute('d', here ? ring(here) : '');
  byId('figure-note').textContent = (nShown < total ? `${nShown} of ` : '') +
    countOf(total, 'state') + (here ? '' : '. You are beyond them.');
  if (here) {
    pane.scrollTo((here[0] - left) * scale - pane.clientWidth / 2,
      (here[1] - top) * scale - pane.clientHeight / 2);
  }
}
