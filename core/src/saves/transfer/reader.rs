//! Reads an export a game at a time.

use std::io::Read;

use super::heading::{self, Heading, either, one_of, whole_number};
use super::replay::{deal, ledger, purpose, repeat};
use super::stream::FieldStream;
use super::{TransferError, VERSION};
use crate::games::flea_devil::paper::Paper;
use crate::games::{RECORD_FIELDS, UncheckedRecord, opens_history, with_variant};
use crate::notation::{Field, Mistake, RECORD_LIMIT};
use crate::play::{Game, Options, Purpose, Variant};
use crate::saves::format::{SavedGame, SavedRound};
use crate::saves::{Counted, PuzzleBook, Settings, Speed, ThemeChoice};

const MOST_ROUNDS: usize = 100_000;
/// How many lines of other text may stand above an export.
const LONGEST_TITLE: usize = 1000;

pub(super) struct Reader<'a> {
    stream: FieldStream<'a>,
}

/// A game from a file, which has been played through the rules.
pub(super) struct CheckedGame {
    pub saved: SavedGame,
    pub rounds: Vec<SavedRound>,
}

/// A round that has been read, and not yet played.
struct UncheckedRound {
    heading: Heading,
    record: UncheckedRecord,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, TransferError> {
        let mut stream = FieldStream::new(input)?;
        while stream.peek().is_some_and(|field| !opens_history(field) && field.line <= LONGEST_TITLE) {
            stream.advance()?;
        }
        if !stream.peek().is_some_and(opens_history) {
            return Err(Mistake::new(tr!(mistake_not_a_history)).at(1).into());
        }
        Ok(Self { stream })
    }

    /// Passes over the text after an export, and tells whether another export follows.
    pub fn has_more(&mut self) -> Result<bool, TransferError> {
        while let Some(field) = self.stream.peek().filter(|field| !opens_history(field)) {
            if ["round", "game", "moves"].contains(&field.name) && !field.follows_words {
                return Err(Mistake::new(tr!(mistake_round_after_end)).at(field.line).into());
            }
            self.stream.advance()?;
        }
        Ok(self.stream.peek().is_some())
    }

    /// Reads up to the first game, and gives the settings and the puzzles if there are any.
    pub fn opening(&mut self) -> Result<Option<(Settings, PuzzleBook)>, TransferError> {
        let fields = self.heading(&heading::OF_FILE, "id")?;
        let version: u32 = fields.need("history", whole_number)?;
        if version > VERSION {
            let cause = tr!(mistake_newer_history, version = version.to_string());
            return Err(Mistake::new(cause).at(fields.first_line()).into());
        }
        let Some(left_hand) = fields.read("hand", either("left", "right"))? else { return Ok(None) };
        let usual = Settings::default();
        let switch =
            |name: &str, usual: bool| fields.read(name, either("on", "off")).map(|on| on.unwrap_or(usual));
        let own = |name: &str, solved: bool| {
            fields.read(name, |text| heading::read_puzzles(text, solved)).map(Option::unwrap_or_default)
        };
        let read_theme = |text: &str| one_of(text, ThemeChoice::ALL, ThemeChoice::name);
        let read_speed = |text: &str| one_of(text, Speed::ALL, Speed::name);
        let book = PuzzleBook {
            solved: fields.read("puzzles solved", heading::read_numbers)?.unwrap_or_default(),
            own: [own("own solved", true)?, own("own puzzles", false)?].concat(),
        };
        let settings = Settings {
            welcomed: true,
            left_hand,
            haptics: switch("haptics", usual.haptics)?,
            motion: switch("motion", usual.motion)?,
            options: Options { strict_parking: switch("strict parking", false)? },
            showing: fields.read("showing", str::parse)?.unwrap_or(usual.showing),
            lessons: fields.read("lessons", heading::read_bits)?.unwrap_or(0),
            theme: fields.read("theme", read_theme)?.unwrap_or(usual.theme),
            four_colours: fields.read("suit colours", either("4", "2"))?.unwrap_or(usual.four_colours),
            sound: switch("sound", usual.sound)?,
            steady: switch("steady taps", usual.steady)?,
            marks: switch("ready marks", usual.marks)?,
            speed: fields.read("speed", read_speed)?.unwrap_or(usual.speed),
            winnable: fields.read("winnable deals", heading::read_winnable)?.unwrap_or(usual.winnable),
            introduced: usual.introduced,
            progress: switch("progress", usual.progress)?,
        };
        Ok(Some((settings, book)))
    }

