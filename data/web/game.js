/**
 * @typedef {object} Trip
 * @property {number} boat
 * @property {number} from
 * @property {number} to
 * @property {number[]} riders individuals, the pilot last
 * @property {number} crew
 * @property {string} text
 */

/**
 * How things stand at the start, or after a trip.
 * @typedef {object} Step
 * @property {State} state after a mishap, the one before it
 * @property {number[]} places by individual
 * @property {number[]} boats
 * @property {number} time
 * @property {Trip} [trip]
 * @property {Mishap} [mishap]
 */

const ABOARD = -1;

/** @param {Ways} ways @param {number} state @param {(choice: number) => boolean} isWanted */
function findWay({choices, steps}, state, isWanted) {
  const choice = choices[state].find(isWanted);
  let outcome = 0;
  let i = 0;

  if (choice === undefined)
    return undefined;
  for (const others of choices.slice(0, state + 1)) {
    for (const other of others)
      outcome += steps[i++] * Number(other === choice);
  }
  return {choice, outcome};
}

/** A player's way through a level. It knows no rule: whatever happens, it looks up. */
class Game {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    /** @type {Step[]} */
    this.steps = [{
      state: level.states[level.start],
      places: level.cast.map(individual => individual.start),
      boats: level.boats.map(boat => boat.start),
      time: 0,
    }];
    this.length = 0;
    this.boat = 0;
    /** @type {number[]} Those aboard, the pilot last. */
    this.riders = [];
    this.hasStopped = false;
    /** @type {Set<string>} Each counts once. */
    this.hints = new Set();
    this.grade = 0;
  }

  get step() {
    return this.steps[this.length];
  }

  get dock() {
    return this.step.boats[this.boat];
  }

  get canFinish() {
    return !this.step.mishap && this.step.state.goal !== undefined;
  }

  get isWon() {
    return this.canFinish && (this.hasStopped || Boolean(this.step.state.goal?.ends));
  }

  get isOn() {
    return !this.step.mishap && !this.isWon;
  }

  get destinations() {
    const {places} = this.level;

    return [...places.keys()].filter(place => places[this.dock].routes >> place & 1);
  }

  /** @returns {Effort} */
  get effort() {
    return {
      crossings: this.length,
      time: this.level.clock?.counts ? this.step.time : 0,
      score: this.step.state.goal?.score ?? 0,
    };
  }

  /** The moves made, in the notation that `verify` reads. */
  get answer() {
    return this.steps.slice(1, this.length + 1)
      .map((step, i) => `${i + 1}. ${step.trip && this.level.crews[step.trip.crew].notation}\n`)
      .join('');
  }

  /** @param {number} individual */
  kindOf(individual) {
    return this.level.kinds[this.level.cast[individual].kind];
  }

  /** @param {string} key */
  refusal(key) {
    return this.level.mishaps[this.level.refusals[key]];
  }

  /**
   * Undo, redo and restart.
   * @param {number} length
   */
  seek(length) {
    this.length = Math.max(0, Math.min(length, this.steps.length - 1));
    this.riders = [];
    this.hasStopped = false;
    this.grade = 0;
  }

  /**
   * The crew changes boats too, if it can.
   * @param {number} boat
   */
  chooseBoat(boat) {
    const riders = this.step.boats[boat] === this.dock ? this.riders : [];

    this.riders = [];
    this.boat = boat;
    [...riders].reverse().forEach(rider => this.board(rider));
  }

  /** @param {number} individual */
  choosePilot(individual) {
    this.riders = [...this.riders.filter(rider => rider !== individual), individual];
  }

  /** @param {number} individual @returns {Mishap | undefined} why not */
  board(individual) {
    const place = this.step.places[individual];

    if (place !== this.dock && this.step.boats.includes(place))
      this.chooseBoat(this.step.boats.indexOf(place));
    if (place !== this.dock)
      return this.refusal(`${this.boat}:${this.dock}@${place}`);
    if (this.riders.length >= this.level.boats[this.boat].seats)
      return this.refusal(`${this.boat}:full`);

    // Those who do not row sit behind those who do, of whom the first to board is the pilot.
    const nPassengers = this.riders.filter(rider => !this.kindOf(rider).rows).length;
    this.riders.splice(nPassengers, 0, individual);

    const refusal = this.refusal(this.crewKey(this.destinations[0]));
    if (!refusal?.isTooHeavy)
      return undefined;
    this.goAshore(individual);
    return refusal;
  }

  /** @param {number} individual */
  goAshore(individual) {
    this.riders = this.riders.filter(rider => rider !== individual);
  }

  /**
   * As make_key() in fm-level-moves.c writes it.
   * @param {number} to
   */
  crewKey(to) {
    const kinds = this.riders.map(rider => this.level.cast[rider].kind);
    const pilot = kinds[kinds.length - 1];
    const hasPilot = this.level.boats[this.boat].hasPilot && this.level.kinds[pilot]?.rows;

    return `${this.boat}:${this.dock}>${to}:${kinds.sort((a, b) => a - b)}` +
      (hasPilot ? `!${pilot}` : '');
  }

  /**
   * Puts one of the level's crews aboard.
   * @param {number} crew @returns {number} its destination
   */
  seat(crew) {
    const {cast, crews} = this.level;
    const [boat, , to, kinds, pilot] = crews[crew].key.split(/[:>!]/);

    this.riders = [];
    this.boat = Number(boat);
    for (const kind of kinds.match(/\d+/g) ?? []) {
      this.board(cast.findIndex((individual, i) => individual.kind === Number(kind) &&
        this.step.places[i] === this.dock && !this.riders.includes(i)));
    }
    if (pilot)
      this.choosePilot(this.riders.filter(rider => cast[rider].kind === Number(pilot))[0]);
    return Number(to);
  }

  /** @param {number} to @returns {Mishap | undefined} why the boat does not sail */
  cross(to) {
    const {crews, moves, mishaps, states, texts} = this.level;
    const state = states.indexOf(this.step.state);
    const key = this.crewKey(to);
    const way = findWay(this.level.lawful, state, move => crews[moves[move].crew].key === key);
    const bar = findWay(this.level.blocked, state, crew => crews[crew].key === key);

    if (way) {
      const {crew, text, time} = moves[way.choice];

      this.advance(to, crew, texts[text], {state: states[way.outcome], time: this.step.time + time});
    } else if (bar) {
      const mishap = mishaps[bar.outcome];

      if (mishap.tableau === undefined)
        return mishap;
      this.advance(to, bar.choice, texts[mishap.text], {mishap});
    } else {
      return this.refusal(`${this.boat}:${this.dock}>${to}`) ?? this.refusal(key);
    }
    return undefined;
  }

  /** @param {number} to @param {number} crew @param {string} text @param {Partial<Step>} outcome */
  advance(to, crew, text, outcome) {
    const {boat, riders, step} = this;
    const end = outcome.mishap?.place === ABOARD ? ABOARD : to;

    this.steps.length = this.length + 1;
    this.steps.push({
      ...step,
      places: step.places.map((place, i) => riders.includes(i) ? end : place),
      boats: step.boats.map((place, i) => i === boat ? to : place),
      trip: {boat, from: this.dock, to, riders, crew, text},
      ...outcome,
    });
    this.seek(this.length + 1);
  }

  /**
   * The first way in which an effort falls short, as FmShortfall counts.
   * @param {Effort} effort
   */
  shortfall(effort) {
    const best = this.level.help?.best ?? effort;

    return 1 + [effort.score < best.score, effort.time > best.time, effort.crossings > best.crossings]
      .indexOf(true);
  }

  /**
   * What a player who is not on track is told first.
   * @param {Help} help
   */
  standing({standings}) {
    const {hint} = this.step.state;
    const {crossings, time} = this.effort;

    if (!hint)
      return standings.deadEnd;
    return [undefined, standings.lowerScore, standings.detour, standings.detour][this.shortfall({
      crossings: crossings + hint.crossings,
      time: time + hint.time,
      score: hint.score,
    })];
  }

  /**
   * The next grade of hint. The last puts the crew aboard.
   * @param {Help} help
   * @returns {{text: string, subject?: number, to?: number}}
   */
  hint(help) {
    const {hint} = this.step.state;
    const standing = this.standing(help);
    const grade = hint ? Math.min(2, Math.max(this.grade, standing ? 0 : 1)) : 0;

    this.grade = grade + 1;
    this.hints.add(`${this.level.states.indexOf(this.step.state)} ${grade}`);
    if (!hint || grade === 0)
      return {text: standing ?? ''};
    if (grade === 1)
      return {text: this.level.texts[hint.nudge], subject: hint.subject};
    return {text: this.level.texts[hint.text], to: hint.crew < 0 ? undefined : this.seat(hint.crew)};
  }
}
