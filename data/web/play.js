/**
 * What a level needs of the collection that it is in.
 * @typedef {object} Host
 * @property {(stars: number) => void} record 0 for a win without stars
 * @property {(() => void) | undefined} next
 */

const SAIL = 1200; // milliseconds, for a crossing of the usual length
const PAUSE = 900;

/** The screen of one level: it joins a game to the stage, the buttons and the words. */
class Play {
  /** @param {Level} level @param {Pictures} pictures @param {Host} [host] */
  constructor(level, pictures, host) {
    this.level = level;
    this.pictures = pictures;
    this.host = host;
    this.game = new Game(level);
    /** @type {Game | null} The player's own, while the solution is watched. */
    this.own = null;
    this.isRunning = false;
    this.isSailing = false;
    /** Goes up whenever what is under way is overtaken. */
    this.epoch = 0;
    this.stage = new Stage(level, pictures, {
      pick: individual => this.act(() => this.pick(individual)),
      drop: (individual, boat) => this.drop(individual, boat),
      pickBoat: boat => this.act(() => this.pickBoat(boat)),
      pickPlace: place => this.act(() => place === this.game.dock || this.cross(place)),
    });
    this.fillIn();
    this.connect();
    this.showGraph(false);
    this.refresh();
    this.resize();
    this.showRules('Play');
  }

  close() {
    this.epoch++;
    document.querySelectorAll('dialog').forEach(dialog => dialog.close());
  }

  fillIn() {
    const {level, pictures} = this;

    document.title = byId('title').textContent = byId('rules-title').textContent = level.title;
    byId('story').textContent = level.story;
    byId('cards').replaceChildren();
    byId('rule-list').replaceChildren();
    for (const card of level.cards) {
      const button = add(byId('cards'), 'button', 'card');

      for (const parent of [button, add(byId('rule-list'), 'li', 'card')]) {
        pictures.add(parent, card.picture);
        add(parent, 'span', '', card.text);
      }
      button.onclick = () => this.showRules();
    }
    byId('hint').hidden = byId('graph').hidden = !level.help;
    byId('watch').hidden = !level.help?.solution;
    byId('next').hidden = !this.host?.next;
  }

