// This is ES5 and outside the bundle, so that it runs in a browser that cannot parse the app.
/* global CSS, document, localStorage, navigator */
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

  /** @returns {string} The language that was chosen in Settings, if that can be read. */
  function chosenLanguage() {
    try {
      return localStorage.getItem('adjutant.language') || ''
    } catch (error) {
      return ''
    }
  }

  if (isRecent()) return

  var text = [chosenLanguage()]
    .concat(navigator.languages || [], navigator.language || '', 'en')
    .map(function (tag) {
      var language = tag.replace(/[^a-z].*/i, '').toLowerCase()
      return document.querySelector('meta[name="too-old"][lang="' + language + '"]')
    })
    .filter(Boolean)[0]
  var sentence = document.createElement('p')
  sentence.className = 'too-old'
  sentence.lang = text.lang
  sentence.textContent = text.content
  // The app does not start without its place.
  document.body.replaceChild(sentence, document.getElementById('app'))
})()
