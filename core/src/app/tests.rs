//! What needs a hand inside the app: a write that is slow, and a disk that is full.

use super::task::lock;
use super::*;
use crate::games::GameKind;
use crate::model::{DiskEffect, Event, Intent};
use crate::screen::{Block, Control, Screen};
use crate::view::Feedback;

#[test]
fn lifting_selecting_and_browsing_do_not_wait_for_a_write() {
    let app = App::unsaved(0, Some(1)).unwrap();
    let before = tap(&app, &["right-hand"]).table;
    let writing = lock(&app.disk);
    std::thread::scope(|scope| {
        let (done, wait) = std::sync::mpsc::channel();
        let (app, card) = (&app, before.as_ref().unwrap().cards[0].clone());
        scope.spawn(move || {
            assert!(app.lift(&card.lift.unwrap()).is_some());
            app.send(Action::Tap { token: card.token.unwrap() }, 1);
            app.send(Action::Browse { across: 0, down: 1 }, 2);
            done.send(app.send(Action::Release, 3)).unwrap();
        });
        // The limit only turns a deadlock into a failure.
        let answered = wait.recv_timeout(std::time::Duration::from_secs(60));
        drop(writing);
        assert_ne!(answered.unwrap().table, before);
    });
}

fn tap(app: &App, ids: &[&str]) -> Screen {
    let mut screen = app.send(Action::Release, 0);
    for id in ids {
        let buttons = screen.buttons.iter().map(|button| (&button.id, Some(&button.token)));
        let blocks = screen.page.iter().flat_map(|page| &page.blocks);
        let lines =
            blocks.flat_map(|block| if let Block::Sheet { lines } = block { &lines[..] } else { &[] });
        let options = lines.clone().flat_map(|line| match &line.control {
            Some(Control::Picker { options }) => &options[..],
            _ => &[],
        });
        let options = options.map(|option| (&option.id, Some(&option.token)));
        let mut targets = buttons.chain(lines.map(|line| (&line.id, line.token.as_ref()))).chain(options);
        let token = targets.find(|target| target.0 == id).and_then(|target| target.1).expect(id).clone();
        screen = app.send(Action::Tap { token }, screen.serial * 1000);
    }
    screen
}

#[test]
fn play_goes_on_while_the_disk_is_full_and_saving_catches_up() {
    let folder = tempfile::tempdir().unwrap();
    let open = || App::open(folder.path(), 0, Some(1)).unwrap();
    let set_full = |full| crate::store::set_disk_full(folder.path(), full);
    tap(&open(), &["right-hand", "home", "play-fly", "slot-1"]);

    set_full(true);
    let app = open();
    let screen = tap(&app, &["slot-2", "menu", "concede", "next", "slot-3"]);
    assert_eq!(screen.prompt.unwrap().text, "Not saved: the storage is full. Saving will catch up");
    let history = tap(&app, &["home", "history"]);
    assert!(format!("{:?}", history.page).contains("8/104") && history.prompt.unwrap().urgent);
    assert!(app.send(Action::Wake, 0).wake_in.is_some());

    set_full(false);
    let screen = app.send(Action::Wake, 0);
    assert_eq!((screen.wake_in, screen.prompt), (None, None));
    let shown = app.record().to_string();
    // So that closing can't be what saves it.
    set_full(true);
    drop(app);
    set_full(false);
    let app = open();
    assert!(app.record().to_string() == shown && shown.ends_with("stock t3\n"));
    assert_eq!(tap(&app, &["home", "history"]).page.unwrap().blocks, history.page.unwrap().blocks);
}

#[test]
fn the_terminal_refuses_a_move_that_it_cannot_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(folder.path(), GameKind::Fly, Default::default(), 0).unwrap();
    let before = terminal.standing();
    crate::store::set_disk_full(folder.path(), true);
    assert!(matches!(terminal.play("stock t1", 0), Err(PlayError::Unsaved(_))));
    assert_eq!(terminal.standing(), before);
    crate::store::set_disk_full(folder.path(), false);
    terminal.play("stock t1", 0).unwrap();
}

/// Applies an event as if an effect had led to it, and gives the slow effects that follow.
fn inject(app: &App, event: Event) -> Vec<DiskEffect> {
    lock(&app.session).apply(event, 1_000_000, true, &mut Feedback::default())
}

#[test]
fn a_review_that_failed_can_be_asked_for_again() {
    let app = App::unsaved(0, Some(1)).unwrap();
    tap(&app, &["right-hand", "home", "play-fly", "slot-1", "menu", "concede", "review"]);
    inject(&app, Event::Wake);
    inject(&app, Event::SearchEnded(None));
    let screen = app.send(Action::Release, 0);
    assert_eq!(
        (screen.prompt.unwrap().text.as_str(), screen.wake_in),
        ("The solver stopped unexpectedly", None)
    );
    let screen = tap(&app, &["back", "review"]);
    assert!(screen.name == "reviewing" && screen.wake_in.is_some());
}

#[test]
fn files_and_pasted_records_are_left_to_effects_that_run_unlocked() {
    let app = App::unsaved(0, Some(1)).unwrap();
    assert!(matches!(inject(&app, Event::Receive("game: fly".into()))[..], [DiskEffect::ReadRecord(_)]));
    assert!(matches!(
        inject(&app, Event::Transfer(crate::model::TransferNews::Cancelled))[..],
        [DiskEffect::ClearTransfer]
    ));
}

#[test]
fn a_tap_that_changes_several_things_is_one_commit() {
    for (way, last) in [
        (&["right-hand", "home", "real-cards", "scorekeeper", "faces-1", "won", "faces-2"][..], "won"),
        (&[], "learn-left"),
        (&["right-hand", "home", "daily"], "play-daily"),
    ] {
        let app = App::unsaved(0, Some(1)).unwrap();
        let button = tap(&app, way).buttons.into_iter().find(|button| button.id == last).unwrap();
        let effects = inject(&app, Event::Tap(Intent::from_token(&button.token).unwrap()));
        assert!(matches!(&effects[..], [DiskEffect::Save(writes, _)] if writes.len() > 1), "{last}");
    }
}
