//! How far each thing sets two rows apart. The gap between them is the sum of these.

/// Only this is odd, so a rule shows in any sum.
pub const RULE: usize = 1;
pub const EMPTY_LINE: usize = 2;
/// The rows below are written in another way than those above.
pub const CHANGE_OF_STYLE: usize = 4;
pub const COLUMN_LABELS: usize = 8;
