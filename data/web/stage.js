/**
 * @typedef {object} Pose
 * @property {Point} feet
 * @property {number} size
 * @property {number} facing
 * @property {number} depth
 */

/**
 * What a player does on the stage.
 * @typedef {object} Gestures
 * @property {(individual: number) => void} pick
 * @property {(individual: number, boat: number) => void} drop on a boat, or on -1
 * @property {(boat: number) => void} pickBoat
 * @property {(place: number) => void} pickPlace
 */

const PIECE = 100; // the side of an actor, and of a berth, in their pictures
const HOP = 380; // milliseconds
const DRAG_SLACK = 8; // pixels

/** The scene: the renderer's pictures, moved between the renderer's spots. */
class Stage {
  /** @param {Level} level @param {Pictures} pictures @param {Gestures} gestures */
  constructor(level, pictures, gestures) {
    const scene = byId('scene');

    scene.replaceChildren();
    this.level = level;
    this.pictures = pictures;
    this.gestures = gestures;
    this.viewIndex = 0;
    this.scale = 1;
    this.backdrops = [0, 1].map(() => pictures.add(scene, undefined, 'backdrop'));
    this.dashboard = pictures.add(scene, undefined, 'dashboard');
    this.places = level.places.map((_, place) => {
      const [yard, sign] = [add(scene, 'div', 'yard'), add(scene, 'div', 'sign')];

      yard.onclick = sign.onclick = () => gestures.pickPlace(place);
      return {yard, sign};
    });
    this.boats = level.boats.map((_, boat) => this.addBoat(scene, boat));
    this.actors = level.cast.map((_, individual) => this.addActor(scene, individual));
  }

  get view() {
    return this.level.views[this.viewIndex];
  }

  /** @param {Element} scene @param {number} boat */
  addBoat(scene, boat) {
    const shaft = add(scene, 'div', 'shaft');
    const layers = [add(shaft, 'div', 'piece'), add(scene, 'div', 'piece'), add(scene, 'div', 'piece')];
    const button = add(layers[2], 'button', 'boat');
    const [behind, before] = [this.pictures.add(layers[0]), this.pictures.add(layers[1])];

    button.onclick = () => this.gestures.pickBoat(boat);
    return {shaft, layers, button, behind, before, feet: /** @type {Point} */ ([0, 0])};
  }

  /**
   * Its badges are a layer of their own, to stay before a hull.
   * @param {Element} scene @param {number} individual
   */
  addActor(scene, individual) {
    const layers = [add(scene, 'div', 'piece'), add(scene, 'div', 'piece')];
    const ground = this.pictures.add(layers[0], undefined, 'ground');
    const figure = add(layers[0], 'div', 'figure');
    const body = this.pictures.add(add(figure, 'div', 'gait'));
    const badges = this.pictures.add(layers[1]);
    const button = add(layers[1], 'button', 'actor');

    this.makeDraggable(button, individual);
    return {layers, ground, figure, body, badges, button, pose: /** @type {Pose | null} */ (null)};
  }

