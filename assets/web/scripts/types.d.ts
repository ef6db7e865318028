// What the server sends. docs/web-internals.md lists the requests.

export type Color = "white" | "black";
/** Such as "e2" or "l10". */
export type Square = string;
/** A piece's letter: a capital for White's, and a small one for Black's. */
export type Letter = string;
export type Theme = "wood" | "green" | "blue" | "color-blind";

export interface Member {
  name: string;
  theme: Theme;
  /** Each piece wears its letter. */
  letters: boolean;
  /** A move is shown before it is sent. */
  confirms: boolean;
}

export interface PieceType {
  /** A capital. */
  letter: Letter;
  /** The letter that the reader is shown, which may be their language's. */
  mark: string;
  name: string;
  /** How it moves, in a sentence or two. */
  help: string;
  images: Record<Color, string>;
  /** Its image is a blank disc, on which the letter must be written. */
  isToken: boolean;
}

export interface Board {
  /** The variant's id and name. */
  id: string;
  name: string;
  files: number;
  ranks: number;
  /** Whether a1 is dark. */
  darkCorner: boolean;
  pieces: PieceType[];
  /** The squares that a King wins by reaching. */
  goal: Square[];
  /** Whether captured pieces are held, to be dropped. */
  hasHands: boolean;
}

export interface Move {
  /** What the server takes as this move, such as "e7e8q". */
  id: string;
  /** For a drop, the piece's slot in the pocket: "N@" for White's Knight, and "n@" for Black's. */
  from: Square;
  /** In castling, the King's landing square, which a plain move may share. */
  to: Square;
  san: string;
  /** Such as "Falcon from d1 to e4". */
  words: string;
  /** A capital. */
  promotion: Letter | null;
  /** The partner's move. */
  castling: { from: Square; to: Square } | null;
  /** Where the captured piece stands. */
  victim: Square | null;
  /** The capital of the piece that is dropped. */
  drop: Letter | null;
  /** The squares that the move's explosion empties. */
  blast: Square[];
  /** The squares of an open path, both ends included, for a piece that has a choice of paths. */
  path: Square[] | null;
}

/** One of the paths of a Falcon, Scorpion or Dragon. */
export interface Walk {
  /** Both ends are included. */
  squares: Square[];
  /** The first piece in the way, which may be a friend on the last square. */
  blockedAt: Square | null;
}

/** Where a piece could go if its side were on move. */
export interface Reach {
  targets: Square[];
  walks: Walk[];
}

export interface Placement {
  pieces: Record<Square, Letter>;
  last: Move | null;
  /** The King that is in check. */
  check: Square | null;
  /** The pieces that each side may drop. */
  hands?: Record<Color, Letter[]>;
  /** The pieces that would go to hand as pawns. */
  promoted?: Square[];
}

export interface Position extends Placement {
  fen: string;
  turn: Color;
  /** The legal moves of the side on move. */
  moves: Move[];
  /** For every piece of both sides. */
  reach: Record<Square, Reach>;
  /** The pieces that each side has taken. */
  captured: Record<Color, Letter[]>;
  hands: Record<Color, Letter[]>;
  promoted: Square[];
  /** Where checks win: how many each side has given, of those that it needs. */
  checks: Record<Color, { given: number; of: number }> | null;
  /** The last move and any check, in sentences. Empty at the start. */
  remarks: string;
}

export interface Puzzle {
  id: number;
  /** How much of the solution has been played. */
  ply: number;
  board: Board;
  rules: string[];
  /** The solver's side. */
  viewer: Color;
  position: Position;
  isOver: boolean;
  /** The task or, once it is over, the solution. */
  status: string;
  /** The member's rating and streak. */
  record: string;
  /** What the last answer came to. */
  news: string;
  /** After a hint, the piece to move. */
  hinted: Square | null;
}

export interface Ply {
  san: string;
  number: number;
  color: Color;
}

export interface Player {
  name: string;
  /** Null without a clock, and once the game is over. */
  clock: { seconds: number; isRunning: boolean } | null;
}

export type Action =
  | "offer-draw"
  | "claim-draw"
  | "claim-game"
  | "ask-takeback"
  | "abort"
  | "resign"
  | "accept"
  | "decline"
  | "clear-conditional";

export interface Game {
  id: number;
  revision: number;
  /** The variant's name, with the version of a server's own. */
  heading: string;
  board: Board;
  /** The variant's rules, other than how its pieces move. */
  rules: string[];
  /** Such as "Rated · 3 days a move". */
  terms: string;
  players: Record<Color, Player>;
  /** Null for a spectator. */
  seat: Color | null;
  /** The side at the bottom. */
  viewer: Color;
  isRunning: boolean;
  /** It is the member's turn against the computer. */
  offersHint: boolean;
  isMyTurn: boolean;
  /** Whose move it is, or the result. */
  status: string;
  plies: Ply[];
  /** How many of `plies` lead to `position`. */
  ply: number;
  position: Position;
  offer: { id: number; text: string } | null;
  /** What the member may do now. */
  actions: Action[];
  /** The member's conditional lines, in words. */
  conditional: string[];
  /** Set when moving would end the member's vacation. A move is then always confirmed. */
  warning: string | null;
  /** Another game that waits on the member. */
  next: number | null;
}

export interface GameSummary {
  id: number;
  board: Board;
  /** The opponent, or both players of a watched game. */
  title: string;
  status: string;
  group: "my-turn" | "waiting" | "watched" | "finished";
  /** When the side on move runs out of time, in milliseconds since 1970. */
  deadline: number | null;
  viewer: Color;
  placement: Placement;
}

export interface VariantChoice {
  id: string;
  name: string;
  family: string;
  summary: string;
}

export interface Overview {
  /** In the order to show them. */
  games: GameSummary[];
  /** Boards that follow no game. */
  analyses: { id: number; name: string }[];
  /** The first is the default. */
  variants: VariantChoice[];
  levels: { id: number; name: string; isDefault: boolean }[];
}

/** From a square to itself it is a ring. */
export interface Arrow {
  from: Square;
  to: Square;
}

/** Node 0 is the start, with no parent or move. A parent comes before its children, of which the first is the main line. */
export interface TreeNode {
  parent: number | null;
  move: (Ply & { id: string }) | null;
  note: string;
  arrows: Arrow[];
}

export interface Analysis {
  id: number;
  title: string;
  board: Board;
  rules: string[];
  viewer: Color;
  /** The game whose moves are the main line. */
  game: {
    id: number;
    revision: number;
    /** The line that leads to its present position. */
    line: string;
    /** The member's side, while they can leave conditional moves. */
    seat: Color | null;
    conditional: string[];
  } | null;
  nodes: TreeNode[];
  /** The line that leads to `position`. */
  line: string;
  position: Position;
  status: string;
  /** False where fair play forbids the engine on the whole board. It may still be refused for one line. */
  offersEngine: boolean;
  limits: { noteChars: number; arrows: number };
}

export interface Editor {
  variants: VariantChoice[];
  board: Board;
  /** The starting position. */
  pieces: Record<Square, Letter>;
}
