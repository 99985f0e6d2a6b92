/** The transport that this host uses. A build for another host replaces this file. */

export { httpTransport as transport } from "./http.js";
