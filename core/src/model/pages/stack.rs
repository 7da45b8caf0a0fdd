//! The open pages.

use std::mem::discriminant;
use std::ops::{Deref, DerefMut};

use super::PageState;

/// Innermost last. Each has an id that no page has had before, by which a shell keeps its scroll position.
#[derive(Default)]
pub(crate) struct Stack {
    pages: Vec<PageState>,
    ids: Vec<u32>,
    opened: u32,
}

/// Pages that were taken off the stack, to be put back as they were.
pub(crate) struct Lifted {
    pub pages: Vec<PageState>,
    ids: Vec<u32>,
}

impl Stack {
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    /// Opens a page. If one of its kind is open already, that and all above it close first.
    pub fn open(&mut self, page: PageState) {
        self.truncate(self.find(&page).unwrap_or(self.len()));
        self.opened += 1;
        self.ids.push(self.opened);
        self.pages.push(page);
    }

    /// As [`Stack::open`], but a page of its kind is changed in place, and keeps its id.
    pub fn show(&mut self, page: PageState) {
        let Some(at) = self.find(&page) else { return self.open(page) };
        self.truncate(at + 1);
        self.pages[at] = page;
    }

    pub fn pop(&mut self) -> Option<PageState> {
        self.ids.pop();
        self.pages.pop()
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }

    pub fn truncate(&mut self, depth: usize) {
        self.pages.truncate(depth);
        self.ids.truncate(depth);
    }

    /// Takes off every page above the first `depth`.
    pub fn lift(&mut self, depth: usize) -> Lifted {
        Lifted { pages: self.pages.split_off(depth), ids: self.ids.split_off(depth) }
    }

    pub fn put_back(&mut self, lifted: Lifted) {
        self.pages.extend(lifted.pages);
        self.ids.extend(lifted.ids);
    }

    /// The depth of the open page of its kind.
    pub fn find(&self, page: &PageState) -> Option<usize> {
        self.iter().position(|open| discriminant(open) == discriminant(page))
    }
}

impl Deref for Stack {
    type Target = [PageState];

    fn deref(&self) -> &[PageState] {
        &self.pages
    }
}

impl DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut [PageState] {
        &mut self.pages
    }
}
