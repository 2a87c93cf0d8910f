//! Each kind of picture is drawn on one thread of its own. So a large one delays no other kind, nobody holds a thread while
//! they wait, and the allocator keeps one canvas, where it would keep one for every thread that had ever drawn.

use std::sync::{Arc, LazyLock};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use crate::view::Picture;

static THREADS: LazyLock<[Option<ThreadPool>; 3]> = LazyLock::new(|| {
    // Without a handler, a panic would end the program.
    std::array::from_fn(|_| ThreadPoolBuilder::new().num_threads(1).panic_handler(drop).build().ok())
});

pub async fn png(picture: &Picture) -> Option<Arc<[u8]>> {
    if let Some(png) = picture.ready() {
        return Some(png);
    }
    let [maps, brackets, emblems] = &*THREADS;
    let thread = match picture {
        Picture::Map(_) => maps,
        Picture::Bracket(_) => brackets,
        Picture::Emblem(_) | Picture::Portrait(_) => emblems,
    };
    let (picture, (done, drawn)) = (picture.clone(), oneshot::channel());
    thread.as_ref()?.spawn(move || _ = done.send(picture.png()));
    drawn.await.ok()?
}
