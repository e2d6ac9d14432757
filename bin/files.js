import sirv from 'sirv'

/**
 * sirv pipes a file into the response and forgets it: a dropped download would keep the file open,
 * and a failed read would end the process.
 * @param {import('node:stream').Readable} file
 * @param {import('node:net').Socket} socket A response that is waiting its turn never hears of its end.
 * @returns {void}
 */
function closeTogether(file, socket) {
  /** @type {() => void} */
  const closeFile = () => void file.destroy()
  socket.setMaxListeners(0).once('close', closeFile)
  file.once('close', () => socket.off('close', closeFile))
  file.once('error', () => socket.destroy())
}

/**
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFiles(folder) {
  // `dev` reads the folder at each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true })
  return (request, response) => {
    // sirv throws on a range that runs backwards, and no file here is worth fetching in parts.
    delete request.headers.range
    response.once('pipe', (file) => closeTogether(file, request.socket))
    files(request, response)
  }
}
