// This is ES5 and outside the bundle, so that it runs before the app has loaded, and in a browser that cannot parse it.
/* global addEventListener, CSS, document, location */
/* eslint @typescript-eslint/no-unused-vars: [error, { caughtErrors: none }] */
;(function () {
  /**
   * The last thing that each engine gained of all that the app uses.
   * @returns {boolean}
   */
  function isRecent() {
    try {
      // iOS 16.4. Older ones throw.
      new RegExp('(?<=a)b')
      return (
        // Chrome 110 and 111.
        'toSorted' in Array.prototype &&
        CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
        // Firefox 121.
        CSS.supports('selector(:has(a))')
      )
    } catch (error) {
      return false
    }
  }

  /** @type {(key: string) => string} What the app has kept under that key, if it can be read. */
  function kept(key) {
    try {
      return localStorage.getItem('adjutant.' + key) || ''
    } catch (error) {
      return ''
    }
  }

  /** @type {(place: Element, text: HTMLMetaElement) => void} */
  function turnAway(place, text) {
    var sentence = document.createElement('p')
    sentence.className = 'too-old'
    sentence.lang = text.lang
    sentence.textContent = text.content
    // The app does not start without its place.
    document.body.replaceChild(sentence, place)
  }

  /** @type {(language: string) => void} Only where the app is about to draw the very same. */
  function showHome(language) {
    var template = document.getElementById('first-screen')
    var hasPlayed = kept('has-played') === 'true' || kept('game-under-way') === 'true'
    var hasEvent = /"id":"[^"]/.test(kept('event-under-way'))
    var hasTheme = /light|dark/.test(kept('theme'))
    if (
      !template ||
      language !== 'en' ||
      hasPlayed ||
      hasEvent ||
      hasTheme ||
      !/^#?\/?$/.test(location.hash)
    )
      return
    var home = template.content.firstChild
    var isMac = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints === 0
    if (isMac || navigator.standalone !== false) home.querySelector('.install').remove()
    home.id = template.id
    addEventListener('hashchange', function () {
      home.querySelectorAll('a').forEach(function (link) {
        link.setAttribute('aria-busy', link.hash === location.hash)
      })
    })
    template.replaceWith(home)
  }

  /** @returns {void} Asks for a screen's files now, which the app would do only once it runs. */
  function preloadScreen() {
    var files = document.querySelector(
      'meta[name="files-for-' + /\w*/.exec(location.hash.slice(2)) + '"]'
    )
    // Once the app runs, it loads what it needs.
    if (!files || document.getElementById('app').firstChild) return
    files.remove()
    files.content.split(' ').forEach(function (file) {
      var link = document.createElement('link')
      link.rel = /\.js$/.test(file) ? 'modulepreload' : 'preload'
      if (link.rel === 'preload') link.as = /\.css$/.test(file) ? 'style' : 'fetch'
      link.crossOrigin = ''
      link.href = file
      document.head.append(link)
    })
    // A page's first formats take tens of milliseconds, which are better spent while those files load.
    setTimeout(function () {
      new Intl.ListFormat().format([new Intl.NumberFormat().format(0)])
    })
  }

  // There is one of these for each language that the app has.
  var tooOld = [kept('language')]
    .concat(navigator.languages || [], navigator.language || '', 'en')
    .map(function (tag) {
      var language = tag.replace(/[^a-z].*/i, '').toLowerCase()
      return document.querySelector('meta[name="too-old"][lang="' + language + '"]')
    })
    .filter(Boolean)[0]

  if (!isRecent()) return turnAway(document.getElementById('app'), tooOld)
  showHome(tooOld.lang)
  preloadScreen()
  addEventListener('hashchange', preloadScreen)
})()
