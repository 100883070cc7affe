/**
 * For `doublets serve --date` alone: no built site has this script. It runs before any module, sets
 * the page's clock to the date in its tag, and keeps games in the tab, apart from the real record.
 */

{
  const RealDate = Date;
  const date = document.currentScript?.dataset.date;
  // The page begins at local noon, so that the day does not turn while it is being played.
  const ahead = new RealDate(`${date}T12:00`).getTime() - RealDate.now();
  const now = () => RealDate.now() + ahead;

  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]),
    get: (_, name) => (name === "now" ? now : Reflect.get(RealDate, name)),
  });
  Object.defineProperty(window, "localStorage", { get: () => sessionStorage });
}
