/** The site's own words. They load with its code, since some tell of a lost connection. */

const en = {
  downloading: "Loading the game… {percent}",
  starting: "Getting ready…",
  disconnected: "Waiting for a connection…",
  refused: "This browser may clear your games. Add the game to your home screen, or keep a copy.",
  insecure:
    "At an http:// address the game needs the network, and the browser may clear your games.",
  absent: "This browser is not saving your games. Play on, and keep a copy before you leave.",
  full: "There is no room to save new moves. Play on, and keep a copy before you leave.",
  damaged: "Your saves were damaged. All that could be read is kept, but some may be missing.",
  export: "Save a copy",
  close: "Close",
  broken: "The game could not start. Check the connection, and try again. Your games are safe.",
  newer: "Your games were saved by a newer Josephine. Go online, wait a minute, and try again.",
  old: "This browser is too old for Josephine. It needs Safari 16.4, Firefox 114 or Chrome 112.",
  retry: "Try again",
};

/** @type {typeof en} */
const ru = {
  downloading: "Загружаем игру… {percent}",
  starting: "Почти готово…",
  disconnected: "Ждём подключения к сети…",
  refused: "Браузер может стереть ваши партии. Добавьте игру на главный экран или сохраните копию.",
  insecure: "По адресу с http:// игра не откроется без сети, а браузер может стереть ваши партии.",
  absent: "Этот браузер не запоминает партии. Играть можно, но перед уходом сохраните копию.",
  full: "Для новых ходов не хватает места. Играть можно, но перед уходом сохраните копию.",
  damaged: "Сохранения были повреждены. Всё, что удалось прочесть, на месте, но возможны потери.",
  export: "Сохранить копию",
  close: "Закрыть",
  broken: "Игра не запустилась. Проверьте подключение и попробуйте ещё раз. Ваши партии целы.",
  newer: "Партии сохранены в более новой версии. Подключитесь к сети и через минуту повторите.",
  old: "Этот браузер устарел. «Жозефине» нужен Safari 16.4, Firefox 114, Chrome 112 или новее.",
  retry: "Повторить",
};

/** @type {Record<string, typeof en>} */
const LANGUAGES = { en, ru };

/** @typedef {keyof typeof en} Word */

/** @param {Word} word In the page's present language. */
export const say = (word) => (LANGUAGES[document.documentElement.lang] ?? en)[word];
