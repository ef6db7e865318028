// Requests take turns, so that an answer is never older than the one before it.

/** @type {Promise<unknown>} */
let tail = Promise.resolve();

/**
 * Runs a task once all earlier ones have ended. The task must not wait for another turn.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  const result = tail.then(task);
  tail = result.catch(() => {});
  return result;
}

/**
 * Gives a function that runs the task in turn. Calls made before its turn comes share that one run.
 * @param {() => Promise<void>} task
 */
export function sharingTurns(task) {
  /** @type {Promise<void> | null} */
  let waiting = null;
  return () => {
    waiting ??= inTurn(() => {
      waiting = null;
      return task();
    });
    return waiting;
  };
}
