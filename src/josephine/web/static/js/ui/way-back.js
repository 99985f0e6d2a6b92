/** New game and Restart ask no questions, so a slip of the hand must cost nothing. */

import { text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */
/** @import {Notice} from "./notice.js" */

export class WayBack {
  /** @type {Snapshot | null} The last unfinished game that this tab turned away from. */
  #left = null;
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

  forget() {
    this.#left = null;
    this.#notice.clear();
  }

  /**
   * @param {Snapshot} game Just opened.
   * @param {Snapshot | null} before
   */
  offer(game, before) {
    if (before?.moves && !before.lesson) this.#left = before.status === "won" ? null : before;
    const left = this.#left;
    if (!left || game.lesson) return;
    if (left.id !== game.id) {
      const isNamed = left.deal !== null && left.deal !== game.deal;
      const kept = text(isNamed ? "notice.kept" : "notice.kept.earlier", {
        number: left.deal ?? "",
      });
      this.#notice.offer(kept, text(isNamed ? "notice.return" : "notice.return.earlier"), () =>
        this.#resume(left.id),
      );
    } else if (game.moves === 0 && game.can_redo) {
      this.#notice.offer(text("notice.restarted"), text("notice.redo"), () =>
        this.#redo(left.moves),
      );
    }
  }
}
