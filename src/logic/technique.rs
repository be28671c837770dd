//! The table of techniques, from the easiest to the hardest.

use std::fmt;
use std::str::FromStr;

use super::Pattern;
use super::finders::{
    CandidateGrid, Findings, als, bug, chains, colouring, fish, forcing, intersections, rectangles,
    single_digit, singles, subsets, sue_de_coq, wings,
};
use crate::board::Candidates;

struct Row {
    id: &'static str,
    name: &'static str,
    level: Level,
    /// In tenths, on Sudoku Explainer's scale.
    score: u8,
    find: fn(&CandidateGrid, &mut Findings),
}

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $level:ident $score:literal $find:expr;)*) => {
        /// A way to make progress. Techniques sort from the easiest, an order that may be tuned
        /// between releases. They print and parse as their ids, such as `x-wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        static TABLE: &[Row] = &[
            $(Row { id: $id, name: $name, level: Level::$level, score: $score, find: $find }),*
        ];
    };
}

techniques! {
    NakedSingle     "naked-single"     "naked single"     Easy    23 singles::naked;
    HiddenSingle    "hidden-single"    "hidden single"    Easy    15 singles::hidden;
    Pointing        "pointing"         "pointing"         Medium  26 intersections::pointing;
    Claiming        "claiming"         "claiming"         Medium  28 intersections::claiming;
    NakedPair       "naked-pair"       "naked pair"       Medium  30 subsets::naked::<2>;
    HiddenPair      "hidden-pair"      "hidden pair"      Medium  34 subsets::hidden::<2>;
    NakedTriple     "naked-triple"     "naked triple"     Medium  36 subsets::naked::<3>;
    HiddenTriple    "hidden-triple"    "hidden triple"    Medium  40 subsets::hidden::<3>;
    NakedQuad       "naked-quad"       "naked quad"       Medium  50 subsets::naked::<4>;
    HiddenQuad      "hidden-quad"      "hidden quad"      Medium  54 subsets::hidden::<4>;
    XWing           "x-wing"           "X-wing"           Hard    32 fish::plain::<2>;
    Skyscraper      "skyscraper"       "skyscraper"       Hard    40 single_digit::skyscraper;
    TwoStringKite   "two-string-kite"  "two-string kite"  Hard    41 single_digit::kite;
    Swordfish       "swordfish"        "swordfish"        Hard    38 fish::plain::<3>;
    XyWing          "xy-wing"          "XY-wing"          Hard    42 wings::xy;
    EmptyRectangle  "empty-rectangle"  "empty rectangle"  Hard    43 single_digit::empty_rectangle;
    FinnedXWing     "finned-x-wing"    "finned X-wing"    Hard    43 fish::finned::<2>;
    XyzWing         "xyz-wing"         "XYZ-wing"         Hard    44 wings::xyz;
    WWing           "w-wing"           "W-wing"           Hard    44 wings::w;
    RemotePair      "remote-pair"      "remote pair"      Hard    45 wings::remote_pair;
    UniqueRectangle "unique-rectangle" "unique rectangle" Hard    45 rectangles::unique;
    Bug             "bug"              "BUG"              Hard    56 bug::plus_one;
    SimpleColouring "simple-colouring" "simple colouring" Hard    54 colouring::simple;
    HiddenRectangle "hidden-rectangle" "hidden rectangle" Hard    55 rectangles::hidden;
    Jellyfish       "jellyfish"        "jellyfish"        Hard    52 fish::plain::<4>;
    FinnedSwordfish "finned-swordfish" "finned swordfish" Hard    56 fish::finned::<3>;
    FinnedJellyfish "finned-jellyfish" "finned jellyfish" Hard    60 fish::finned::<4>;
    XChain          "x-chain"          "X-chain"          Expert  65 chains::x;
    XyChain         "xy-chain"         "XY-chain"         Expert  66 chains::xy;
    Aic             "aic"              "alternating chain" Expert 70 chains::alternating;
    GroupedAic      "grouped-aic"      "grouped chain"    Expert  73 chains::grouped;
    SueDeCoq        "sue-de-coq"       "Sue de Coq"       Expert  75 sue_de_coq::find;
    AlsXz           "als-xz"           "ALS-XZ"           Expert  77 als::xz;
    AlsXyWing       "als-xy-wing"      "ALS-XY-wing"      Expert  80 als::xy_wing;
    DeathBlossom    "death-blossom"    "death blossom"    Expert  82 als::death_blossom;
    AlsChain        "als-chain"        "ALS chain"        Expert  82 als::chain;
    ForcingChain    "forcing-chain"    "forcing chain"    Extreme 83 forcing::chains;
    ForcingNet      "forcing-net"      "forcing net"      Extreme 86 forcing::nets;
    // A guess needs the solution, which no finder sees: the planner makes it.
    Guess           "guess"            "guess"            Extreme 110 |_, _| ();
}

impl Technique {
    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    /// The id used on the command line and in JSON, such as `naked-pair`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The name used within a sentence, such as `naked pair`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The level of a puzzle that needs nothing harder.
    pub fn level(self) -> Level {
        self.row().level
    }

    /// Whether the technique is sound only in a puzzle with one solution.
    pub(crate) const fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::HiddenRectangle | Self::Bug)
    }

    pub(crate) fn score_in_tenths(self) -> u8 {
        self.row().score
    }

    /// Each pattern of this technique, with what it rules out.
    pub(super) fn patterns(self, scene: &CandidateGrid) -> Vec<(Pattern, Candidates)> {
        let mut findings = Findings::new(scene.marks);
        (self.row().find)(scene, &mut findings);
        findings.into_patterns()
    }
}

/// How hard a technique or a puzzle is. Levels print and parse in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Intersections and subsets.
    Medium,
    /// Fish, one-digit patterns, wings and uniqueness.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Forcing chains, forcing nets and guesses.
    Extreme,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name used on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

/// The text is not the id of a technique or a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} called {name:?}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.iter().find(|technique| technique.id().eq_ignore_ascii_case(id));
        known.copied().ok_or_else(|| UnknownName { kind: "technique", name: id.to_owned() })
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.iter().find(|level| level.id().eq_ignore_ascii_case(id));
        known.copied().ok_or_else(|| UnknownName { kind: "level", name: id.to_owned() })
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
