/** The live region that tells a screen reader what happened. */

import { changeWatch, find, make } from "../dom.js";
import { state } from "../state/state.js";
import { announcementInWords } from "../words/announcements.js";

export function announcerView() {
  const isNew = changeWatch();
  return () => {
    const { announcement } = state;
    if (!isNew(announcement) || !announcement) return;
    // A new node each time, or the same words twice would be read once.
    find("#announcer").replaceChildren(make("p", "", announcementInWords(announcement)));
  };
}
