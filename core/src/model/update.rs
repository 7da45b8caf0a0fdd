//! Sends each event to the feature that deals with it.

use super::effect::{Cause, Cue, DiskEffect, Effect};
use super::event::{Event, Intent, Spot, Tap};
use super::log::LogEntry;
use super::notice::Notice;
use super::pages::{Errand, PageState, Transfer};
use super::setting::Setting;
use super::state::{AnyTable, Model, Showing};
use crate::language::Locale;
use crate::saves::Write;

/// Applies an event that happened at `now`, and gives what the app must do about it. Unless it
/// `may_wait`, it is applied without taking a turn at the disk, and so may have no slow effect.
pub(crate) fn update(model: &mut Model, event: Event, now: i64, may_wait: bool) -> Vec<Effect> {
    // The system sends the other events even to an app that is out of sight, so they are no sign of play.
    if matches!(
        event,
        Event::Tap(_)
            | Event::Back
            | Event::Browse { .. }
            | Event::Release
            | Event::Pause
            | Event::Resume { .. }
    ) {
        let on_table = model.is_at_table().then(|| model.table().ledger().id.clone());
        model.clock.tick(now, on_table.as_deref());
    }
    // A search that failed is tried again only when the player asks for something.
    if matches!(event, Event::Tap(_)) {
        model.failed = None;
    }
    let is_wake = matches!(event, Event::Wake);
    // A tap must meet today's date, and resuming can change the time zone, so the date is read on both sides.
    model.follow_date(now);
    let mut effects = apply(model, event, now).unwrap_or_default();
    model.follow_date(now);
    // Confetti is thrown once, and not again on coming back to an ending.
    model.is_ending_new &= matches!(model.showing(), Showing::Ending);
    // A save that is under way changes the model again when it ends, so the rest waits until then.
    if may_wait && !effects.iter().any(|effect| matches!(effect, Effect::Disk(DiskEffect::Save(..)))) {
        if model.has_unsaved_drafts() {
            effects.push(Effect::save(vec![Write::Drafts(model.current_drafts())], Cause::Upkeep));
        }
        effects.extend(model.ask_for_finish(is_wake));
        effects.extend(model.refresh_dailies());
    }
    effects.extend(model.steer_search(is_wake));
    effects
}

fn apply(model: &mut Model, event: Event, now: i64) -> Option<Vec<Effect>> {
    match event {
        // A list that scrolls is no tap, so it meets no guard, and leaves a refusal or an offer to undo showing.
        Event::Tap(Intent { tap: Tap::Read(request), .. }) if request.is_scrolling() => {
            return (!model.is_transferring()).then(|| Model::read(request));
        }
        Event::Tap(intent) => return admit(model, intent, now).and_then(|tap| route(model, tap, now)),
        Event::Back => return route(model, Tap::Back, now),
        Event::Browse { card, held } => {
            model.notice = None;
            let AnyTable::Market(table) = model.table_mut() else { return None };
            table.focus.held = held;
            return table.select(card).map(Into::into);
        }
        Event::Release => {
            if let AnyTable::Market(table) = model.table_mut() {
                table.focus.held = None;
            }
        }
        Event::Scrub(step) => model.replay_mut()?.seek(step),
        Event::Resize(window) => model.window = window,
        Event::Adapt(system) => model.system = system,
        Event::Localize(locale) => model.locale = locale,
        Event::Pause => {
            model.clock.pause();
            model.paused = true;
            model.stop_replay();
        }
        Event::Resume { utc_offset } => {
            model.clock.utc_offset = Some(utc_offset.clamp(-24 * 60, 24 * 60));
            model.paused = false;
        }
        Event::Wake => {
            model.play_on(now);
            return (!model.is_transferring()).then(|| vec![Effect::Disk(DiskEffect::CatchUp)]);
        }
        Event::Receive(_) if model.is_transferring() => return Some(model.refuse(Notice::BusyTransferring)),
        Event::Receive(text) => {
            model.errand = None;
            return Some(vec![Effect::Disk(DiskEffect::ReadRecord(text))]);
        }

        Event::Saved(writes, cause) => return Some(model.show_saved(writes, cause, now)),
        Event::Loaded(reply) => model.show_loaded(*reply),
        Event::StoreFailed(error) => {
            model.log.warn(LogEntry::StoreFailed(Locale::default().speak(|| error.to_string())));
            return Some(model.refuse(Notice::Store(error.to_string())));
        }
        Event::StoreReport { warnings, unsaved } => {
            let fell_behind = unsaved.filter(|_| model.unsaved.is_none()).map(LogEntry::Unsaved);
            for warning in warnings.iter().cloned().map(LogEntry::Damage).chain(fell_behind) {
                model.log.warn(warning);
            }
            model.warnings.extend(warnings);
            model.unsaved = unsaved;
        }
        Event::RecordRead(record) => return Some(model.show_record(record)),
        Event::FinishFound(position, moves) => model.offer_finish(&position, moves?, now),
        Event::SearchProgress(done) => model.note_progress(done),
        Event::SearchEnded(found) => return model.take_result(found, now),
        Event::Transfer(news) => return model.take_transfer_news(news, now),
    }
    None
}

