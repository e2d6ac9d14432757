import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { endTurns, readsTurn, startGame, usePhones } from '../support/phone'

const newPhone = usePhones()
const folder = mkdtempSync(join(tmpdir(), 'adjutant-'))
const command = join(folder, 'package', 'bin', 'adjutant.js')
const run = (...args) => spawnSync('node', [command, ...args], { cwd: folder, encoding: 'utf8' })
let server, url

/** npm 10 runs `prepare` even when told not to, which would rebuild dist/ under the other tests. */
function packedFiles() {
  const cwd = join(folder, 'checkout')
  for (const name of readdirSync('.'))
    if (!['node_modules', '.git', 'test-output'].includes(name))
      cpSync(name, join(cwd, name), { recursive: true })
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }))
  const [{ files }] = JSON.parse(execFileSync('npm', ['pack', '--json', '--dry-run'], { cwd }))
  return files.map(({ path }) => path)
}

/** It is unpacked away from the checkout, beside its run-time dependencies and nothing else. */
beforeAll(async () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  const needed = Object.keys(packages).filter((path) => path && !packages[path].dev)
  for (const path of [...packedFiles(), ...needed])
    cpSync(path, join(folder, 'package', path), { recursive: true })
  server = spawn('node', [command, '--port', '0'], { cwd: folder })
  url = String(await once(server.stdout, 'data')).match(/http:\S+/)[0]
})

afterAll(() => {
  server?.kill()
  rmSync(folder, { recursive: true })
})

describe('the packed command', () => {
  it('holds no source and no build tool', () => {
    expect(readdirSync(join(folder, 'package')).sort().join(' ')).toBe(
      'LICENSE README.md bin dist node_modules package.json',
    )
    expect(readdirSync(join(folder, 'package', 'node_modules'))).not.toContain('vite')
  })

  it('serves an app that plays a turn and is ready for offline use', async () => {
    const { page, errors } = await newPhone()
    await startGame({ page, server: { url } })
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 1)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    expect(errors).toEqual([])
  })

  it.each(['/nothing', '/../package.json', '/%2e%2e/package.json', '/%'])(
    'has nothing at %s',
    async (path) => {
      const request = get({ host: '127.0.0.1', port: new URL(url).port, path })
      const [response] = await once(request, 'response')
      expect(response.resume().statusCode).toBe(404)
    },
  )

  it('outlives a request for an impossible range', async () => {
    const response = await fetch(url, { headers: { range: 'bytes=5-2' } })
    expect([response.status, (await fetch(url)).status]).toEqual([200, 200])
  })

  it.skipIf(process.platform === 'win32')(
    'outlives more dropped downloads than it may have files open',
    async ({ onTestFinished }) => {
      writeFileSync(join(folder, 'package', 'dist', 'large.bin'), Buffer.alloc(20_000_000))
      const limited = spawn('sh', ['-c', 'ulimit -n 64 && exec node "$0" --port 0', command])
      onTestFinished(() => void limited.kill())
      const address = String(await once(limited.stdout, 'data')).match(/http:\S+/)[0]
      for (let dropped = 0; dropped < 100; dropped++) {
        const socket = connect(Number(new URL(address).port), '127.0.0.1')
        // The second answer is still waiting its turn when the connection goes.
        socket.write('GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(2))
        await Promise.race([once(socket, 'data'), once(socket, 'close')])
        socket.destroy()
      }
      expect(await (await fetch(address)).text()).toContain('<title>Adjutant')
    },
  )

  it('names a port that is in use', () => {
    const { port } = new URL(url)
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^Port ${port} is in use`),
    })
  })

  it('has help, and gives it with a refusal', () => {
    const usage = expect.stringContaining('Usage: adjutant')
    expect(run('--help')).toMatchObject({ status: 0, stdout: usage })
    expect(run('--port', 'x')).toMatchObject({ status: 2, stdout: '', stderr: usage })
  })
})
