/** How a phone joins the local game: a QR code, or the command that would let it. */

import { fetchPhoneAccess } from "../../connection/host.js";
import { make, withAttributes } from "../../dom.js";
import { svgAddress } from "../../table/images.js";
import { button, scrolling } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { text } from "../../words/messages.js";
import { copyable } from "./copyable.js";

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function phoneDialog() {
  const { command = null, links = [] } = (await fetchPhoneAccess()) ?? {};
  const images = links.map(({ code }) => svgAddress(code));
  const addresses = links.map(({ address }) => address);
  const content = command ? steps(command) : links.length ? codes(addresses, images) : noNetwork();
  return {
    element: dialogElement("phone", text("menu.phone"), scrolling(...content)),
    onClosed: () => images.forEach(URL.revokeObjectURL),
  };
}

const noNetwork = () => [make("p", "", text("phone.no_network"))];

/** @param {string} command */
function steps(command) {
  const field = copyable("phone-command", text("phone.command"));
  field.show(command);
  const list = make(
    "ol",
    "",
    make("li", "", text("phone.stop")),
    make("li", "", text("phone.run"), field.element),
    make("li", "", text("phone.return")),
  );
  return [make("p", "", text("phone.closed")), list];
}

/**
 * @param {string[]} addresses The likeliest first.
 * @param {string[]} images
 */
function codes(addresses, images) {
  const image = withAttributes(make("img", "qr"), { alt: text("phone.code") });
  const address = make("code", "");
  let shown = -1;
  function showNext() {
    shown = (shown + 1) % addresses.length;
    image.src = images[shown];
    address.textContent = addresses[shown];
  }
  showNext();
  const words = make("div", "", make("p", "", text("phone.scan")), address);
  if (addresses.length > 1) words.append(button("button", text("phone.other"), showNext));
  words.append(make("small", "", text("phone.private")));
  return [make("div", "invitation", image, words)];
}
