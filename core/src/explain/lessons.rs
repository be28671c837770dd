//! A short lesson for each technique.

use crate::logic::Technique;

/// What a technique is and why it works.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The pattern as a thing to be found, with its article.
    pub noun: &'static str,
    /// What to look for, in a phrase.
    pub gist: &'static str,
    /// Why it works, in a paragraph.
    pub body: &'static str,
}

impl Lesson {
    /// The lesson on `technique`.
    #[rustfmt::skip]
    pub const fn of(technique: Technique) -> Self {
        use Technique::*;
        let (noun, gist, body) = match technique {
            NakedSingle => ("a naked single", "a cell that only one digit fits",
                "Go through a cell's row, column and box, and strike off every digit that you \
                 meet. If just one is left, it goes in the cell. Cells where crowded houses cross \
                 are the best to try."),
            HiddenSingle => ("a hidden single", "a digit with only one place left in a house",
                "Every row, column and box needs each digit once. Pick a digit that a house lacks, \
                 and strike off each empty cell that has that digit in line with it or in its box. \
                 If one cell is left, the digit goes there, whatever else would fit."),
            Pointing => ("a pointing group", "a digit whose places in a box all lie in one line",
                "The box needs the digit, and wherever it goes it is on that line. So the line has \
                 its copy inside the box, and cannot have another outside it."),
            Claiming => ("a claiming group", "a digit whose places in a line all lie in one box",
                "The row or column needs the digit, and wherever it goes it is in that box. So the \
                 box has its copy on that line, and cannot have another in its other cells."),
            NakedPair => ("a naked pair", "two cells that can hold only the same two digits",
                "If two cells of a house have the same two candidates and no others, one takes \
                 each. You need not know which: no other cell of the house can have either."),
            HiddenPair => ("a hidden pair", "two digits that can go only in the same two cells",
                "If two digits have the same two places in a house and no others, they fill those \
                 cells. Any other candidate there can go."),
            NakedTriple => ("a naked triple", "three cells with only three digits between them",
                "Three cells of a house need three different digits. If they have only three to \
                 choose from, they use them all, and the rest of the house loses them. A cell need \
                 not have all three."),
            HiddenTriple => ("a hidden triple", "three digits with only three cells between them",
                "Three digits need three cells of a house. If only three cells can take any of \
                 them, those cells hold nothing else. A digit need not fit in all three."),
            NakedQuad => ("a naked quad", "four cells with only four digits between them",
                "Four cells of a house with only four digits to choose from use all four, so the \
                 rest of the house loses them. Most of the cells will have only some of the \
                 four."),
            HiddenQuad => ("a hidden quad", "four digits with only four cells between them",
                "Four digits that can go only in the same four cells of a house fill those cells, \
                 so other candidates there can go. Look in houses that are almost empty."),
            XWing => ("an X-wing", "two lines that have a digit only in the same two crossing lines",
                "Say two rows have a digit only in the same two columns. Each row needs it, and \
                 they cannot use the same column, so they use both. No other row can have it in \
                 those columns. The same works with rows and columns swapped."),
            Swordfish => ("a swordfish", "three lines that have a digit only in three crossing lines",
                "An X-wing of three. If three rows have a digit only within the same three \
                 columns, they use up that digit in all three, and other rows lose it there. A row \
                 need not reach all three columns. Rows and columns can swap parts."),
            Jellyfish => ("a jellyfish", "four lines that have a digit only in four crossing lines",
                "An X-wing of four. If four rows have a digit only within the same four columns, \
                 they use up that digit in all four, and other rows lose it there. Rows and \
                 columns can swap parts."),
            FinnedXWing => ("a finned X-wing", "an X-wing but for a stray place or two in one box",
                "The stray places are the fin. Either the digit is in the fin, or the X-wing \
                 holds. So a cell loses the digit if the X-wing would take it and it also lies in \
                 the fin's box. This holds even if the corner beside the fin is missing, a form \
                 called sashimi."),
            FinnedSwordfish => ("a finned swordfish", "a swordfish but for stray places in one box",
                "Either the digit is in one of the stray places, the fins, or the swordfish holds. \
                 So a cell loses the digit if the swordfish would take it and it also lies in the \
                 fins' box."),
            FinnedJellyfish => ("a finned jellyfish", "a jellyfish but for stray places in one box",
                "Either the digit is in one of the stray places, the fins, or the jellyfish holds. \
                 So a cell loses the digit if the jellyfish would take it and it also lies in the \
                 fins' box."),
            Skyscraper => ("a skyscraper", "two parallel lines with two places each, level at one end",
                "Two rows, or two columns, each have just two places for a digit, and one place of \
                 each lies in the same crossing line. Those two cannot both have it, so one of the \
                 far ends does. A cell that shares a house with both far ends loses the digit."),
            TwoStringKite => ("a two-string kite", "a row and a column with two ends each, tied in one box",
                "A row and a column meet in a box, in a cell that cannot have the digit. Each \
                 line has the digit either in that box or at one far end. The box has room for \
                 only one, so a far end has it. A cell that shares a house with both far ends \
                 loses the digit."),
            EmptyRectangle => ("an empty rectangle", "a box with a digit only in one row and one column",
                "The box has the digit in that row or in that column. Find a column outside the \
                 box with two places for it, one of them in that row. If that one has the digit, \
                 the box must use its column; if not, the other place has it. So the cell of the \
                 box's column that is level with the other place loses the digit. Rows and \
                 columns can swap parts."),
            SimpleColouring => ("a colouring", "a web of houses with two places each for one digit",
                "Where a house has two places for a digit, give them different colours, and carry \
                 on from each. The digit fills every cell of one colour and none of the other. A \
                 cell that shares houses with both colours loses it, and so does a colour that \
                 occurs twice in a house."),
            XyWing => ("an XY-wing", "a cell whose two candidates force the same digit in two others",
                "A cell is x or y. It shares a house with a cell that is x or z, and with one that \
                 is y or z. Whichever it is, one of those two is z, so a cell that shares a house \
                 with both is not."),
            XyzWing => ("an XYZ-wing", "a cell that is a certain digit, or forces it in one of two others",
                "A cell is x, y or z. It shares a house with a cell that is x or z, and with one \
                 that is y or z. If it is x or y, one of those two is z; otherwise it is z \
                 itself. So a cell that shares a house with all three is not z."),
            WWing => ("a W-wing", "two cells with the same two candidates, bridged by a house",
                "Two cells that share no house are each x or y. Find a house where one or the \
                 other of them would rule out every place for y. Then they cannot both be y, so \
                 one is x, and a cell that shares a house with both is not."),
            RemotePair => ("a remote pair", "a trail of cells with the same two candidates",
                "When each cell of the trail shares a house with the next, the two digits \
                 alternate along it. With an even number of cells the ends differ, so a cell that \
                 shares a house with both ends can have neither digit."),
            UniqueRectangle => ("a unique rectangle", "four cells that must not end up with just two digits",
                "This relies on the puzzle having one solution. Take four cells in two rows, two \
                 columns and two boxes, none a given. If they held only two digits, you could \
                 swap those and have a second solution. So one holds something else, and whatever \
                 would prevent that can go."),
            AvoidableRectangle => ("an avoidable rectangle", "a rectangle that your own digits have nearly made swappable",
                "This relies on the puzzle having one solution. Take four cells in two rows, two \
                 columns and two boxes, some filled in but none a given. If they ended up with only \
                 two digits, you could swap those and have a second solution, for no given would \
                 move. So a corner that is still empty holds something else."),
            FrankenFish => ("a franken fish", "a fish with a box in place of a line",
                "Take some houses, the bases, that share no place for a digit: each needs its own. \
                 If all those places lie in as many other houses, the covers, then the bases use up \
                 the digit of every cover. Here one side has rows, the other columns, and either \
                 may have boxes. A place outside the covers, or in two bases, is a fin: only cells \
                 that share a house with every fin lose the digit."),
            MutantFish => ("a mutant fish", "a fish that mixes rows and columns",
                "The argument of a fish does not care what kind its houses are. If some houses \
                 share no place for a digit, and all their places lie in as many others, those \
                 others have it nowhere else. In a mutant fish, rows and columns are on the same \
                 side, or the same kind of line is on both. Fins work as in a franken fish."),
            AlsAic => ("a chain with ALS", "either-or links through houses and almost locked sets",
                "An alternating chain in which a link may be an almost locked set (ALS): some cells \
                 of a house with one digit more than cells. If the chain takes one digit from the \
                 set, the set holds all the rest, and the chain goes on from any of them. One end \
                 is true, so whatever both ends rule out can go."),
            Exocet => ("an exocet", "two cells whose digits must turn up again in two others",
                "Two base cells share a row and a box, and have three to five digits between \
                 them. Pick a target in each of the other two boxes of that band, off the base's \
                 row. Three columns each need every base digit: the targets' two, and the box's \
                 third. If a digit in the base and in no target would leave them room in only two \
                 rows, it must be in a target whenever it is in the base. When that is so for \
                 every base digit, the targets hold the same two digits as the base. A target may \
                 be two cells, if some other digit must fill one. This is the junior exocet; rows \
                 and columns can swap parts."),
            Msls => ("a multi-sector locked set", "many cells with only just enough digits",
                "A naked subset spread over several houses, or sectors. Take the cells where some \
                 rows cross some columns, and count each digit by whichever needs fewer: the rows \
                 that have it there, or the columns. If the total is just the number of cells, \
                 every digit counted is used, and the rest of its house loses it. An SK loop is \
                 such a set that runs round four givens, through four lines and four boxes."),
            Tridagon => ("a tridagon", "twelve cells in four boxes that three digits cannot fill",
                "Four boxes make a rectangle, and each has three cells on a diagonal, which may \
                 wrap round the box. If one diagonal slopes the other way from the rest, no three \
                 digits can fill all twelve cells: try it once and you need never try again. So \
                 one of the cells' other candidates, the guardians, is true, and whatever would \
                 take them all can go. It is also called Thor's hammer."),
            HiddenRectangle => ("a hidden rectangle", "a unique rectangle hidden among other candidates",
                "This relies on the puzzle having one solution. Take four empty cells in two \
                 rows, two columns and two boxes. One corner is x or y. In the row and the column \
                 of the opposite corner, x fits only in the rectangle. If that corner were y, all \
                 four would be x and y, and could be swapped. So it is not y."),
            Bug => ("a BUG", "every empty cell but one has just two candidates",
                "This relies on the puzzle having one solution. If every empty cell had two \
                 candidates, and every house two places for each digit that it lacks, solutions \
                 would come in pairs: a bivalue universal grave. So if just one candidate stands \
                 in the way of that, it is right. It is in the cell with three, and has three \
                 places in that cell's row."),
            XChain => ("an X-chain", "a chain of houses with two places each for one digit",
                "Suppose the digit is not in one place of such a house. Then it is in the other, \
                 which takes it from a place in the next house, and so on. So the first place or \
                 the last has it, and a cell that shares a house with both does not. If they are \
                 the same place, the digit goes there. If they share a house it is a loop, and \
                 the same holds wherever you cut it."),
            XyChain => ("an XY-chain", "a chain of cells with two candidates each",
                "Suppose the first cell is not z. Then it is its other digit, which settles the \
                 next cell, and so on until the last cell is z. So one end is z, and a cell that \
                 shares a house with both ends is not. If the ends share a house it is a loop, \
                 and the same holds wherever you cut it."),
            Aic => ("an alternating chain", "either-or links through cells and houses",
                "An alternating inference chain, or AIC. Each link is a cell with two candidates \
                 or a house with two places for a digit. If the first end is false the last is \
                 true, so whatever both ends rule out can go. If the ends are the same candidate, \
                 it is true. If they rule out each other it is a loop, and the same holds \
                 wherever you cut it. Chains of three links have names: an M-wing is a cell and \
                 two houses, an S-wing a cell between two houses, an L-wing three houses, and an \
                 H-wing two cells and a house, or a cell and two houses of one digit."),
            GroupedAic => ("a grouped chain", "either-or links in which cells side by side act as one",
                "An alternating chain in which a link may end in two or three cells where a line \
                 crosses a box. If one of them has the digit, the rest of that line and that box \
                 lose it, whichever it is."),
            SueDeCoq => ("a Sue de Coq", "cells of a box and a line with only just enough digits",
                "Take cells where a line crosses a box, some more from the line, and some more \
                 from the box. Count a digit once if its places among them lie in one of the two \
                 houses, and otherwise twice. If the total is just the number of cells, every \
                 digit counted is used, and the rest of its house loses it."),
            AlsXz => ("an ALS-XZ", "two almost locked sets that compete for a digit",
                "An almost locked set (ALS) is some cells of a house with one digit more than \
                 cells: take one away and it holds all the rest. If two sets have x but cannot \
                 both hold it, one of them holds all its other digits. If both have z, a cell \
                 that shares a house with all their z places is not z. If they cannot both hold z \
                 either, one holds x and the other z, and each holds all its other digits."),
            AlsXyWing => ("an ALS-XY-wing", "three almost locked sets in a row",
                "An almost locked set (ALS) is some cells of a house with one digit more than \
                 cells. If the first set lacks z it holds x, which the second then lacks; so that \
                 holds y, which the third then lacks; so that holds z. A cell that shares a house \
                 with both ends' z places is not z."),
            AlsChain => ("an ALS chain", "four or more almost locked sets in a row",
                "An almost locked set (ALS) is some cells of a house with one digit more than \
                 cells. A set that lacks one digit holds all the rest, and so takes a digit from \
                 the next set. The first set or the last holds z, so a cell that shares a house \
                 with all their z places is not z."),
            DeathBlossom => ("a death blossom", "a cell whose every candidate forces the same digit nearby",
                "Each candidate of one cell, the stem, would take a digit from a petal: some \
                 cells of a house with just one digit to spare, which then hold all the rest. If \
                 z is among the rest in every petal, some petal holds z. So a cell that shares a \
                 house with all their z places is not z."),
            ForcingChain => ("a forcing chain", "a candidate whose consequences meet a dead end",
                "Suppose a candidate is right and follow what it forces, each link from one before \
                 it. If a cell is left with no digit, or a house with no place for one, the \
                 candidate was wrong. Only that dead end may take several links together."),
            ForcingNet => ("a forcing net", "a candidate whose combined consequences meet a dead end",
                "A forcing chain in which a link may rest on several earlier ones together. Pencil \
                 in each forced digit lightly as you go. When a cell has no digit left, or a house \
                 no place for one, the first candidate was wrong."),
            Guess => ("a guess", "trying each candidate of a cell to the end",
                "When no technique in use leads to a digit, each candidate of one cell is \
                 supposed in turn and followed up, with further cases inside as needed. All but \
                 one meet only dead ends, so that one is right. The result is certain, but the \
                 reason is long."),
        };
        Self { noun, gist, body }
    }
}
