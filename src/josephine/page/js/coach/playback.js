/** The win, played out as real moves, so that the player can take over after any of them. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";

/** @import {Session} from "../game/session.js" */
/** @import {ShownMove} from "../game/types.js" */

const SPEEDS = [1, 2, 4, 0.5];
const PAUSE_MS = 700;

export class Playback {
  #panel = find("#playback");
  #running = false;
  #speed = 0;
  #timer = 0;
  #stepping = false;
  #session;
  #nextMove;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => Promise<ShownMove | null>} nextMove
   * @param {() => void} onChange
   */
  constructor(session, nextMove, onChange) {
    this.#session = session;
    this.#nextMove = nextMove;
    this.#onChange = onChange;
    const controls = {
      run: () => (this.#running ? this.pause() : this.start()),
      step: () => {
        this.pause();
        this.#step();
      },
      speed: () => {
        this.#speed = (this.#speed + 1) % SPEEDS.length;
      },
      stop: () => this.close(),
    };
    for (const [name, act] of Object.entries(controls)) {
      find(`#playback-${name}`).addEventListener("click", () => {
        act();
        onChange();
      });
    }
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  start() {
    this.#panel.hidden = false;
    this.#running = true;
    this.#onChange();
    find("#playback-run").focus();
  }

  pause() {
    this.#running = false;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  close() {
    this.pause();
    this.#panel.hidden = true;
  }

  /** @param {boolean} landed */
  update(landed) {
    if (this.#session.game?.status === "won") this.close();
    if (document.querySelector("dialog[open]")) this.pause();
    const speed = SPEEDS[this.#speed];
    // Above the usual speed, a card sets off before the last has landed.
    const isReady = speed > 1 ? !this.#session.saving : landed;
    if (this.#running && isReady && !this.#timer && !this.#stepping) {
      this.#timer = setTimeout(() => this.#step(), PAUSE_MS / speed);
    }
    const [icon, label] = this.#running ? ["pause", "playback.pause"] : ["play", "playback.play"];
    const drawing = find("#playback-run use");
    if (!drawing.getAttribute("href")?.endsWith(icon))
      drawing.setAttribute("href", `icons.svg#${icon}`);
    setText(find("#playback-run span"), text(label));
    setText(find("#playback-speed b"), `${speed === 0.5 ? "½" : speed}×`);
  }

  async #step() {
    if (this.#stepping) return;
    const wasRunning = this.#running;
    this.#stepping = true;
    const move = await this.#nextMove();
    this.#stepping = false;
    this.#timer = 0;
    if (!move) this.pause();
    else if (this.isOpen && (this.#running || !wasRunning)) {
      this.#session.playShown(move, { careful: true });
    }
    this.#onChange();
  }
}
