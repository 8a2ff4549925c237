// The few differences between systems that no feature test reveals.

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export function isIos() {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** Safari, or any browser on iOS, since those are all Safari inside. */
export function isSafari() {
  return isIos() || /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);
}

/** The installed iOS app may report no display mode (WebKit bug 264218). */
export function isInstalled() {
  return saysStandalone() || matchMedia("(display-mode: standalone)").matches;
}

export function isIosApp() {
  return saysStandalone() && navigator.maxTouchPoints > 0;
}

/** Only Safari has this property. */
function saysStandalone() {
  return "standalone" in navigator && navigator.standalone === true;
}
