/** Opening a game asks no questions, so a slip of the hand must cost nothing. */

import { text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */
/** @import {Notice} from "./notice.js" */

export class WayBack {
  /** @type {Snapshot | null} The last game with moves in it that this tab turned away from. */
  #left = null;
  /** @type {string | null} */
  #deleted = null;
  #notice;
  #resume;
  #redo;

  /**
   * @param {Notice} notice
   * @param {(id: string) => unknown} resume
   * @param {(steps: number) => unknown} redo
   */
  constructor(notice, resume, redo) {
    this.#notice = notice;
    this.#resume = resume;
    this.#redo = redo;
  }

  /** @param {string | null} id The game that was deleted, and is not to be offered. */
  noteDeleted(id) {
    this.#deleted = id;
  }

  /**
   * @param {Snapshot} game Just opened.
   * @param {Snapshot | null} before The game that was in hand.
   */
  offer(game, before) {
    if (before?.id === game.id && before.revision === game.revision && !game.played_on) return;
    if (before?.moves && !before.lesson) this.#left = before;
    if (this.#left?.id === this.#deleted) this.#left = null;
    const { played_on } = game;
    const left = game.lesson ? null : this.#left;
    if (played_on) {
      this.#offer(text("notice.played_on"), "notice.played_on.open", played_on);
    } else if (left?.id === game.id && game.moves === 0 && game.can_redo) {
      this.#notice.offer(text("notice.restarted"), text("notice.redo"), () =>
        this.#redo(left.moves),
      );
    } else if (left && left.id !== game.id && left.status !== "won") {
      if (left.deal === null || left.deal === game.deal) {
        this.#offer(text("notice.kept.earlier"), "notice.return.earlier", left.id);
      } else this.#offer(text("notice.kept", { number: left.deal }), "notice.return", left.id);
    }
  }

  /**
   * @param {string} message
   * @param {string} label A message's key.
   * @param {string} id
   */
  #offer(message, label, id) {
    this.#notice.offer(message, text(label), () => this.#resume(id));
  }
}
