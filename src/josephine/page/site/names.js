/** Names in the browser's storage. Sites under one host share it, so each name has the path. */

export const VERSION_FOLDER = new URL("../", import.meta.url);
export const SITE_FOLDER = new URL("../", VERSION_FOLDER);

/** @param {string} name */
export const ownName = (name) => `josephine ${SITE_FOLDER.pathname} ${name}`;

/** Names this version's cache, and the lock that keeps it. The service worker forms it likewise. */
export const VERSION_NAME = ownName(VERSION_FOLDER.pathname.slice(SITE_FOLDER.pathname.length, -1));