  connect() {
    /** @type {Record<string, () => unknown>} */
    const commands = {
      'undo': () => this.seek(this.game.length - 1),
      'redo': () => this.seek(this.game.length + 1),
      'restart': () => this.restart(),
      'again': () => this.restart(),
      'hint': () => this.act(() => this.hint()),
      'more': () => dialogById('menu').showModal(),
      'show-rules': () => this.showRules(),
      'graph': () => this.showGraph(byId('figure-pane').hidden),
      'watch': () => this.watch(),
      'run': () => this.run(!this.isRunning),
      'back': () => this.seek(this.game.length - 1),
      'forward': () => this.run(false, true),
      'stop': () => this.stopWatching(),
      'copy': () => this.copy(),
      'copy-won': () => this.copy(),
      'next': () => this.host?.next?.(),
    };

    for (const [id, command] of Object.entries(commands)) {
      byId(id).onclick = () => {
        byId(id).closest('dialog')?.close();
        command();
      };
    }
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether it has a meaning */
  press({key, shiftKey, target}) {
    const buttons = this.stage.actors.map(actor => actor.button);
    const focused = buttons.findIndex(button => button === target);
    const ways = byId('ways').querySelectorAll('button');

    if (key === 'ArrowLeft' || key === 'ArrowRight')
      buttons[(key === 'ArrowLeft' ? Math.max(focused, 0) + buttons.length - 1 : focused + 1) % buttons.length].focus();
    else if (key === 'Enter' && (focused >= 0 || target === document.body))
      ways[0]?.[ways.length > 1 ? 'focus' : 'click']();
    else if (key === 'Backspace')
      this.seek(this.game.length + (shiftKey ? 1 : -1));
    else if (key === 'Home')
      this.restart();
    else if (key.toLowerCase() === 'h')
      byId('hint').click();
    else
      return false;
    return true;
  }

  resize() {
    this.stage.hurry();
    this.stage.fit();
    this.stage.show(this.game, false);
    this.refreshFigure();
  }

  /**
   * A tap during a crossing only hurries it.
   * @param {() => unknown} action
   */
  act(action) {
    if (this.isSailing)
      this.stage.hurry();
    else if (!this.own && this.game.isOn)
      action();
  }

  /** @param {number} individual */
  pick(individual) {
    if (this.game.riders.includes(individual)) {
      this.game.goAshore(individual);
      this.refresh();
    } else {
      this.refresh(this.game.board(individual));
    }
  }

  /** @param {number} individual @param {number} boat */
  drop(individual, boat) {
    const {game} = this;

    this.act(() => {
      if (boat >= 0)
        game.chooseBoat(boat);
      if (boat >= 0 !== game.riders.includes(individual))
        this.pick(individual);
    });
    this.stage.show(game);
  }

  /** @param {number} boat */
  pickBoat(boat) {
    const {game} = this;

    if (boat === game.boat && game.destinations.length === 1) {
      this.cross(game.destinations[0]);
    } else {
      game.chooseBoat(boat);
      this.refresh();
    }
  }

  /**
   * A crossing takes longer to watch the longer it lasts.
   * @param {number} time
   */
  pace(time) {
    const times = this.level.moves.map(move => move.time).filter(other => other > 0);
    const least = times.reduce((a, b) => Math.min(a, b), Infinity);
    const most = times.reduce((a, b) => Math.max(a, b), 0);

    return time > 0 && most > least ? SAIL * (0.7 + 1.8 * (time - least) / (most - least)) : SAIL;
  }

  /** @param {number} to @returns {Promise<boolean>} whether it came to its end */
  async cross(to) {
    const {game, stage} = this;
    const before = game.step;
    const refusal = game.cross(to);
    const {trip, mishap, time} = game.step;

    if (refusal || !trip) {
      this.refresh(refusal);
      return false;
    }

    const epoch = ++this.epoch;
    const duration = this.pace(time - before.time);
    this.isSailing = true;
    this.say(mishap ? '' : trip.text);
    stage.point();
    this.runClock(before.time, time, duration);
    await stage.sail(trip, mishap?.place !== ABOARD, duration);
    if (epoch !== this.epoch)
      return false;
    this.refresh();
    if (game.isWon && !this.own)
      this.celebrate();
    return true;
  }

  /** @param {number} from @param {number} to @param {number} duration */
  runClock(from, to, duration) {
    const {epoch} = this;
    const start = performance.now();
    const tick = () => {
      if (epoch !== this.epoch)
        return;
      this.showClock(from + Math.floor((to - from) * Math.min(1, (performance.now() - start) / duration)));
      requestAnimationFrame(tick);
    };

    if (to > from)
      tick();
  }

  /** @param {number} length */
  seek(length) {
    this.isRunning = false;
    this.game.seek(length);
    this.game.boat = this.game.step.trip?.boat ?? this.game.boat;
    this.refresh();
  }

  /** The hints are forgotten, together with the moves that they helped. */
  restart() {
    this.game = new Game(this.level);
    this.seek(0);
  }

  hint() {
    if (!this.level.help)
      return;

    const {text, subject, to} = this.game.hint(this.level.help);
    this.refresh();
    this.say(text, 'hint');
    this.stage.point(subject);

    const way = byId('ways').querySelector(`[data-to="${to}"]`);
    way?.classList.add('hinted');
    way?.scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  watch() {
    this.own = this.own ?? this.game;
    this.game = new Game(this.level);
    this.run(true);
    byId('run').focus();
  }

  stopWatching() {
    this.game = this.own ?? this.game;
    this.own = null;
    this.isRunning = false;
    this.refresh();
    byId('more').focus();
  }

  /**
   * Plays the solution on, or one crossing of it. Each that is seen counts as a hint.
   * @param {boolean} isRunning
   */
  async run(isRunning, takesStep = isRunning) {
    const {game} = this;
    const solution = this.level.help?.solution ?? [];

    if (isRunning && game.length === solution.length)
      game.seek(0);
    this.isRunning = isRunning && game.length < solution.length;
    this.refresh();
    if (!takesStep || game.length === solution.length)
      return;

    const {epoch} = this;
    await new Promise(resolve => setTimeout(resolve, isRunning ? PAUSE : 0));
    if (epoch !== this.epoch)
      return;

    const to = game.seat(solution[game.length]);
    this.own?.hints.add(`watched ${game.length}`);
    await this.stage.show(game);
    if (epoch === this.epoch && await this.cross(to) && this.isRunning)
      this.run(game.length < solution.length);
  }

  /** @param {number} time */
  sayTime(time) {
    const {decimals, one, many} = this.level.clock ?? {decimals: 0, one: '', many: ''};

    return time / 10 ** decimals + (time === 10 ** decimals ? one : many);
  }

  sayEffort() {
    const {clock, crossing, scoreDecimals} = this.level;
    const {crossings, time, score} = this.game.effort;

    return (clock?.counts ? `${this.sayTime(time)} and ` : '') + countOf(crossings, crossing) +
      (scoreDecimals === undefined ? '' : `, with a score of ${score / 10 ** scoreDecimals}`);
  }

  /** @returns {Award} */
  award() {
    const {game} = this;
    const awards = this.level.help?.awards?.[game.shortfall(game.effort)];
    const award = awards?.[Math.min(game.hints.size, awards.length - 1)] ??
      {stars: 0, praise: 'Solved!', text: 'Solved in {effort}.'};
    const text = award.text.replace('{hints}', countOf(game.hints.size, 'hint'))
      .replace('{effort}', () => this.sayEffort());

    return {...award, text};
  }

  celebrate() {
    const {stars, praise, text} = this.award();
    const {epoch} = this;

    this.host?.record(stars);
    byId('praise').textContent = praise;
    byId('verdict').textContent = text;
    byId('award').replaceChildren();
    if (stars > 0)
      addStars(byId('award'), stars);
    byId('confetti').replaceChildren();
    for (let i = 0; i < 60; i++) {
      const {style} = add(byId('confetti'), 'i');

      style.left = `${i * 75.49 % 100}%`;
      style.animationDelay = `${i * 0.57 % 1}s`;
    }
    setTimeout(() => {
      if (epoch !== this.epoch)
        return;
      dialogById('won').showModal();
      byId(this.host?.next ? 'next' : 'again').focus();
    }, reducedMotion.matches ? 0 : 1.5 * PAUSE);
  }

  /** The text is shown too, since a frame may be denied the clipboard. */
  async copy() {
    const field = /** @type {HTMLTextAreaElement} */ (byId('answer-text'));
    const note = byId('answer-note');

    field.value = (this.own ?? this.game).answer;
    note.textContent = '';
    dialogById('answer').showModal();
    field.select();
    try {
      if (!document.execCommand('copy'))
        await navigator.clipboard.writeText(field.value);
      note.textContent = 'Copied. Paste it where you hand it in.';
    } catch (error) {
      note.textContent = 'Copy this text, and paste it where you hand it in.';
    }
  }

  showRules(wayOut = 'Back to the Game') {
    byId('start').textContent = wayOut;
    dialogById('rules').showModal();
    byId('start').focus();
    byId('rules').scrollTop = 0;
  }

  /** @param {boolean} isShown */
  showGraph(isShown) {
    byId('figure-pane').hidden = !isShown;
    byId('game').classList.toggle('with-graph', isShown);
    byId('graph').textContent = isShown ? 'Hide the Graph' : 'Show the Graph';
    this.refreshFigure();
  }

  /** Each state at which a player sees it counts as a hint. */
  refreshFigure() {
    const {game, level} = this;

    if (!level.help || byId('figure-pane').hidden)
      return;
    showFigure(level.help.figure, this.pictures, game);
    if (game.isOn)
      game.hints.add(`graph ${game.step.state.node}`);
  }

  /** @param {string} text */
  say(text, tone = '') {
    byId('say').className = tone;
    byId('say-text').textContent = text;
  }

  /** @param {number} time */
  showClock(time) {
    byId('clock').textContent = this.level.clock ? this.sayTime(time) : '';
  }

  /**
   * Brings everything up to date.
   * @param {Mishap} [refusal] of what was just tried
   */
  refresh(refusal) {
    const {game, level} = this;
    const {trip, state, time} = game.step;
    const mishap = refusal ?? game.step.mishap;

    this.epoch++;
    if (this.isSailing)
      this.stage.hurry();
    this.isSailing = false;
    this.stage.show(game);
    this.stage.point();
    if (mishap)
      this.say(level.texts[mishap.text], refusal ? 'refusal' : 'fault');
    else if (game.isWon)
      this.say(this.own ? `Solved in ${this.sayEffort()}.` : this.award().text, 'success');
    else if (game.riders.length > 0)
      this.say(`Aboard: ${game.riders.map(rider => game.kindOf(rider).name).reverse().join(', ')}.`);
    else
      this.say(trip?.text ?? (this.own ? 'Here is a best way.' : 'Tap those who are to go.'));
    byId('readings').textContent = level.texts[level.dashboards[level.tableaux[state.tableau].dashboard].text];
    byId('count').textContent = countOf(game.length, level.crossing);
    this.showClock(time);
    byId('cards').querySelectorAll('button').forEach((card, i) => {
      if (card.classList.toggle('broken', i === mishap?.card))
        byId('cards').scrollTo(card.offsetLeft - 16, card.offsetTop - 16);
    });
    this.refreshControls();
    this.refreshFigure();
  }

  refreshControls() {
    const {game} = this;
    const hadFocus = byId('ways').contains(document.activeElement) ||
      byId('choices').contains(document.activeElement);

    byId('controls').hidden = Boolean(this.own);
    byId('transport').hidden = !this.own;
    byId('run').textContent = this.isRunning ? 'Pause' : 'Play';
    byId('undo').toggleAttribute('disabled', game.length === 0);
    byId('redo').toggleAttribute('disabled', game.length + 1 === game.steps.length);
    byId('copy').toggleAttribute('disabled', (this.own ?? game).length === 0);
    byId('hint').toggleAttribute('disabled', !game.isOn);
    this.refreshWays();
    this.refreshChoices();
    if (hadFocus)
      byId('ways').querySelector('button')?.focus();
  }

  refreshWays() {
    const {game, level} = this;
    const offer = (/** @type {string} */ label, /** @type {() => unknown} */ action) => {
      const button = add(byId('ways'), 'button', 'main', label);

      button.onclick = action;
      return button;
    };

    byId('ways').replaceChildren();
    if (game.step.mishap) {
      offer('Take It Back', () => this.seek(game.length - 1));
    } else if (game.isWon) {
      offer(this.host?.next ? 'Next Puzzle' : 'Play Again', this.host?.next ?? (() => this.restart()));
    } else {
      const go = capitalize(level.boats[game.boat].go);

      for (const to of game.destinations) {
        const button = offer(level.places.length > 2 ? `To ${level.places[to].name}` : go,
          () => this.act(() => this.cross(to)));

        button.dataset.to = String(to);
        button.title = `${go} to ${level.places[to].phrase}`;
        button.classList.toggle('idle', game.riders.length === 0);
      }
      if (game.canFinish)
        offer('Finish', () => this.act(() => this.finish()));
    }
  }

  finish() {
    this.game.riders = [];
    this.game.hasStopped = true;
    this.refresh();
    this.celebrate();
  }

  /** Which boat goes, and who is its pilot. */
  refreshChoices() {
    const {game, level} = this;
    const boat = level.boats[game.boat];
    const rowers = game.riders.filter(rider => boat.hasPilot && game.kindOf(rider).rows).sort((a, b) => a - b);
    const offer = (/** @type {string} */ label, /** @type {boolean} */ isChosen, /** @type {() => void} */ choose) => {
      const button = add(byId('choices'), 'button', 'chip', label);

      button.setAttribute('aria-pressed', String(isChosen));
      button.onclick = () => this.act(() => {
        choose();
        this.refresh();
      });
    };

    byId('choices').replaceChildren();
    byId('choices').hidden = level.boats.length === 1 && !boat.hasPilot;
    if (level.boats.length > 1)
      level.boats.forEach(({name}, i) => offer(name, i === game.boat, () => game.chooseBoat(i)));
    if (rowers.length > 0)
      add(byId('choices'), 'span', '', `${capitalize(boat.driver)}:`);
    for (const rower of rowers) {
      offer(game.kindOf(rower).name, rower === game.riders[game.riders.length - 1],
        () => game.choosePilot(rower));
    }
  }
}
