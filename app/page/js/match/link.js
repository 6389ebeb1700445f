// This phone's live view of a match: kept current by long polling, and on the server's clock.

import { api } from "../api.js";
import { fill } from "../ui/dom.js";

const POLL_PATIENCE_MS = 35_000;
const RETRY_MS = 1000;

export class MatchLink extends EventTarget {
  #offset = 0;
  #poll = new AbortController();

  /** Resolves once `match` is known. Sends "change" after that, and "gone" if it is deleted. */
  static async open(id, signal) {
    const link = new MatchLink();
    link.path = `/matches/${id}`;
    await link.#refresh(signal);
    link.#follow(signal);
    return link;
  }

  /** The server's time in seconds, whatever this phone's clock is set to. */
  now() {
    return Date.now() / 1000 + this.#offset;
  }

  get roundPath() {
    return `${this.path}/rounds/${this.match.round.number}`;
  }

  /** Every change is answered with the whole match. */
  async send(method, path, body) {
    this.accept(await api(method, path, body));
  }

  accept(match) {
    // An answer can be delayed but never early, so it can only show that our clock is slow.
    this.#offset = Math.max(this.#offset, match.now - Date.now() / 1000);
    if (this.match && match.version <= this.match.version) return;
    this.match = match;
    this.dispatchEvent(new Event("change"));
  }

  async #refresh(signal) {
    const match = await api("GET", this.path, undefined, { signal });
    this.#offset = match.now - Date.now() / 1000;
    this.accept(match);
  }

  async #follow(signal) {
    const banner = document.getElementById("offline");
    // A locked phone's connections die silently, so it starts afresh on waking.
    const restart = () => this.#poll.abort();
    document.addEventListener("visibilitychange", restart, { signal });
    addEventListener("online", restart, { signal });
    signal.addEventListener("abort", restart);
    let fresh = true;
    while (!signal.aborted) {
      this.#poll = new AbortController();
      const poll = this.#poll.signal;
      try {
        if (fresh) {
          const options = { signal: poll, patience: POLL_PATIENCE_MS };
          this.accept(
            await api("GET", `${this.path}?after=${this.match.version}`, undefined, options),
          );
        } else {
          await this.#refresh(poll);
          fresh = true;
          fill(banner);
        }
      } catch (error) {
        if (error.status === 404) {
          this.dispatchEvent(new Event("gone"));
          break;
        }
        if (!fresh && !poll.aborted) {
          const message = error.status
            ? error.message
            : "Reconnecting… What you have typed is safe.";
          if (banner.textContent !== message) fill(banner, message);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
        fresh = false;
      }
    }
    fill(banner);
  }
}
