//! One owner for a page's state, reached only through a queue of messages.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub use gloo_timers::callback::Timeout;

/// The sending end of the queue, for messages of one type.
pub struct Post<M>(Rc<dyn Fn(M)>);

impl<M> Clone for Post<M> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<M: 'static> Post<M> {
    pub fn new(deliver: impl Fn(M) + 'static) -> Self {
        Self(Rc::new(deliver))
    }

    pub fn send(&self, message: M) {
        (self.0)(message);
    }

    /// A post for a part of the page. `wrap` turns that part's messages into this post's.
    pub fn map<N: 'static>(&self, wrap: fn(N) -> M) -> Post<N> {
        let post = self.clone();
        Post::new(move |message| post.send(wrap(message)))
    }

    /// Sends a message later, unless the timer is dropped first. So no stale timer ever arrives.
    pub fn after(&self, ms: u32, message: M) -> Timeout {
        let post = self.clone();
        timeout(ms, Box::new(move || post.send(message)))
    }
}

/// Runs `action` later, unless the timer is dropped first. It is boxed, so that the module holds one copy of
/// the timer's glue instead of one for each caller.
pub fn timeout(ms: u32, action: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(ms, action)
}

/// Builds the owner and feeds it its messages, one at a time, for as long as anything holds its post.
pub fn run<Owner: 'static, M: 'static>(build: impl FnOnce(&Post<M>) -> Owner, update: fn(&mut Owner, M)) {
    let owner = Rc::new(RefCell::new(None::<Owner>));
    let queue = RefCell::new(VecDeque::new());
    let shared = Rc::clone(&owner);
    let deliver = Rc::new(move |message: Option<M>| {
        queue.borrow_mut().extend(message);
        // A failed borrow means that a caller further up is draining, and will come to this message.
        let Ok(mut owner) = shared.try_borrow_mut() else { return };
        let Some(owner) = owner.as_mut() else { return };
        while let Some(message) = { queue.borrow_mut().pop_front() } {
            update(owner, message);
        }
    });
    let sender = Rc::clone(&deliver);
    let built = build(&Post::new(move |message| sender(Some(message))));
    *owner.borrow_mut() = Some(built);
    deliver(None);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_sent_during_an_update_waits_for_its_end() {
        let log = Rc::new(RefCell::new(Vec::new()));
        let build = |post: &Post<u32>| {
            post.send(2);
            (post.clone(), Rc::clone(&log))
        };
        run(build, |(post, log), count| {
            if count > 0 {
                post.send(count - 1);
            }
            log.borrow_mut().push(count);
        });
        assert_eq!(*log.borrow(), [2, 1, 0]);
    }
}
