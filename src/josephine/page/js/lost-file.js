/**
 * Replaces the page with an offer to load it again when one of its files does not arrive, as when a
 * phone changes network. It is a plain script with its own words, and runs before any other.
 */

function offerToLoadAgain() {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", offerToLoadAgain);
    return;
  }
  // A browser that is too old has been told so, and loading again would not help it.
  if (document.body.id) return;
  document.body.id = "cannot-start";
  document.body.removeAttribute("data-busy");
  document.body.innerHTML = `
    <p lang="en" role="alert">Josephine did not finish loading. Check the connection.
      <button type="button">Try again</button></p>
    <p lang="ru" role="alert">«Жозефина» загрузилась не полностью. Проверьте связь.
      <button type="button">Попробовать ещё раз</button></p>`;
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => location.reload());
  }
  addEventListener("online", () => location.reload());
}

// An element's error does not bubble, so it is caught on its way down.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element && target.matches("script, link[rel=stylesheet]"))) return;
    // Hosts and the browsers inside apps add scripts of their own, which the game's policy blocks.
    const address = target.getAttribute("src") ?? target.getAttribute("href") ?? "";
    if (/^(js|css|site)\//.test(address)) offerToLoadAgain();
  },
  true,
);
addEventListener("lost-file", offerToLoadAgain);
