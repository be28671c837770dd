/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    /// A puzzle has no solution, several, or a mistake.
    Flawed = 1,
    /// Unreadable input or wrong use.
    Failed = 2,
}
