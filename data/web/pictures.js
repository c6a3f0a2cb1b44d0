/** Puts the renderer's pictures together again. They are only ever shown as images. */
class Pictures {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    /** @type {Map<number, string>} */
    this.urls = new Map();
  }

  /** @param {number} number */
  box(number) {
    return this.data.pictures[number][0];
  }

  /** @param {number} number */
  markup(number) {
    const [, tags, shapeSteps, points] = this.data.pictures[number];
    let shape = 0;
    let nShapes = 0;
    let nPoints = 0;

    return tags.map(tag => this.data.tags[tag].replace(/\{([xysi])\}/g, (_, hole) => {
      if (hole === 's')
        return this.data.shapes[shape += shapeSteps[nShapes++]];
      return hole === 'i' ? `p${number}` : String(points[nPoints++]);
    })).join('');
  }

  /**
   * All that a picture refers to.
   * @param {number} number
   */
  definitions(number, found = new Set()) {
    for (const tag of new Set(this.data.pictures[number][1])) {
      for (const [, other] of this.data.tags[tag].matchAll(/#p(\d+)/g)) {
        if (!found.has(Number(other)))
          this.definitions(Number(other), found.add(Number(other)));
      }
    }
    return found;
  }

  /** @param {number} number */
  url(number) {
    const known = this.urls.get(number);

    if (known)
      return known;

    const [, , width, height] = this.box(number);
    const definitions = [...this.definitions(number)].map(other => this.markup(other)).join('');
    const url = 'data:image/svg+xml,' + encodeURIComponent(
      '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
      `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `font-family="sans-serif"><defs>${definitions}</defs>${this.markup(number)}</svg>`);

    this.urls.set(number, url);
    return url;
  }

  /** @param {Element} parent @param {number} [number] */
  add(parent, number, className = '') {
    const image = add(parent, 'img', className);

    image.alt = '';
    image.draggable = false;
    if (number !== undefined)
      image.src = this.url(number);
    return image;
  }

  /**
   * Shows a picture about the origin of its parent.
   * @param {HTMLImageElement} image @param {number} number @param {number} scale
   */
  show(image, number, scale) {
    if (image.dataset.picture !== String(number)) {
      image.dataset.picture = String(number);
      image.src = this.url(number);
    }
    cover(image, this.box(number), scale);
  }
}
