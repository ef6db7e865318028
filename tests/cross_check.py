"""Compare Dragonpost's legal moves with Fairy-Stockfish's, in built-in games and for randomly composed pieces.

    pip install pyffish
    python3 tests/cross_check.py PATH_TO_DRAGONPOST [--seed N] [--games N]

At the first difference it prints the definition and the FEN, and exits with 1.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pyffish

BUILT_IN = ["capablanca", "gothic", "amazon"]
BOARDS = [(5, 5), (6, 8), (7, 10), (8, 8), (9, 9), (10, 8), (10, 10), (12, 6), (12, 10)]
LETTERS = "abc"

# Left out: `sf`, `sv`, `vr` and `vs` on a slanted leap. They are two directions each here, and Fairy-Stockfish takes
# them for a pair that names no move.
STRAIGHT = ["f", "b", "l", "r", "v", "s", "fs", "bs", "fl", "rb", "lv", "fb", "flr"]
DIAGONAL = ["f", "b", "l", "r", "fl", "fr", "bl", "br", "lf", "rf", "lb", "rb", "flbr", "fh", "bh", "lh", "rh"]
OBLIQUE = [*DIAGONAL, "v", "s", "ff", "bb", "ll", "rr", "fs", "bs", "lv", "rv", "fb", "ffbs", "fsbb", "hl", "hr"]

# Directions and forms. A piece takes one form from a family for moving and one for capturing, since Fairy-Stockfish
# keeps one range for each direction. Also left out is what it lacks: it gives no moves or wrong ones to `nH`, `nG`,
# riders of leaps longer than W and F other than N, and hoppers on N. It reads `NN2` as `NN`, and `N2` as we do.
FAMILIES = [
    (STRAIGHT, ["W", "R", "WW", "R2", "R3", "W4", "pR", "gR"]),
    (DIAGONAL, ["F", "B", "FF", "B2", "B3", "F4", "pB", "gB"]),
    (STRAIGHT, ["D", "nD"]),
    (DIAGONAL, ["A", "nA"]),
    (STRAIGHT, ["H"]),
    (DIAGONAL, ["G"]),
    (OBLIQUE, ["N", "NN", "N2"]),
    (OBLIQUE, ["C", "L"]),
    (OBLIQUE, ["Z", "J"]),
]
# In place of the first two families. They get no directions: `fK` is one step here, and three in Fairy-Stockfish.
COMPOUNDS = ([""], ["K", "Q", "Q2", "pQ", "gQ"])


def run(program: Path, *arguments: str) -> str:
    """Dragonpost's output, or its complaint, which then counts as a difference."""
    done = subprocess.run([program, *arguments], capture_output=True, text=True, check=False, timeout=60)
    return done.stdout if done.returncode == 0 else f"refused:{'_'.join(done.stderr.split())}"


def compare(what: str, ours: set[str], theirs: set[str], definition: str, fen: str) -> None:
    if ours != theirs:
        print(f"{definition}\nFEN: {fen}\nDifferent {what}")
        print("Only Dragonpost:", *sorted(ours - theirs))
        print("Only the reference:", *sorted(theirs - ours))
        sys.exit(1)


def compare_moves(program: Path, variant: str, definition: str, fen: str, theirs: list[str]) -> None:
    ours = {line.split("\t")[0] for line in run(program, "moves", variant, "--fen", fen).splitlines()}
    compare("moves", ours, set(theirs), definition, fen)


def perft(variant: str, fen: str, depth: int, played: list[str]) -> int:
    moves = pyffish.legal_moves(variant, fen, played)
    return len(moves) if depth == 1 else sum(perft(variant, fen, depth - 1, [*played, move]) for move in moves)


def compare_perft(program: Path, variant: str, fen: str, depth: int) -> None:
    ours = run(program, "perft", variant, str(depth), "--fen", fen).strip()
    compare(f"perft {depth}", {ours}, {str(perft(variant, fen, depth, []))}, variant, fen)


def play(rng: random.Random, variant: str, fen: str, plies: int) -> Iterator[tuple[str, list[str]]]:
    """The positions of a random game, each with Fairy-Stockfish's legal moves."""
    for _ in range(plies):
        moves = pyffish.legal_moves(variant, fen, [])
        yield fen, moves
        if not moves:
            return
        fen = pyffish.get_fen(variant, fen, [rng.choice(sorted(moves))])


