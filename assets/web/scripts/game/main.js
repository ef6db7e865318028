// The page of one game.

/** @import { Game, Move, Position } from "../types.js" */
import { createAndOpen, Refusal, request } from "../api.js";
import { watchPointers } from "../board/gestures.js";
import { watchKeys } from "../board/keyboard.js";
import { Mover } from "../board/mover.js";
import { BoardView } from "../board/view.js";
import { find, onPress } from "../dom.js";
import { follow } from "../live.js";
import { announce, attempt, clearProblem } from "../notices.js";
import { embedded, member } from "../page.js";
import { Positions } from "../positions.js";
import { inTurn, sharingTurns } from "../queue.js";
import { onStep, showSteps } from "../steps.js";
import { say } from "../words.js";
import { onAction, showActions } from "./actions.js";
import { offerCoaching } from "./coaching.js";
import { onMovePicked, showMoves } from "./move-list.js";
import { goOnTo, stay } from "./onward.js";
import { showPlayers } from "./players.js";
import { showConfirmation, showState } from "./prompt.js";

/** Always at its present position. */
let game = /** @type {Game} */ (embedded("data"));
let receivedAt = Date.now();
/** @type {{ ply: number, position: Position } | null} The earlier position on the board, if any. */
let past = null;
/** The ply last asked for, whose position may be on its way. */
let wanted = game.ply;
/** @type {{ move: Move, needsConfirming: boolean } | null} A move that is on the board but not yet in the game. */
let pending = null;
let isSending = false;

const path = `/api/games/${game.id}`;
/** @type {Positions<Position>} */
const positions = new Positions();
const view = new BoardView(find("#board"), game.board, game.viewer);
const mover = new Mover(view, game.position, { onMove: propose, onInterrupt: withdraw });
const showCoaching = offerCoaching(() => game, view);

/**
 * Names a position by its moves, since a takeback gives a ply's number to another.
 * @param {Game} state
 * @param {number} ply
 */
function movesTo(state, ply) {
  return state.plies
    .slice(0, ply)
    .map(({ san }) => san)
    .join(" ");
}

function render() {
  const focused = document.activeElement;
  const { position, ply } = past ?? game;
  if (!pending) mover.show(position, game.isMyTurn && !past);
  showPlayers(game, receivedAt, position, view);
  showState(game, past);
  showConfirmation(pending?.needsConfirming ? pending.move : null, game.warning, isSending);
  showActions(game);
  showCoaching(past === null);
  showSteps(ply > 0, past !== null);
  showMoves(game.plies, ply);
  if (focused?.closest("[hidden]")) view.focus();
}

/** @param {Game} next */
function accept(next) {
  if (next.revision < game.revision) return;
  const hasMoved = movesTo(next, next.ply) !== movesTo(game, game.ply);
  const news = [
    hasMoved ? next.position.remarks : "",
    hasMoved || next.status !== game.status ? next.status : "",
    next.offer && next.offer.id !== game.offer?.id ? next.offer.text : "",
  ];
  if (news.some(Boolean)) announce(...news);
  if (hasMoved || !next.isMyTurn) pending = null;
  if (hasMoved) {
    clearProblem();
    past = null;
    wanted = next.ply;
  }
  if (next.isMyTurn || !next.isRunning) stay();
  game = next;
  receivedAt = Date.now();
  positions.set(movesTo(game, game.ply), game.position);
  render();
}

const refresh = sharingTurns(async () => accept(await request("GET", path)));

/**
 * Sends one change at a time. Each names a revision, so the server acts on a repeated one only once.
 * @param {"moves" | "actions"} kind
 * @param {object} body
 */
async function send(kind, body) {
  if (isSending) return false;
  isSending = true;
  render();
  const isDone = await attempt(async () => {
    try {
      await inTurn(async () => accept(await request("POST", `${path}/${kind}`, body)));
    } catch (error) {
      // Whatever was wrong, and even if the change was made after all, the board should show the truth.
      const caughtUp = refresh().catch(() => {});
      if (error instanceof Refusal && error.isPassing) throw error;
      await caughtUp;
      pending = null;
      throw error;
    }
  });
  isSending = false;
  // A move that got no answer stays on the board, to be sent again or cancelled.
  if (pending && kind === "moves") pending.needsConfirming = true;
  render();
  return isDone;
}

/** @param {Move} move */
function propose(move) {
  pending = { move, needsConfirming: member.confirms || game.warning !== null || isSending };
  if (!pending.needsConfirming) {
    sendMove();
    return;
  }
  const usesKeys = view.grid.contains(document.activeElement);
  render();
  if (usesKeys) find("#confirm").focus();
  else announce(game.warning ?? "", say("script-confirm-move", { move: move.words }));
  find("#confirmation").scrollIntoView({ block: "nearest" });
}

function withdraw() {
  if (!pending || isSending) return;
  pending = null;
  announce(say("script-move-cancelled"));
  render();
}

async function sendMove() {
  if (!pending) return;
  const body = { revision: game.revision, move: pending.move.id, endsVacation: game.warning !== null };
  const isPlayed = await send("moves", body);
  if (isPlayed && game.isRunning && !game.isMyTurn && game.next !== null) goOnTo(game.next);
}

/** @returns {boolean} Whether the wanted position was at hand. */
function showWanted() {
  const isPresent = wanted === game.ply;
  const position = isPresent ? game.position : positions.get(movesTo(game, wanted));
  if (!position) return false;
  if (wanted === (past ?? game).ply) return true;
  past = isPresent ? null : { ply: wanted, position };
  pending = null;
  announce(position.remarks || say("script-starting-position"));
  render();
  return true;
}

const fetchWanted = sharingTurns(async () => {
  if (showWanted()) return;
  /** @type {Game} */
  const answer = await request("GET", `${path}?ply=${wanted}`);
  positions.set(movesTo(answer, answer.ply), answer.position);
  showWanted();
});

/** @param {number} ply */
async function goTo(ply) {
  if (isSending) return;
  wanted = Math.max(0, Math.min(ply, game.ply));
  if (!showWanted() && !(await attempt(fetchWanted))) wanted = (past ?? game).ply;
}

function analyse() {
  const query = past ? `?ply=${past.ply}` : "";
  attempt(() => createAndOpen("/api/analyses", { kind: "game", game: game.id }, query));
}

watchPointers(view, () => mover);
watchKeys(view, () => mover);
onStep((step) => goTo({ first: 0, back: wanted - 1, forward: wanted + 1, last: game.ply }[step]));
onMovePicked(goTo);
onAction(
  () => game,
  (body) => send("actions", body),
);
onPress(find("#confirm"), sendMove);
onPress(find("#cancel"), withdraw);
onPress(find("#present"), () => goTo(game.ply));
onPress(find("#analyse"), analyse);
onPress(find("#flip"), () => {
  view.flip();
  render();
});
accept(game);
follow(game.id, refresh);
