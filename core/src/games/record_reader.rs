//! Reads a record's fields into a round.

use super::GameKind;
use crate::cards::DealNumber;
use crate::notation::{
    Field, FieldFinder, Mistake, Notation, bare_words, decode, is_misspelt, is_remark, play_lines, quote,
    read_card, read_deal, read_number,
};
use crate::play::{Deal, Options, Round, Variant};

pub(crate) const RECORD_FIELDS: [&str; 6] = ["game", "option", "options", "deal", "number", "moves"];
/// A round that was cut from an export has its number in this field.
const DEAL_NUMBER: &str = "deal number";
/// An export starts with this field.
const HISTORY: &str = "history";

/// A record whose game is known, and whose deal and moves are not yet checked.
pub(crate) struct UncheckedRecord {
    pub game: GameKind,
    /// The `game` field comes first.
    fields: Vec<Field>,
}

impl UncheckedRecord {
    pub fn new(bytes: &[u8]) -> Result<Self, Mistake> {
        let text = decode(bytes)?;
        let mut fields = find_fields(&text, &[]);
        if !fields.iter().any(|field| named_game(field).is_some_and(|game| game.is_ok())) {
            // When lines are joined, a comment at the top swallows the whole record.
            fields = find_fields(&text, &["game:", "history:"]);
        }
        let mut above_game = fields.iter().take_while(|field| field.name != "game");
        if let Some(opening) = above_game.find(|field| opens_history(field)) {
            return Err(Mistake::new(tr!(mistake_history)).at(opening.line));
        }
        Self::of_fields(fields)
    }

    pub fn of_fields(mut fields: Vec<Field>) -> Result<Self, Mistake> {
        let first_line = |field: &Field| {
            if field.name.is_empty() { Some(field.lines().next()?.0) } else { Some(field.line) }
        };
        let first_line = fields
            .iter()
            .find_map(first_line)
            .ok_or_else(|| Mistake::new(tr!(mistake_record_empty)).at(1))?;

        // A title can start with "Game:" too, so the field that counts is the first to name one.
        let named = fields.iter().enumerate().filter_map(|(at, field)| Some((at, named_game(field)?)));
        let (at, game) = named
            .min_by_key(|(_, game)| game.is_err())
            .ok_or_else(|| Mistake::new(tr!(mistake_no_game_line)).at(first_line))?;
        let game = game?;
        let above: Vec<Field> =
            fields.drain(..at).skip_while(|field| !is_more_than_title(field, game)).collect();
        fields.splice(1..1, above);
        Ok(Self { game, fields })
    }

    pub fn into_round<V: Variant<Position: Notation>>(
        self,
        variant: V,
    ) -> Result<(Round<V::Position>, Options), Mistake> {
        let mut parts = Parts {
            variant,
            options: Options::default(),
            source: None,
            cards: Vec::new(),
            moves: Vec::new(),
        };
        for (at, field) in self.fields.iter().enumerate() {
            let fail = |cause: String| Err(Mistake::new(cause).at(field.line));
            let (value, rest) = field.split_value();
            let starts_below = || field.lines().next().is_none_or(|(number, _)| number != field.line);
            match (field.name, parts.source) {
                ("game", _) if at == 0 => parts.add_lines(rest)?,
                // These are other text, such as "Phone number: 555".
                ("game" | "deal" | "number", Some(_)) if field.follows_words => {
                    parts.add_lines(field.lines())?
                }
                (HISTORY, _) => parts.add_lines(field.lines())?,
                ("game", _) => return fail(tr!(mistake_second_game_line)),
                // The field is empty, and a move follows it.
                ("option" | "options", _) if starts_below() && value.contains(' ') => {
                    parts.add_lines(field.lines())?
                }
                ("option" | "options", _) => {
                    for name in value.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()) {
                        parts.options.turn_on(name, self.game).map_err(|why| why.at(field.line))?;
                    }
                    parts.add_lines(rest)?;
                }
                ("deal" | "number", Some(first)) if first.name == field.name => {
                    return fail(tr!(mistake_deal_twice));
                }
                ("deal" | "number", Some(_)) => return fail(tr!(mistake_deal_and_number)),
                ("deal", None) => parts.add_deal(field)?,
                ("number", None) => {
                    parts.source = Some(field);
                    parts.add_lines(rest)?;
                }
                ("moves", _) => field.lines().try_for_each(|line| parts.add_move(line))?,
                // The rest of an export's heading follows its deal number, unless the moves do.
                _ if self.fields[0].line > field.line || at + 1 < self.fields.len() => {}
                _ => {
                    parts.source.get_or_insert(field);
                    parts.add_lines(rest)?;
                }
            }
        }
        let mut round = Round::new(variant, self.deal(&parts)?, parts.options);
        play_lines(&mut round, &parts.moves)?;
        Ok((round, parts.options))
    }

    fn deal<V: Variant>(&self, parts: &Parts<V>) -> Result<Deal, Mistake> {
        let variant = parts.variant;
        let numbered = |field: &Field| {
            number_in(field)
                .map(|number| Deal::numbered(variant, number, true))
                .map_err(|why| why.at(field.line))
        };
        let noted = self.fields.iter().find(|field| field.name == DEAL_NUMBER);
        let last_line = self.fields.iter().map(|field| field.line).max().unwrap_or(1);
        match parts.source.or(noted) {
            Some(field) if field.name != "deal" => numbered(field),
            None if !variant.cards().is_empty() => Err(Mistake::new(tr!(mistake_no_deal_line)).at(last_line)),
            source => {
                let line = source.map_or(last_line, |field| field.line);
                let cards = read_deal(variant, &parts.cards).map_err(|why| why.at(line))?;
                let noted = noted.and_then(|field| numbered(field).ok()).filter(|deal| deal.cards == cards);
                Ok(noted.unwrap_or(Deal { cards, number: None, chosen: true }))
            }
        }
    }
}

