/** Recognises the browsers that are built into other apps. They drop downloads in silence. */

// "wv" marks any of Android's.
const APPS = /; wv\)|Instagram|FBAN|FBAV|Telegram|Viber|MicroMessenger| Line\//;
// Telegram's user agent can be the system browser's own, but it leaves one of these on the window.
const BRIDGES = ["TelegramWebview", "TelegramWebviewProxy", "TelegramWebviewProxyProto"];

export const isInsideApp = () =>
  APPS.test(navigator.userAgent) || BRIDGES.some((name) => name in window);
