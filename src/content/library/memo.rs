//! What has been worked out once, and is likely to be wanted again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// Beyond this many, they are all worked out afresh.
const KEPT: usize = 32;

#[derive(Debug)]
pub struct Memo<T>(Mutex<BTreeMap<String, Arc<T>>>);

impl<T> Memo<T> {
    pub fn of(key: &str, known: Arc<T>) -> Self {
        Self(Mutex::new([(key.to_owned(), known)].into()))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).contains_key(key)
    }

    pub fn get<E>(&self, key: &str, make: impl FnOnce() -> Result<T, E>) -> Result<Arc<T>, E> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept().get(key) {
            return Ok(Arc::clone(known));
        }
        let (made, mut kept) = (Arc::new(make()?), kept());
        if kept.len() >= KEPT {
            kept.clear();
        }
        kept.insert(key.to_owned(), Arc::clone(&made));
        Ok(made)
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// Its owner is copied in order to be changed, so a copy starts empty.
impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