/// What the fields have given so far.
struct Parts<'a, V> {
    variant: V,
    options: Options,
    /// The field that gives the deal.
    source: Option<&'a Field>,
    cards: Vec<(Option<usize>, String)>,
    moves: Vec<(usize, &'a str)>,
}

impl<'a, V: Variant<Position: Notation>> Parts<'a, V> {
    /// The cards run on until the first move, since `moves:` may be left out.
    fn add_deal(&mut self, field: &'a Field) -> Result<(), Mistake> {
        self.source = Some(field);
        let size = self.variant.cards().len();
        let starts_move = |word: &String| V::Position::starts_move(self.variant, word);
        let mut lines = field.lines();
        for (number, line) in lines.by_ref() {
            let words = bare_words(line);
            let is_whole = self.cards.len() >= size;
            if is_whole && words.first().is_none_or(|word| read_card(word).is_err()) {
                self.add_move((number, line))?;
                break;
            }
            let may_be_remark = !is_whole && number > field.line && words.len() > 1;
            if may_be_remark && is_remark::<V::Position>(self.variant, line) {
                refuse_mistyped_field((number, line))?;
                continue;
            }
            let first_move = words.iter().find(|word| starts_move(word));
            let cards = words.iter().take_while(|word| !starts_move(word));
            self.cards.extend(cards.map(|word| (Some(number), word.clone())));
            if first_move.is_some() && self.cards.len() > size {
                // The first move may have its number before it.
                self.cards.pop_if(|(_, word)| word.bytes().all(|digit| digit.is_ascii_digit()));
            }
            if let Some(at) = first_move.and_then(|word| line.to_ascii_lowercase().find(word)) {
                self.moves.push((number, &line[at..]));
                break;
            }
        }
        lines.try_for_each(|line| self.add_move(line))
    }

    /// Takes the lines that follow a field's value.
    fn add_lines(&mut self, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<(), Mistake> {
        for (number, line) in lines {
            if self.source.is_some() || self.variant.cards().is_empty() {
                self.add_move((number, line))?;
            } else if let Some((name, _)) = line.split_once(':') {
                return Err(no_field(name).at(number));
            } else if line.contains(char::is_alphanumeric) {
                return Err(Mistake::new(tr!(mistake_before_deal, text = quote(line))).at(number));
            }
        }
        Ok(())
    }

    fn add_move(&mut self, line: (usize, &'a str)) -> Result<(), Mistake> {
        refuse_mistyped_field(line)?;
        self.moves.push(line);
        Ok(())
    }
}

/// Whether some text is an export.
pub(crate) fn is_history(text: &str) -> bool {
    const LONGEST_OPENING: usize = 1 << 16;
    let opening = &text[..text.floor_char_boundary(LONGEST_OPENING)];
    find_fields(opening, &["history:"]).iter().take_while(|field| field.name != "game").any(opens_history)
}

/// A title can start with "History:" too, but no version follows that.
pub(crate) fn opens_history(field: &Field) -> bool {
    field.name == HISTORY && field.value().parse::<u32>().is_ok()
}

fn find_fields(text: &str, comment_ends: &'static [&'static str]) -> Vec<Field> {
    let mut finder = FieldFinder::new(RECORD_FIELDS.into_iter().chain([DEAL_NUMBER, HISTORY]), comment_ends);
    (1..).zip(text.lines()).for_each(|(number, line)| finder.push(number, line));
    finder.finish().into()
}

fn named_game(field: &Field) -> Option<Result<GameKind, Mistake>> {
    (field.name == "game").then(|| field.value().parse().map_err(|why: Mistake| why.at(field.line)))
}

fn number_in(field: &Field) -> Result<DealNumber, Mistake> {
    let value = field.value();
    // When an export's lines are joined, its next field follows the number.
    let end = value.find(' ').filter(|_| field.name == DEAL_NUMBER);
    read_number(&value[..end.unwrap_or(value.len())])
}

/// Above `game:`, tells a field that is out of order from a title such as "Deal: Tuesday's".
fn is_more_than_title(field: &Field, game: GameKind) -> bool {
    match field.name {
        "option" | "options" => {
            !field.follows_words || Options::default().turn_on(&field.value(), game).is_ok()
        }
        "number" if field.follows_words => false,
        "number" | DEAL_NUMBER => number_in(field).is_ok(),
        "deal" => {
            !field.follows_words && bare_words(&field.value()).iter().all(|word| read_card(word).is_ok())
        }
        _ => false,
    }
}

/// Passing over such a line as a remark would lose what it says.
fn refuse_mistyped_field((number, line): (usize, &str)) -> Result<(), Mistake> {
    let names_option = || Options::STRICT_PARKING.names().any(|name| line.to_lowercase().contains(name));
    let is_slip = |name: &str| ["option", "number", "moves"].iter().any(|field| is_misspelt(name, field));
    match line.split_once(':') {
        Some((name, _)) if names_option() || is_slip(name.trim()) => Err(no_field(name).at(number)),
        None if line.contains('-') && names_option() => {
            Err(Mistake::new(tr!(mistake_bare_option, text = quote(line))).at(number))
        }
        _ => Ok(()),
    }
}

fn no_field(name: &str) -> Mistake {
    Mistake::new(tr!(mistake_not_a_field, text = quote(name)))
}