/// Drops a bounce, and an action on a card that has gone. Otherwise it selects the action's card.
fn admit(model: &mut Model, intent: Intent, now: i64) -> Option<Tap> {
    let steady = model.settings.steady;
    if (intent.guarded || steady) && !model.guard.admit(now, steady) {
        return None;
    }
    if let (Some(Spot::Market(card)), AnyTable::Market(table)) = (intent.spot, model.table_mut()) {
        // Selecting would close the question that the action answers, or undo a selection that overtook it.
        let is_answer = table.focus.selected == card && !table.focus.questions.is_empty();
        if !is_answer && table.focus.tapped_at <= Some(now) {
            table.select(card);
        }
        return table.game().position().market.contains(&card).then_some(intent.tap);
    }
    Some(intent.tap)
}

fn route(model: &mut Model, tap: Tap, now: i64) -> Option<Vec<Effect>> {
    if model.is_transferring() {
        return matches!(tap, Tap::Back).then(|| vec![Effect::Disk(DiskEffect::CancelTransfer)]);
    }
    // The shell is copying a file, which another export or import would overwrite.
    if let Some(PageState::Transfer(Transfer::Copying { .. })) = model.pages.last() {
        if matches!(tap, Tap::Back) {
            model.errand = Some(Errand::StopCopy { id: model.errand_id(now) });
        }
        return None;
    }
    model.notice = None;
    // A replay's own taps start and stop it. Any other leaves it, and it must not play on when it is come back to.
    if !matches!(tap, Tap::Page(_)) {
        model.stop_replay();
    }
    let (showing, last_edit) = (model.settings.showing, model.last_edit.take());
    match tap {
        Tap::Back => Some(model.back()),
        Tap::Refuse(notice) => Some(model.refuse(notice)),
        Tap::Nothing => None,
        Tap::Open(link) => model.open(link, now),
        Tap::Turn(link) => model.turn(link, now),
        Tap::Page(tap) => match model.pages.last_mut()?.update(tap, now) {
            Ok(changed) => changed.then(|| Cue::Tick.into()),
            Err(notice) => Some(model.refuse(notice)),
        },
        Tap::Read(request) => Some(Model::read(request)),
        Tap::Edit(tap) => model.tap_edit(tap, last_edit, now),
        Tap::Transfer(tap) => model.tap_transfer(tap, now),
        Tap::Set(Setting::Showing(game)) if game == showing => {
            model.pages.clear();
            Some(Cue::Tick.into())
        }
        Tap::Set(setting) => {
            let settings = setting.applied_to(model.settings);
            Some(vec![Effect::save(vec![Write::Settings(settings)], Cause::Setting)])
        }
        Tap::Draft(edit) => Some(model.edit_draft(edit)),
        Tap::Score(scoring) => model.keep_score(scoring, now),
        Tap::Side(tap) => model.tap_side(tap, now),
        Tap::Table(game, _) | Tap::Reserve(game, _) if game != showing => None,
        Tap::Table(_, tap) => model.tap_table(tap, now),
        Tap::Reserve(_, tap) => model.tap_reserve(tap, now),
        Tap::Market(tap) => model.tap_market(tap, now),
    }
}
