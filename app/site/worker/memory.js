const nowhere = new MessageChannel();
nowhere.port2.close();

/**
 * Frees the buffers now, by sending them nowhere. Left as garbage, they would wait for a full
 * collection, which a worker that does so little in JavaScript seldom gets.
 * @param {...ArrayBufferLike} buffers
 */
export function free(...buffers) {
  nowhere.port1.postMessage(null, buffers);
}
