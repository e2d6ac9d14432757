// Its published types leave these two modules out.

declare module 'selenium-webdriver/http/util.js' {
  export function waitForServer(url: string, timeoutMs: number): Promise<unknown>
}

declare module 'selenium-webdriver/net/portprober.js' {
  export function findFreePort(host: string): Promise<number>
}
