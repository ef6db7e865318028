"""Compare whole games with python-chess in lichess's variants, and with Fairy-Stockfish in random mixes of their rules.

    pip install chess pyffish
    python3 tests/cross_check_laws.py PATH_TO_DRAGONPOST [--seed N] [--positions N]

At the first difference it prints the definition and the FEN, and exits with 1.
"""

import argparse
import random
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.variant
import pyffish
from cross_check import compare, compare_moves, run

LICHESS: dict[str, type[chess.Board]] = {
    "chess960": chess.Board,
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "three-check": chess.variant.ThreeCheckBoard,
    "king-of-the-hill": chess.variant.KingOfTheHillBoard,
    "racing-kings": chess.variant.RacingKingsBoard,
    "antichess": chess.variant.AntichessBoard,
    "atomic": chess.variant.AtomicBoard,
    "horde": chess.variant.HordeBoard,
}
MAX_PLIES = 240
UNFINISHED = "*"


def replay(program: Path, variant: str, fen: str, moves: list[str]) -> dict[str, str]:
    """The fields that `dragonpost replay` prints, with the result worked out where it prints none."""
    output = run(program, "replay", variant, "--fen", fen, *moves)
    fields = {"moves": output, "fen": output, "status": output}
    fields.update(line.split(": ", 1) for line in output.splitlines() if ": " in line)
    if fields["status"] in ("play", "check", "claimable"):
        result = UNFINISHED
    elif fields["status"] == "checkmate":
        result = "0-1" if " w " in fields["fen"] else "1-0"
    else:
        result = "1/2-1/2"
    return {"result": result, **fields}


def pick(rng: random.Random, board: chess.Board) -> chess.Move:
    """Chance alone would seldom castle, check or reach a goal."""
    moves = sorted(board.legal_moves, key=chess.Move.uci)
    special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    forward = [
        move
        for move in moves
        if board.gives_check(move) or (move.from_square == board.king(board.turn) and move.to_square > move.from_square)
    ]
    if special and rng.random() < 0.5:
        return rng.choice(special)
    return rng.choice(forward if forward and rng.random() < 0.1 else moves)


def check_lichess_game(program: Path, rng: random.Random, variant: str) -> tuple[int, str]:
    """Gives the number of positions, and how the game ended."""
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if variant == "chess960" else LICHESS[variant]()
    start = board.fen()
    sans: list[str] = []
    while True:
        compare_moves(program, variant, variant, board.fen(), [move.uci() for move in board.legal_moves])
        is_last = board.is_game_over() or len(sans) == MAX_PLIES
        if is_last or len(sans) % 20 == 19:
            ours = replay(program, variant, start, [move.uci() for move in board.move_stack])
            compare("FEN", {ours["fen"]}, {board.fen()}, variant, board.fen())
            compare("result", {ours["result"]}, {board.result()}, variant, board.fen())
        if is_last:
            compare("SAN", set(ours["moves"].split()), set(sans), variant, start)
            return len(sans) + 1, ours["status"]
        move = pick(rng, board)
        # Lichess writes a pawn's letter in a drop.
        sans.append(("P" if move.drop == chess.PAWN else "") + board.san(move))
        board.push(move)


@dataclass(frozen=True)
class Law:
    """One rule, as keys of our file and of Fairy-Stockfish's."""

    toml: str
    ini: str


HANDS = Law('hands = "captures"', "pieceDrops = true\ncapturesToHand = true")
COUNTED = Law("checks_to_win = 2", "checkCounting = true")
COMPULSORY = Law('captures = "compulsory"', "mustCapture = true")
HILL = Law('goal = "d4 e4 d5 e5"', "flagPiece = k\nflagRegionWhite = d4 e4 d5 e5\nflagRegionBlack = d4 e4 d5 e5")
NO_CHECKS = Law('checks = "forbidden"\nstalemate = "loss"', "checking = false\nstalemateValue = loss")
STALEMATE_WINS = Law('stalemate = "win"', "stalemateValue = win")
BARING = Law(
    'bare_king = "loses"',
    "extinctionValue = loss\nextinctionClaim = true\nextinctionPieceTypes = *\n"
    "extinctionPieceCount = 1\nextinctionOpponentPieceCount = 2",
)
BLAST = Law(
    'blast = "all-but-pawns"',
    "king = -\ncommoner = k\ncastlingKingPiece = k\nextinctionValue = loss\nextinctionPieceTypes = k\n"
    "blastOnCapture = true\nextinctionPseudoRoyal = true",
)
LAWS = [HANDS, COUNTED, COMPULSORY, HILL, NO_CHECKS, STALEMATE_WINS, BARING, BLAST]
# The mixes that we refuse, and those that Fairy-Stockfish cannot state: its atomic King is no King to its rules of
# check, blasts and baring share its keys for extinction, and a hand does not count against its baring.
CLASHES = [
    {HANDS, BLAST},
    {COUNTED, NO_CHECKS},
    {NO_CHECKS, STALEMATE_WINS},
    {BLAST, COUNTED},
    {BLAST, NO_CHECKS},
    {BLAST, BARING},
    {HANDS, BARING},
]
BASES = ["chess", "capablanca", "gothic", "amazon"]
# A Knight's place may be taken by a piece with bent or lame moves: ours, and Fairy-Stockfish's name for it.
STAND_INS = [None, None, ("afsW", "horse"), ("nA", "elephant"), ("FA", "fersAlfil")]