def check_built_in(program: Path, rng: random.Random, variant: str) -> int:
    count = 0
    for count, (fen, moves) in enumerate(play(rng, variant, pyffish.start_fen(variant), 120), 1):
        compare_moves(program, variant, variant, fen, moves)
        if count % 30 == 0:
            compare_perft(program, variant, fen, 2)
    return count


def compose(rng: random.Random) -> str:
    """A random piece in Betza notation."""
    while True:
        terms = []
        families = FAMILIES if rng.random() < 0.8 else [COMPOUNDS, *FAMILIES[2:]]
        for directions, forms in rng.sample(families, rng.randint(1, 3)):
            for mode in rng.choice([[""], [""], ["m"], ["c"], ["m", "c"]]):
                terms.append(mode + rng.choice(["", rng.choice(directions)]) + rng.choice(forms))
        moves = "".join(terms)
        # Fairy-Stockfish pools a piece's rides, so a hop on the same line lets its lame leap jump after all.
        if not any(lame in moves and re.search(hop, moves) for lame, hop in [("nD", "[pg][RQ]"), ("nA", "[pg][BQ]")]):
            return moves


def placement(files: int, ranks: int, pieces: dict[int, str]) -> str:
    rows = ("".join(pieces.get(rank * files + file, ".") for file in range(files)) for rank in range(ranks))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows))


def define(name: str, files: int, ranks: int, pieces: dict[str, str]) -> tuple[str, str]:
    """The same game as our TOML and as a section of variants.ini."""
    array = placement(files, ranks, {0: "k", files * ranks - 1: "K"})
    toml = f'format = 1\nid = "{name}"\nname = "{name}"\nfiles = {files}\nranks = {ranks}\narray = "{array}"\n'
    toml += '[[pieces]]\nname = "King"\nletter = "K"\nrole = "king"\nmoves = "K"\n'
    ini = f"[{name}]\nmaxFile = {files}\nmaxRank = {ranks}\nstartFen = {array} w - - 0 1\ncastling = false\n"
    ini += "pawn = -\nknight = -\nbishop = -\nrook = -\nqueen = -\npromotionPieceTypes = -\nking = k\n"
    for number, (letter, moves) in enumerate(pieces.items(), 1):
        toml += f'[[pieces]]\nname = "Piece {number}"\nletter = "{letter.upper()}"\nmoves = "{moves}"\n'
        ini += f"customPiece{number} = {letter}:{moves}\n"
    return toml, ini


def scatter(rng: random.Random, name: str, files: int, ranks: int) -> str:
    """A random position with White to move and Black not in check."""
    while True:
        men = ["K", "k", *rng.choices(LETTERS + LETTERS.upper(), k=rng.randint(4, files * ranks // 3))]
        board = placement(files, ranks, dict(zip(rng.sample(range(files * ranks), len(men)), men, strict=True)))
        if not pyffish.gives_check(name, f"{board} b - - 0 1", []):
            return f"{board} w - - 0 1"


def check_composed(program: Path, rng: random.Random, name: str, folder: Path) -> int:
    files, ranks = rng.choice(BOARDS)
    toml, ini = define(name, files, ranks, {letter: compose(rng) for letter in LETTERS})
    path = folder / f"{name}.toml"
    path.write_text(toml, encoding="utf-8")
    pyffish.load_variant_config(ini)
    count = 0
    for fen, moves in play(rng, name, scatter(rng, name, files, ranks), 12):
        compare_moves(program, str(path), f"{toml}\n{ini}", fen, moves)
        count += 1
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dragonpost", type=Path, help="the path of the built program")
    parser.add_argument("--seed", type=int, default=1, help="the same seed plays the same games (default: 1)")
    parser.add_argument("--games", type=int, default=3, help="games of each built-in; 20 times as many are composed")
    options = parser.parse_args()
    program, rng = options.dragonpost.resolve(), random.Random(options.seed)
    for variant in BUILT_IN:
        compare_perft(program, variant, pyffish.start_fen(variant), 3)
        count = sum(check_built_in(program, rng, variant) for _ in range(options.games))
        print(f"{variant}: {count} positions agree")
    games = 20 * options.games
    with tempfile.TemporaryDirectory() as folder:
        count = sum(check_composed(program, rng, f"composed{game}", Path(folder)) for game in range(games))
    print(f"{games * len(LETTERS)} composed pieces: {count} positions agree")


if __name__ == "__main__":
    main()
