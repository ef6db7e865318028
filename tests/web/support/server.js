// The real program, run as a console with its web board on a loopback port.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = resolve(
  process.env.DRAGONPOST_PROGRAM ?? fileURLToPath(new URL("../../../target/debug/dragonpost", import.meta.url)),
);
const LINK = /http:\/\/127\.0\.0\.1:\d+\/sign-in#[\w/-]+(?=\s)/;
const PATIENCE_MS = 30_000;

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "dragonpost-web-"));
  #process;
  #output = "";
  #printing = new EventEmitter();
  #games = 0;
  origin = "http://127.0.0.1:0";
  /** The link that a newcomer is given. */
  firstLink;

  /** After `stop`, it starts again with the same database and port. */
  async start() {
    const address = new URL(this.origin).host;
    this.#output = "";
    this.#process = spawn(PROGRAM, ["console", "--web", address], {
      cwd: this.#folder,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#process.stdout.setEncoding("utf8").on("data", (text) => {
      this.#output += text;
      this.#printing.emit("text");
    });
    await once(this.#process, "spawn");
    this.firstLink = await this.#printed(LINK);
    this.origin = new URL(this.firstLink).origin;
    return this;
  }

  /** It is killed without warning, as in a crash. */
  async stop() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** Writes a file for the console to attach, and gives its path. */
  file(name, text) {
    const path = join(this.#folder, name);
    writeFileSync(path, text);
    return path;
  }

  async #printed(pattern) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!pattern.test(this.#output)) {
      await once(this.#printing, "text", { signal }).catch(() => {
        throw new Error(`The console did not print ${pattern}, but:\n${this.#output}`);
      });
    }
    return this.#output.match(pattern)[0];
  }

  /** Types a line at the console, which takes its lines in order. */
  type(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /** Types a line, and gives the first thing printed after it that fits the pattern. */
  ask(line, pattern) {
    this.#output = "";
    this.type(line);
    return this.#printed(pattern);
  }

  link(member, game) {
    return this.ask(game ? `${member}: /web game:${game}` : `${member}: /web`, LINK);
  }

  /** Starts a game and gives its number. */
  challenge(variant, { white = "ann", black = "bo", options = "clock:3d", moves = [] } = {}) {
    this.type(`${white}: /challenge opponent:${black} variant:${variant} color:white ${options}`);
    this.type(`${black}: [Accept]`);
    this.#games += 1;
    for (const [ply, san] of moves.entries()) this.move(ply % 2 === 0 ? white : black, this.#games, san);
    return this.#games;
  }

  move(member, game, san) {
    this.type(`${member}@${game}: /move ${san}`);
  }
}
