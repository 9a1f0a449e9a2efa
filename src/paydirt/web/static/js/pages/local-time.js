// A classic, blocking script. The server dates a record page by the time zone in a cookie; if that
// was wrong, this mends it and asks again before anything is painted.
{
  const offset = String(-new Date().getTimezoneOffset());
  if (document.currentScript?.dataset.utcOffset !== offset && !isKnown()) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `utc_offset=${offset}; path=/; max-age=31536000; samesite=lax`;
    // With cookies blocked, asking again would never end.
    if (isKnown()) location.reload();
  }

  function isKnown() {
    return document.cookie.split("; ").includes(`utc_offset=${offset}`);
  }

  // A page that comes back from the browser's memory, or after midnight, is out of date.
  const day = new Date().toDateString();
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && new Date().toDateString() !== day) location.reload();
  });
}
