//! Pairing one round of a Swiss tournament, as a matching of the greatest weight.
//!
//! What the rules forbid has no edge: a second meeting, a colour that would lead by three or come a third time running,
//! and a second bye. The weights then ask for the most games, the nearest scores, the colours that are due, and the top
//! half of each score against its bottom half, in that order.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;

/// Each is more than all the lesser ones can come to in a round of 256 players.
const COLOUR: i64 = 1 << 16;
const SCORE: i64 = COLOUR << 12;
const BYE: i64 = SCORE << 22;
const GAME: i64 = 2 * BYE;

/// A player's tournament so far.
#[derive(Clone, Debug, Default)]
pub struct Card {
    pub halves: u32,
    /// For each game, whether they had White.
    pub whites: Vec<bool>,
    /// The numbers of those among the cards whom they have met.
    pub opponents: Vec<usize>,
    pub has_had_bye: bool,
}

/// Players are numbered as their cards are. Anyone left out had no possible opponent, and has had their bye.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// White and Black, from the top board down.
    pub games: Vec<(usize, usize)>,
    pub byes: Vec<usize>,
}

impl Card {
    /// How far from due a colour is, unless it is forbidden.
    fn reluctance(&self, is_white: bool) -> Option<i64> {
        let alike = self.whites.iter().filter(|&&had| had == is_white).count() as i64;
        let lead = 2 * alike - self.whites.len() as i64;
        let run = self
            .whites
            .iter()
            .rev()
            .take_while(|&&had| had == is_white)
            .count() as i64;
        (lead < 2 && run < 2).then_some(2 * lead.max(0) + run)
    }
}

fn colour_cost(white: &Card, black: &Card) -> Option<i64> {
    Some(white.reluctance(true)? + black.reluctance(false)?)
}

/// `cards` are in the order of seeding, the strongest first.
pub fn pair(cards: &[Card]) -> Round {
    let count = cards.len();
    let mut ranking: Vec<usize> = (0..count).collect();
    ranking.sort_by_key(|&player| Reverse(cards[player].halves));
    // With an odd number, whoever is matched with one vertex more has the bye.
    let size = count.next_multiple_of(2);
    let mut weights = vec![0; size * size];
    for (high, &player) in ranking.iter().enumerate() {
        let card = &cards[player];
        let level = cards
            .iter()
            .filter(|other| other.halves == card.halves)
            .count();
        for (low, &opponent) in ranking.iter().enumerate().skip(high + 1) {
            let other = &cards[opponent];
            let colours = [colour_cost(card, other), colour_cost(other, card)]
                .into_iter()
                .flatten()
                .min();
            if let Some(colours) = colours
                && !card.opponents.contains(&opponent)
            {
                let gap = i64::from(card.halves - other.halves);
                let seeding = (low - high).abs_diff(if gap == 0 { level / 2 } else { 0 }) as i64;
                weights[high * size + low] = GAME - SCORE * gap * gap - COLOUR * colours - seeding;
            }
        }
        if size > count && !card.has_had_bye {
            let halves = i64::from(card.halves);
            weights[high * size + count] =
                BYE - SCORE * halves * halves - COLOUR * (count - high) as i64;
        }
    }
    let mut round = Round::default();
    for (high, mate) in max_weight_matching(&weights, size)
        .into_iter()
        .enumerate()
        .take(count)
    {
        let player = ranking[high];
        match mate.filter(|&mate| mate < count) {
            Some(low) if low > high => {
                round
                    .games
                    .push(seat(cards, player, ranking[low], round.games.len()))
            }
            None if !cards[player].has_had_bye => round.byes.push(player),
            _ => {}
        }
    }
    round
}

/// White and Black. Where nothing else decides, the higher player has White on every other board.
fn seat(cards: &[Card], high: usize, low: usize, board: usize) -> (usize, usize) {
    let mut ways = [(high, low), (low, high)];
    ways.rotate_left(board % 2);
    ways.sort_by_key(|&(white, black)| {
        colour_cost(&cards[white], &cards[black]).unwrap_or(i64::MAX)
    });
    ways[0]
}