  /** @param {HTMLElement} button @param {number} individual */
  makeDraggable(button, individual) {
    /** @type {Point | null} */
    let start = null;
    let isDragged = false;

    button.onpointerdown = event => {
      start = [event.clientX, event.clientY];
      isDragged = false;
      button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = event => {
      const actor = this.actors[individual];

      if (!start || !actor.pose)
        return;
      isDragged = isDragged || Math.hypot(event.clientX - start[0], event.clientY - start[1]) > DRAG_SLACK;
      if (isDragged) {
        const [x, y] = this.locate(event);

        this.move(individual, {...actor.pose, feet: [x, y + actor.pose.size / 2], depth: 9000}, false);
      }
    };
    button.onpointerup = button.onpointercancel = event => {
      start = null;
      if (isDragged)
        this.gestures.drop(individual, this.findBoat(this.locate(event)));
    };
    // A click from the keyboard has no detail.
    button.onclick = event => {
      if (!isDragged || event.detail === 0)
        this.gestures.pick(individual);
    };
  }

  /** @param {MouseEvent} event @returns {Point} */
  locate(event) {
    const {left, top} = byId('scene').getBoundingClientRect();

    return [(event.clientX - left) / this.scale, (event.clientY - top) / this.scale];
  }

  /**
   * The nearest boat within reach, or -1.
   * @param {Point} point
   */
  findBoat([x, y]) {
    const distances = this.boats.map(({feet}, boat) => {
      const [left, top, width, height] = this.view.boats[boat].bounds;

      return Math.hypot(Math.max(0, Math.abs(x - feet[0] - left - width / 2) - width / 2),
        Math.abs(y - feet[1] - top - height / 2));
    });
    const least = Math.min(...distances);

    return least < this.view.berth ? distances.indexOf(least) : -1;
  }

  /** Takes the view that fills most of the room. */
  fit() {
    const room = byId('stage');
    const scales = this.level.views.map(view =>
      Math.min(room.clientWidth / view.width, room.clientHeight / view.height));
    const areas = this.level.views.map((view, i) => view.width * view.height * scales[i] ** 2);

    this.viewIndex = areas.indexOf(Math.max(...areas));
    this.scale = scales[this.viewIndex];

    const {view, scale} = this;
    cover(byId('scene'), [0, 0, view.width, view.height], scale);
    this.backdrops.forEach((image, i) => this.pictures.show(image, view.backdrops[i], scale));
    this.places.forEach(({yard, sign}, place) => {
      cover(yard, view.places[place].yard, scale);
      cover(sign, view.places[place].sign, scale);
    });
    this.boats.forEach(({shaft, button}, boat) => {
      cover(button, view.boats[boat].bounds, scale);
      shaft.style.clipPath = `inset(${(view.roof ?? 0) * scale}px 0 0)`;
    });
    for (const {button} of this.actors)
      cover(button, [-0.5, -1, 1, 1.1], view.size * scale);
  }

  /** @param {Point} point */
  transform([x, y], size = this.view.size) {
    return `translate(${x * this.scale}px, ${y * this.scale}px) scale(${size / this.view.size})`;
  }

  /** @param {HTMLElement[]} layers @param {string[]} transforms @param {number} duration */
  animate(layers, transforms, duration, easing = 'linear') {
    return layers.map(layer => {
      layer.getAnimations().forEach(animation => animation.finish());
      layer.style.transform = transforms[transforms.length - 1];
      if (duration === 0 || reducedMotion.matches)
        return null;
      return layer.animate(transforms.map(transform => ({transform})), {duration, easing}).finished;
    });
  }

  /** Ends all motion at once. */
  hurry() {
    for (const {layers} of [...this.boats, ...this.actors])
      layers.forEach(layer => layer.getAnimations().forEach(animation => animation.finish()));
  }

  /** @param {number} individual @param {Pose} pose @param {boolean} hops */
  move(individual, pose, hops) {
    const actor = this.actors[individual];
    const start = actor.pose ?? pose;
    const {turns} = this.level.kinds[this.level.cast[individual].kind];

    actor.pose = pose;
    actor.figure.style.transform = `scaleX(${turns ? pose.facing : 1})`;
    actor.layers.forEach((layer, i) => layer.style.zIndex = String(pose.depth + 2 * i));
    if (hops && String(start.feet) === String(pose.feet))
      return [];

    const arc = [0, 0.2, 0.4, 0.6, 0.8, 1].map(t => this.transform([
      start.feet[0] + t * (pose.feet[0] - start.feet[0]),
      start.feet[1] + t * (pose.feet[1] - start.feet[1]) - 2 * t * (1 - t) * pose.size,
    ], start.size + t * (pose.size - start.size)));
    return this.animate(actor.layers, arc, hops ? HOP : 0, 'ease-out');
  }

  /**
   * Puts a boat somewhere, and gives the poses of those aboard.
   * @param {number} boat @param {Point} feet @param {number} heading @param {number} count
   * @returns {Pose[]}
   */
  load(boat, feet, heading, count) {
    const {loads, docks} = this.view.boats[boat];
    const parts = this.boats[boat];
    const facing = loads.length > 1 ? heading : -1;
    const choices = loads[Number(facing > 0)];
    const {behind, before, size, berths} = choices[Math.min(count, choices.length - 1)];
    const depth = 4 * Math.round(loads.length > 1 ? docks[0][1] - 0.35 * this.view.berth : boat + 1);

    this.pictures.show(parts.behind, behind, this.scale * this.view.berth / PIECE);
    this.pictures.show(parts.before, before, this.scale * this.view.berth / PIECE);
    parts.shaft.style.zIndex = String(depth);
    parts.layers[1].style.zIndex = String(depth + 2);
    parts.feet = feet;

    // A crew that outnumbers the berths moves closer together.
    const gap = count > 1 ? (berths[berths.length - 1] - berths[0]) / (count - 1) : 0;
    return Array.from({length: count}, (_, i) =>
      ({feet: [feet[0] + berths[0] + i * gap, feet[1]], size, facing, depth: depth + 1}));
  }

  /** @param {Trip} trip */
  voyage({boat, from, to}) {
    return this.view.boats[boat].voyages[`${from}>${to}`];
  }

  /**
   * Moors the boats, and gives everybody's pose.
   * @param {Game} game @param {boolean} glides
   */
  arrange(game, glides) {
    const {view} = this;
    const {places, boats, trip, mishap} = game.step;
    const adrift = mishap?.place === ABOARD ? trip : undefined;
    const riders = adrift?.riders ?? game.riders;
    /** @type {Pose[]} */
    const poses = places.map((place, i) => {
      const {feet, facing} = view.places[Math.max(place, 0)];

      return {feet: feet[i], size: view.size, facing, depth: 4 * Math.round(feet[i][1])};
    });

    this.boats.forEach((parts, boat) => {
      const start = parts.feet;
      const count = boat === game.boat ? riders.length : 0;
      const voyage = adrift?.boat === boat ? this.voyage(adrift) : null;
      const feet = voyage?.[voyage.length >> 1] ?? view.boats[boat].docks[boats[boat]];
      const heading = voyage && adrift ? Math.sign(adrift.to - adrift.from) : view.places[boats[boat]].facing;

      this.load(boat, feet, heading, count).forEach((pose, i) => poses[riders[i]] = pose);
      this.animate(parts.layers, [this.transform(start), this.transform(feet)],
        glides && String(start) !== String(feet) ? HOP : 0, 'ease-out');
      parts.button.setAttribute('aria-label',
        `${this.level.boats[boat].name}, ${voyage ? 'under way' : this.level.places[boats[boat]].at}`);
    });
    return {poses, riders};
  }

  /** @param {number} individual @param {Look} look @param {number} body @param {string} where */
  dress(individual, look, body, where) {
    const actor = this.actors[individual];
    const {name} = this.level.kinds[this.level.cast[individual].kind];
    const scale = this.scale * this.view.size / PIECE;

    this.pictures.show(actor.ground, look.ground, scale);
    this.pictures.show(actor.body, body, scale);
    this.pictures.show(actor.badges, look.badges[this.viewIndex], scale);
    actor.button.title = name + this.level.texts[look.facts];
    actor.button.setAttribute('aria-label', `${name}, ${where}${this.level.texts[look.facts]}`);
  }

  /**
   * Shows a game as it stands, and gives the end of the hops to there.
   * @param {Game} game
   */
  show(game, hops = true) {
    const {level} = this;
    const {places, mishap, state} = game.step;
    const {cues, dashboard} = level.tableaux[mishap?.tableau ?? state.tableau];
    const {pictures, isNight} = level.dashboards[dashboard];
    const {poses, riders} = this.arrange(game, hops);

    this.pictures.show(this.dashboard, pictures[this.viewIndex], this.scale);
    this.backdrops[1].classList.toggle('gone', !isNight[Number(darkTheme.matches)]);
    this.places.forEach(({sign}, place) => sign.classList.toggle('at-fault', mishap?.place === place));
    return Promise.all(level.cast.flatMap(({kind}, i) => {
      const cue = cues.find(other => other[0] === kind && other[1] === places[i]);
      const look = level.looks[cue?.[2] ?? level.kinds[kind].look];
      const isAboard = riders.includes(i);
      const isBoarding = isAboard && !mishap;
      const rival = poses.find((_, other) => other !== i && !isBoarding &&
        level.cast[other].kind === cue?.[3] && places[other] === places[i]);
      const body = isBoarding ? level.looks[level.kinds[kind].look].body : look.body;
      const {layers, figure, button} = this.actors[i];

      this.dress(i, look, game.isWon ? level.kinds[kind].happy : body,
        isAboard ? 'aboard' : level.places[places[i]].at);
      button.setAttribute('aria-pressed', String(isAboard));
      layers[0].classList.toggle('seated', isAboard && !(mishap && cue));
      figure.dataset.act = game.isWon ? 'cheer' : ['flinch', '', 'lunge'][look.lunge + 1];
      if (rival && Math.abs(rival.feet[0] - poses[i].feet[0]) > 0.3 * poses[i].size)
        poses[i].facing = Math.sign(rival.feet[0] - poses[i].feet[0]);
      return this.move(i, poses[i], hops);
    }));
  }

  /**
   * Takes a crew that is aboard across, or half way.
   * @param {Trip} trip @param {boolean} lands @param {number} duration
   */
  sail(trip, lands, duration) {
    const hull = this.view.boats[trip.boat];
    const whole = this.voyage(trip);
    const way = lands ? whole : whole.slice(0, (whole.length >> 1) + 1);
    const end = way[way.length - 1];
    const poses = this.load(trip.boat, end, Math.sign(trip.to - trip.from), trip.riders.length);
    const swell = hull.sways * 0.04 * this.view.berth;
    const follow = (/** @type {HTMLElement[]} */ layers, offset = 0, size = this.view.size) =>
      this.animate(layers, way.map(([x, y], i) =>
        this.transform([x + offset, y + (way[i] === end ? 0 : i % 2 * swell)], size)),
      duration, 'ease-in-out');

    trip.riders.forEach((rider, i) => {
      this.move(rider, poses[i], false);
      this.actors[rider].figure.dataset.act = hull.isWalked ? 'walk' : '';
      follow(this.actors[rider].layers, poses[i].feet[0] - end[0], poses[i].size);
    });
    return Promise.all(follow(this.boats[trip.boat].layers));
  }

  /**
   * Draws the eye to all of one actor, or to nobody.
   * @param {number} [actor]
   */
  point(actor) {
    this.actors.forEach(({button}, i) =>
      button.classList.toggle('hinted', this.level.kinds[this.level.cast[i].kind].actor === actor));
  }
}
