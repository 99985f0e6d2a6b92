/** What only the host knows: where a shared link leads, and how a phone joins. */

import { ApiError } from "../game/api-error.js";
import { transport } from "../transport/chosen.js";

export const admitsPhones = () => transport.phone !== undefined;

export const fetchSite = () => transport.site().catch(unanswered);

export const fetchPhoneAccess = () => transport.phone?.().catch(unanswered);

/** @returns {never} */
function unanswered() {
  throw new ApiError({ error: "no_answer" });
}
