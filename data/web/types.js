// The data of a page, as src/export/web writes it. This file is for the type checker, and is not
// part of the page. A number that names a picture, a text, a kind or a place is its index; a flag
// is 0 or 1; times and scores are whole, in their last decimal.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */

/**
 * @typedef {object} Data
 * @property {Level[]} levels
 * @property {LevelMap} [map] of a collection
 * @property {string[]} tags SVG with holes: {x} and {y} for a point, {s} for a shape, {i} for an id
 * @property {string[]} shapes
 * @property {[box: Box, tags: number[], shapeSteps: number[], points: number[]][]} pictures
 */

/** @typedef {{title: string, about: string, first: number, count: number}} Chapter */
/** @typedef {{title: string, about: string, chapters: Chapter[]}} LevelMap */

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {string} title
 * @property {string} story
 * @property {string} crossing what its scenery calls one
 * @property {{decimals: number, counts: number, one: string, many: string}} [clock]
 * @property {number} [scoreDecimals]
 * @property {{name: string, phrase: string, at: string, routes: number}[]} places
 * @property {Boat[]} boats
 * @property {Kind[]} kinds
 * @property {{kind: number, start: number}[]} cast the individuals
 * @property {{text: string, picture: number}[]} cards
 * @property {State[]} states
 * @property {number} start
 * @property {Ways} lawful moves, and the states that they lead to
 * @property {Ways} blocked crews, and their mishaps
 * @property {{key: string, notation: string}[]} crews with their boat, route and pilot
 * @property {{crew: number, text: number, time: number}[]} moves
 * @property {Mishap[]} mishaps
 * @property {Record<string, number>} refusals the mishaps that no state changes, by key
 * @property {{cues: Cue[], dashboard: number}[]} tableaux
 * @property {Look[]} looks
 * @property {{pictures: number[], isNight: number[], text: number}[]} dashboards by view; by theme
 * @property {View[]} views
 * @property {string[]} texts
 * @property {Help} [help] not in an assignment
 */

/**
 * @typedef {object} Boat
 * @property {string} name
 * @property {string} driver
 * @property {string} go
 * @property {number} start
 * @property {number} seats
 * @property {number} hasPilot
 */

/**
 * Individuals whom nothing tells apart.
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} actor
 * @property {number} rows
 * @property {number} turns whether its picture may be mirrored
 * @property {number} look where it has no cue
 * @property {number} happy a picture
 */

/**
 * @typedef {object} State
 * @property {number} tableau
 * @property {{ends: number, score: number}} [goal]
 * @property {number} [node] in the figure
 * @property {Hint} [hint] unless it is a dead end
 */

/**
 * The choices in each state. A step is what an outcome adds to the last one of the same choice.
 * @typedef {{choices: number[][], steps: number[]}} Ways
 */
/** @typedef {{crossings: number, time: number, score: number}} Effort */
/** @typedef {Effort & {crew: number, subject: number, nudge: number, text: number}} Hint */
/**
 * Only a broken rule has a tableau and a place, which is -1 for aboard.
 * @typedef {{text: number, card: number, tableau?: number, place?: number,
 *   isTooHeavy?: number}} Mishap
 */
/** @typedef {[kind: number, place: number, look: number, rival: number]} Cue */
/** @typedef {{body: number, ground: number, badges: number[], lunge: number, facts: number}} Look */
/** @typedef {{stars: number, praise: string, text: string}} Award */

/**
 * @typedef {object} Help
 * @property {{detour: string, lowerScore: string, deadEnd: string}} standings
 * @property {Effort} [best] if there is a solution
 * @property {number[]} [solution] its crews
 * @property {Award[][]} [awards] by shortfall and hints
 * @property {{picture: number, total: number, node: Point, centers: Record<number, Point>}} figure
 */

/**
 * The scene at one shape.
 * @typedef {object} View
 * @property {number} width
 * @property {number} height
 * @property {number} size of somebody ashore
 * @property {number} berth
 * @property {number} [roof] from which the boats of a building hang
 * @property {number[]} backdrops by day and by night
 * @property {{facing: number, sign: Box, yard: Box, feet: Point[]}[]} places
 * @property {Hull[]} boats
 */

/**
 * @typedef {object} Hull
 * @property {number} isWalked
 * @property {number} sways
 * @property {Box} bounds
 * @property {Point[]} docks
 * @property {Record<string, Point[]>} voyages
 * @property {{behind: number, before: number, size: number, berths: number[]}[][]} loads
 *   bound left and right, by how many are aboard
 */
