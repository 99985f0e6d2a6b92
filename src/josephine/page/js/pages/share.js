/** A game as a link, and a solution as text. */

import { make, withAttributes } from "../dom.js";
import { addressOf } from "../game/links.js";
import { button, scrolling, toggle } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { text } from "../ui/messages.js";

/** @import {Context} from "../game/types.js" */

/** @param {Context} context */
export async function open({ api, session, coach }) {
  await session.settled();
  const game = session.game;
  if (!game) return;
  const link = await api.request(`games/${game.id}/link`, { revision: game.revision });
  const address = copyable("share-link", text("share.link"));
  /** @param {boolean} withMoves */
  const showLink = (withMoves) =>
    address.show(addressOf(withMoves ? link : { ...link, moves: "" }));
  showLink(true);

  const solution = copyable("share-solution", text("share.solution"));
  const isWon = game.status === "won";
  const status = make("small", "", text(isWon ? "share.solution.won" : "share.solution.note"));
  const solve = button("button", text(isWon ? "share.write" : "share.solve"), async () => {
    solve.disabled = true;
    const found = await coach.solution(({ state }) =>
      status.replaceChildren(text(`working.${state}`)),
    );
    solve.disabled = false;
    if (found?.text) {
      status.replaceChildren(text("share.solution.found"));
      solve.replaceWith(solution.element);
      solution.show(found.text);
      solution.element.querySelector("button")?.focus();
    } else
      status.replaceChildren(
        text(found ? `show.${found.verdict === "lost" ? "lost" : "unknown"}` : "share.failed"),
      );
  });

  const sections = [
    [
      make("h3", "", text("share.link")),
      make("small", "", text("share.link.note")),
      link.moves ? toggle("moves", text("share.with_moves"), "", true, showLink) : "",
      address.element,
    ],
    [make("h3", "", text("share.solution")), withAttributes(status, { role: "status" }), solve],
  ];
  openSheet(
    "share",
    text("menu.share"),
    scrolling(...sections.map((s) => make("section", "", ...s))),
  );
}

/**
 * @param {string} id
 * @param {string} label
 */
function copyable(id, label) {
  const area = withAttributes(make("textarea", ""), { id, readonly: "", "aria-label": label });
  const copy = button("button primary", text("share.copy"), async () => {
    area.select();
    // Over the home network the page is no secure context, and has only the old way.
    const copied = await (navigator.clipboard?.writeText(area.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) copy.textContent = text("share.copied");
  });
  /** @param {string} content */
  const show = (content) => {
    area.value = content;
    copy.textContent = text("share.copy");
  };
  return { element: make("div", "copyable", area, copy), show };
}
