/** Export and import. */

import { make, withAttributes } from "../dom.js";
import { ApiError } from "../game/api.js";
import { dayOf } from "../game/clock.js";
import { button, fileButton, scrolling } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { errorWords } from "../ui/errors.js";
import { text } from "../ui/messages.js";

/** @import {Context} from "../game/types.js" */

const LARGEST_FILE = 100_000_000;
const DOWNLOAD_MS = 60_000;

/** @param {Context} context */
export function open(context) {
  const { api, session, settings } = context;
  const status = withAttributes(make("p", ""), { role: "status" });

  /** @param {() => Promise<string>} work */
  async function report(work) {
    status.className = "";
    status.replaceChildren(text("saves.working"));
    try {
      const { language } = settings;
      const words = await work();
      if (language !== settings.language) open(context);
      document.querySelector('#saves [role="status"]')?.replaceChildren(words);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status.className = "error";
      status.replaceChildren(...errorWords(error, settings.deck.russian));
      // In English, the server's own words have named the game.
      if (error.details.game && document.documentElement.lang !== "en") {
        status.append(" ", text("saves.bad_game", error.details));
      }
    }
  }

  async function save() {
    await session.keepTime();
    const exported = await api.upload("export", {});
    const href = URL.createObjectURL(new Blob([exported.text], { type: "application/json" }));
    const download = `josephine-${dayOf(new Date())}.json`;
    withAttributes(make("a", ""), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    const count = exported.damaged.length;
    return `${text("saves.exported", { name: download })} ${count ? text("saves.damaged", { count }) : ""}`;
  }

  /** @param {File} file */
  async function load(file) {
    if (file.size > LARGEST_FILE) throw new ApiError({ error: "import.large", message: "" }, false);
    const counts = await api.upload("import", file);
    await settings.change((await api.request("setup")).settings);
    await session.open("resume", session.game?.steps ? { id: session.game.id } : {});
    const count = counts.corrected;
    return `${text("saves.imported", counts)} ${count ? text("saves.corrected", { count }) : ""}`;
  }

  /** @type {(name: string, control: Node) => Node} */
  const section = (name, control) =>
    make(
      "section",
      "",
      make("h3", "", text(`saves.${name}`)),
      make("small", "", text(`saves.${name}.note`)),
      control,
    );
  openSheet(
    "saves",
    text("menu.saves"),
    scrolling(
      section(
        "export",
        button("button", text("saves.export.act"), () => report(save)),
      ),
      section(
        "import",
        fileButton(text("saves.import.act"), (file) => report(() => load(file))),
      ),
      status,
    ),
  );
}
