/** Where the app runs on an iPhone or an iPad. Undefined on anything else. */
export function iosPlace(): 'browser' | 'home-screen' | undefined {
  // Only Safari has `standalone`. An iPad calls itself a Mac, but has a touch screen.
  const isMac = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints === 0
  if (isMac || !('standalone' in navigator)) return undefined
  return navigator.standalone ? 'home-screen' : 'browser'
}
