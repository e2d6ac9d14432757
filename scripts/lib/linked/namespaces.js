import { execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { ROOT } from '../run.js'

// WebRTC gathers addresses on every interface, so it only ever runs in networks that are made here.

const SUBNET = '10.77.0'
export const HUB_ADDRESS = `${SUBNET}.1`

/** @type {(line: string) => void} */
const ip = (line) => void execFileSync('ip', line.split(' '), { stdio: 'pipe' })

const newName = () => `adj-${randomBytes(4).toString('hex')}`

/** @returns {boolean} It takes Linux, root and iproute2. */
export function canMakeNamespaces() {
  const name = newName()
  try {
    ip(`netns add ${name}`)
    ip(`netns delete ${name}`)
    return true
  } catch {
    return false
  }
}

/** A Wi-Fi with no way out: a bridge in one namespace, and a namespace for each phone. */
export class PrivateNetwork {
  hub = newName()
  /** @type {string[]} */
  #phones = []
  /** @type {Set<import('node:child_process').ChildProcess>} */
  #servers = new Set()

  constructor() {
    ip(`netns add ${this.hub}`)
    for (const line of [
      'link add wifi type bridge',
      `address add ${HUB_ADDRESS}/24 dev wifi`,
      'link set wifi up',
      'link set lo up',
    ])
      ip(`-n ${this.hub} ${line}`)
  }

  /** @returns {string} The new phone's namespace. */
  addPhone() {
    const name = newName()
    ip(`netns add ${name}`)
    const number = this.#phones.push(name)
    ip(`-n ${this.hub} link add ${name} type veth peer name wlan netns ${name}`)
    ip(`-n ${this.hub} link set ${name} master wifi up`)
    // Without a default route, a browser has no candidates.
    for (const line of [
      'link set lo up',
      'link set wlan up',
      `address add ${SUBNET}.${number + 1}/24 dev wlan`,
      `route add default via ${HUB_ADDRESS}`,
    ])
      ip(`-n ${name} ${line}`)
    return name
  }

  /**
   * The phone keeps its address, and its packets go nowhere.
   * @param {string} phone
   * @param {boolean} isInReach
   * @returns {void}
   */
  setReach(phone, isInReach) {
    ip(`-n ${this.hub} link set ${phone} ${isInReach ? 'master wifi' : 'nomaster'}`)
  }

  /**
   * Runs the `adjutant` command in a namespace.
   * @param {string} namespace
   * @param {string[]} args
   * @returns {Promise<() => Promise<void>>} Kills it.
   */
  async serve(namespace, args = []) {
    const command = [process.execPath, join(ROOT, 'bin/adjutant.js'), ...args]
    const server = spawn('ip', ['netns', 'exec', namespace, ...command], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    this.#servers.add(server)
    await once(server.stdout, 'data')
    return async () => void (await Promise.all([once(server, 'exit'), server.kill('SIGKILL')]))
  }

  /** @returns {void} */
  close() {
    for (const server of this.#servers) server.kill('SIGKILL')
    for (const name of [...this.#phones, this.hub]) ip(`netns delete ${name}`)
  }
}
