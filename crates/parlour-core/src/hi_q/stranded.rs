//! Which pegs can never take part again.

use super::{HiQ, Holes, any_board, english};

impl HiQ {
    /// The pegs that are proven never to jump or be jumped in any continuation. When no jump is left, that
    /// is all of them.
    ///
    /// On the English board with its finish in the centre, it always finds them all. Elsewhere it looks at
    /// no more than `nodes` positions, and leaves out the pegs that are still in doubt by then.
    pub fn stranded(&self, nodes: u64) -> Holes {
        if self.is_english_to_centre() {
            english::stranded(self.pegs)
        } else {
            any_board::stranded(self, nodes)
        }
    }
}