    /// The next game, or nothing at the end line, which must count the games `so_far`.
    pub fn game(&mut self, so_far: u64) -> Result<Option<CheckedGame>, TransferError> {
        let cause = match self.stream.peek() {
            None => tr!(mistake_no_end_line),
            Some(field) if field.name == "id" => return self.whole_game().map(Some),
            Some(field) if field.name != "end" => tr!(mistake_not_id_or_end, found = field.name),
            Some(field)
                if whole_number::<u64>(&field.value()).map_err(|why| why.at(field.line))? != so_far =>
            {
                tr!(mistake_game_count, count = so_far)
            }
            Some(_) => return self.stream.advance().map(|_| None),
        };
        Err(Mistake::new(cause).at(self.stream.line()).into())
    }

    /// Reads all of a game's text before it plays any, so that one that is too long is refused at once.
    fn whole_game(&mut self) -> Result<CheckedGame, TransferError> {
        let fields = self.heading(&heading::OF_GAME, "round")?;
        let first = self.round()?;
        let mut later = Vec::new();
        while self.stream.peek().is_some_and(|field| heading::OF_ROUND.contains(&field.name)) {
            if later.len() + 1 == MOST_ROUNDS {
                return Err(Mistake::new(tr!(mistake_too_many_rounds)).at(self.stream.line()).into());
            }
            later.push(self.round()?);
        }
        if self.stream.peek().is_none() {
            return Err(Mistake::new(tr!(mistake_stops_in_game)).at(fields.first_line()).into());
        }
        let kind = first.record.game;
        Ok(match purpose(&fields)? == Purpose::Paper && kind.name() == Paper.name() {
            true => play(Paper, &fields, first, later)?,
            false => with_variant!(kind, variant => play(variant, &fields, first, later)?),
        })
    }

    fn round(&mut self) -> Result<UncheckedRound, TransferError> {
        let start = self.stream.line();
        let heading = self.heading(&heading::OF_ROUND, "game")?;
        let wanted = if heading.is_empty() { "round" } else { "game" };
        let fail = |cause: String| Err(Mistake::new(cause).at(self.stream.line()).into());
        match self.stream.peek().map(|field| field.name) {
            Some(found) if found == wanted => {}
            Some(found) => return fail(tr!(mistake_other_field, field = wanted, found)),
            None => return fail(tr!(mistake_end_for_field, field = wanted)),
        }
        let (mut record, mut size) = (Vec::new(), 0);
        while let Some(field) = self.next_of(&RECORD_FIELDS)? {
            size += field.size();
            if size > RECORD_LIMIT {
                return Err(Mistake::new(tr!(mistake_round_too_large)).at(start).into());
            }
            record.push(field);
        }
        Ok(UncheckedRound { heading, record: UncheckedRecord::of_fields(record)? })
    }

    /// `next` is the field that should follow it.
    fn heading(&mut self, names: &[&str], next: &str) -> Result<Heading, TransferError> {
        let mut heading = Heading::default();
        while let Some(field) = self.next_of(names)? {
            heading.add(&field, next)?;
        }
        Ok(heading)
    }

    fn next_of(&mut self, names: &[&str]) -> Result<Option<Field>, TransferError> {
        match self.stream.peek() {
            Some(field) if names.contains(&field.name) => self.stream.advance(),
            _ => Ok(None),
        }
    }
}

fn play<V: Variant<Position: Counted>>(
    variant: V,
    fields: &Heading,
    first: UncheckedRound,
    later: Vec<UncheckedRound>,
) -> Result<CheckedGame, Mistake> {
    let (round, options) = first.record.into_round(variant)?;
    let mut game = Game::new(variant, ledger(fields, &round, options)?, deal(&first.heading, &round, 1)?);
    repeat(&mut game, &first.heading, &round)?;
    let mut rounds = vec![SavedRound::of(game.current().1)];
    for UncheckedRound { heading, record } in later {
        let fail = |cause: String| Err(Mistake::new(cause).at(heading.first_line()));
        if record.game != game.kind() {
            return fail(tr!(mistake_round_of_other_game));
        }
        let (round, options) = record.into_round(variant)?;
        match game.next_is_new_game() {
            _ if options != game.ledger.options => return fail(tr!(mistake_round_options)),
            _ if game.is_playing() => return fail(tr!(mistake_round_unfinished)),
            Ok(false) => game.deal_round(deal(&heading, &round, game.current().0 + 1)?),
            _ => return fail(tr!(mistake_round_after_game)),
        }
        repeat(&mut game, &heading, &round)?;
        rounds.push(SavedRound::of(game.current().1));
    }
    let cause = match (game.is_over(), game.ledger.ended) {
        (true, None) => tr!(mistake_no_ended_line),
        (false, Some(_)) => tr!(mistake_not_ended),
        _ if !game.is_begun() => tr!(mistake_no_move),
        _ => return Ok(CheckedGame { saved: SavedGame::of(&game), rounds }),
    };
    Err(Mistake::new(cause).at(fields.first_line()))
}
