// Positions already fetched, so that stepping over them again asks nothing of the server.

/** A position with every path of four Dragons is some tens of kilobytes. */
const CAPACITY = 200;

/**
 * Forgets the oldest entry when it is full.
 * @template T
 * @extends {Map<string, T>}
 */
export class Positions extends Map {
  /**
   * @param {string} moves
   * @param {T} value
   */
  set(moves, value) {
    this.delete(moves);
    const [oldest] = this.keys();
    if (this.size >= CAPACITY && oldest !== undefined) this.delete(oldest);
    return super.set(moves, value);
  }
}