def mix(rng: random.Random, name: str, folder: Path) -> tuple[str, str]:
    """Defines a random mix for both programs. Gives the path of ours, and both texts."""
    laws = rng.sample(LAWS, rng.randint(1, 3))
    while any(clash <= set(laws) for clash in CLASHES):
        laws = rng.sample(LAWS, rng.randint(1, 3))
    base, stand_in = rng.choice(BASES), rng.choice(STAND_INS)
    fields = pyffish.start_fen(base).split()
    fields[0] += "[]" if HANDS in laws else ""
    fields[3] += " 2+2" if COUNTED in laws else ""
    toml = ["format = 1", f'name = "{name}"', f'based_on = "{base}"', *(law.toml for law in laws)]
    ini = [f"[{name}:{base}]", f"startFen = {' '.join(fields)}", *(law.ini for law in laws)]
    if stand_in:
        toml += ["[[pieces]]", 'letter = "N"', f'moves = "{stand_in[0]}"']
        promotions = {"chess": "qrbn", "amazon": "arbn"}.get(base, "acqrbn")
        ini += ["knight = -", f"{stand_in[1]} = n", f"promotionPieceTypes = {promotions}"]
    path = folder / f"{name}.toml"
    path.write_text("\n".join(toml), encoding="utf-8")
    pyffish.load_variant_config("\n".join(ini))
    return str(path), "\n".join([*toml, *ini])


def fairy_result(variant: str, fen: str) -> str:
    """The result of a position that has no moves."""
    value = pyffish.game_result(variant, fen, [])
    if value == 0:
        return "1/2-1/2"
    return "1-0" if (value > 0) == (" w " in fen) else "0-1"


def check_fairy_game(program: Path, rng: random.Random, ours: str, theirs: str, definition: str) -> tuple[int, str]:
    """Gives the number of positions, and how the game ended. Draws by rule are ours alone, and end the comparison."""
    start = fen = pyffish.start_fen(theirs)
    played: list[str] = []
    while len(played) < MAX_PLIES:
        moves = sorted(pyffish.legal_moves(theirs, fen, []))
        compare_moves(program, ours, definition, fen, moves)
        if not moves:
            ending = replay(program, ours, fen, [])
            compare("result", {ending["result"]}, {fairy_result(theirs, fen)}, definition, fen)
            return len(played) + 1, ending["status"]
        if len(played) % 10 == 9:
            reached = replay(program, ours, start, played)
            if "already_over" in reached["status"] or reached["result"] != UNFINISHED:
                break
            compare("placement", {reached["fen"].split()[0].split("[")[0]}, {fen.split()[0].split("[")[0]}, ours, fen)
        captures = [move for move in moves if pyffish.is_capture(theirs, fen, [], move)] if rng.random() < 0.5 else []
        played.append(rng.choice(captures or moves))
        fen = pyffish.get_fen(theirs, fen, played[-1:])
    return len(played), "unfinished"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dragonpost", type=Path, help="the path of the built program")
    parser.add_argument("--seed", type=int, default=1, help="the same seed plays the same games (default: 1)")
    parser.add_argument("--positions", type=int, default=2000, help="of each variant, and thrice that of mixes")
    parser.add_argument("--only", nargs="+", choices=[*LICHESS, "shatranj", "grand", "mixes"])
    options = parser.parse_args()
    program = options.dragonpost.resolve()
    with tempfile.TemporaryDirectory() as folder:
        for variant in options.only or [*LICHESS, "shatranj", "grand", "mixes"]:
            rng = random.Random(f"{options.seed} {variant}")
            total = 0
            endings: Counter[str] = Counter()
            while total < options.positions * (3 if variant == "mixes" else 1):
                if variant in LICHESS:
                    count, ending = check_lichess_game(program, rng, variant)
                elif variant == "mixes":
                    name = f"mix{endings.total()}"
                    path, definition = mix(rng, name, Path(folder))
                    count, ending = check_fairy_game(program, rng, path, name, definition)
                else:
                    count, ending = check_fairy_game(program, rng, variant, variant, variant)
                total += count
                endings[ending] += 1
            print(f"{variant}: {total} positions agree, in games that ended so: {dict(endings)}", flush=True)


if __name__ == "__main__":
    main()
