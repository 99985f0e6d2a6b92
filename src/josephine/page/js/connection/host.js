/** What only the host knows: where a link leads, how a phone joins, and how safe the saves are. */

import { ApiError } from "../game/api-error.js";
import { transport } from "../transport/chosen.js";

export const admitsPhones = () => transport.phone !== undefined;

export const areSavesInBrowser = () => transport.risk !== undefined;

export const fetchRisk = async () => transport.risk?.();

export const fetchSite = () => transport.site().catch(unanswered);

export const fetchPhoneAccess = () => transport.phone?.().catch(unanswered);

/** @returns {never} */
function unanswered() {
  throw new ApiError({ error: "no_answer" });
}
