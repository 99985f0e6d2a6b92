/**
 * Replaces the page with a sentence in a browser that cannot run the game. It is a plain script in
 * old syntax, with its own words, since such a browser may have neither modules nor fetch.
 */

// AbortSignal.timeout came with Safari 16, Firefox 100 and Chrome 103.
if (typeof AbortSignal === "undefined" || typeof AbortSignal.timeout !== "function") {
  document.body.id = "cannot-start";
  document.body.removeAttribute("data-busy");
  document.body.innerHTML = [
    '<p lang="en" role="alert">This browser is too old for Josephine. Update it, or open the game',
    "in Safari 16, Firefox 100, Chrome 103 or a later version.</p>",
    '<p lang="ru" role="alert">Этот браузер устарел, и «Жозефина» в нём не запустится. Обновите',
    "его или откройте игру в другом: подойдут Safari 16, Firefox 100, Chrome 103 и новее.</p>",
  ].join(" ");
}
