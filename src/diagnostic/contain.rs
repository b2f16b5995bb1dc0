//! Some libraries assert things of their input that a user's file or scene can break.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

thread_local! {
    static IS_CONTAINING: Cell<bool> = const { Cell::new(false) };
}

/// Gives nothing, in silence, if a library panics. A panic in this crate's own code goes on as usual.
pub fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    // A fuzzer is to hear of every panic.
    if cfg!(fuzzing) {
        return Some(work());
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINING.get() || panic.location().is_some_and(|place| is_ours(place.file())) {
                IS_CONTAINING.set(false);
                usual(panic);
            }
        }));
    });
    let before = IS_CONTAINING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    match (outcome, IS_CONTAINING.replace(before)) {
        (Err(ours), false) => panic::resume_unwind(ours),
        (outcome, _) => outcome.ok(),
    }
}

/// The paths of this crate's files start with `src` only where it isn't built as a dependency.
fn is_ours(file: &str) -> bool {
    Path::new(file!()).ancestors().nth(2).is_some_and(|sources| Path::new(file).starts_with(sources))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_librarys_panic_is_contained() {
        assert_eq!(contain(|| 1), Some(1));
        assert_eq!(contain(|| smallvec::SmallVec::<[u8; 1]>::new().remove(0)), None);
        assert!(panic::catch_unwind(|| contain(|| panic!("ours"))).is_err());
    }
}
