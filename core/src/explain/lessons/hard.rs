//! The lessons on fish, wings, patterns of one digit, and uniqueness.

use super::lesson::Lesson;

pub(super) const X_WING: Lesson = Lesson {
    noun: "an X-wing",
    gist: "in each of two rows, a digit has only two places, and they lie in the same two \
        columns, or the same with rows and columns swapped",
    scan: "Mark every place for one digit. Find the rows that have just two, and see whether two \
        such rows use the same columns. Then try the columns in the same way.",
    body: "Each of the two rows needs the digit, and they cannot both have it in one column. So \
        one has it in each column, and no other cell of those columns can.",
    near_miss: "A third place in either row spoils it. Extra places in the two columns do not: \
        they are what it removes.",
};

pub(super) const SKYSCRAPER: Lesson = Lesson {
    noun: "a skyscraper",
    gist: "in each of two rows, a digit has only two places, and one place of each lies in the \
        same column, or the same with rows and columns swapped",
    scan: "Mark every place for one digit, and find two rows that have just two each. If they \
        share one column, that is the base, and the other two places are the roof. Try two \
        columns in the same way.",
    body: "The two cells of the base are in line, so they cannot both have the digit. A row that \
        does not have it in the base has it in the roof. So at least one roof cell has it, and \
        any cell that shares a row, column or box with both roof cells does not.",
    near_miss: "A third place in either row spoils it, since that row need not use its roof cell.",
};

pub(super) const TWO_STRING_KITE: Lesson = Lesson {
    noun: "a two-string kite",
    gist: "a row and a column each have a digit at only two ends, and one end of each lies in the \
        same box",
    scan: "Mark every place for one digit. Find a row with just two places and a column with just \
        two, such that one box holds a place of each, in different cells. The other two places \
        are the far ends. An end in the box may also be two cells side by side.",
    body: "The box can have the digit only once, so the row and the column cannot both have it \
        there. One of them must have it at its far end. So a cell that shares a row, column or \
        box with both far ends does not have it.",
    near_miss: "A third place along either line spoils it, since that line need not use its far \
        end.",
};

pub(super) const SWORDFISH: Lesson = Lesson {
    noun: "a swordfish",
    gist: "in three rows, all the places for a digit lie in the same three columns, or the same \
        with rows and columns swapped",
    scan: "Mark every place for one digit, and list the rows that have two or three. Look for \
        three that reach only three columns between them. A row need not reach all three. Then \
        try the columns.",
    body: "Each of the three rows needs the digit, and each in a different column. That uses up \
        the digit in all three columns, so their other cells lose it.",
    near_miss: "One place in a fourth column spoils it, since the rows could then leave a column \
        free.",
};

pub(super) const XY_WING: Lesson = Lesson {
    noun: "an XY-wing",
    gist: "a cell has two candidates, and each of them forces the same digit into another cell",
    scan: "Use only cells with two candidates. Take one, say 1 or 2: the pivot. Among the cells \
        that share a row, column or box with it, look for one that is 1 or 3 and one that is 2 or \
        3, for any third digit. These are the pincers.",
    body: "If the pivot is 1, the first pincer is 3. If the pivot is 2, the second pincer is 3. \
        So one pincer is 3 whatever happens, and a cell that shares a row, column or box with \
        both pincers is not.",
    near_miss: "A third candidate in a pincer spoils it, since nothing is then forced there.",
};

pub(super) const EMPTY_RECTANGLE: Lesson = Lesson {
    noun: "an empty rectangle",
    gist: "in a box, all the places for a digit lie along one row and one column, and a line \
        outside it has only two places",
    scan: "Mark every place for one digit, and find a box where they make an L, a T or a cross. \
        Follow its row out of the box to a place whose column has only one other. Then try with \
        rows and columns swapped.",
    body: "If the outside column has the digit in the box's row, the box must have it in its own \
        column. If not, the outside column has it at its other place. Either way, the cell of the \
        box's column that is level with that other place loses the digit.",
    near_miss: "It fails if the box has a place off its row and its column, or if the outside \
        line has a third place.",
};

pub(super) const FINNED_X_WING: Lesson = Lesson {
    noun: "a finned X-wing",
    gist: "an X-wing, but for one or two extra places, the fins, which lie in the same box as a \
        corner",
    scan: "Mark every place for one digit, and look for an X-wing that fails only because one of \
        its two lines has extra places, all in a single box. Then look in that box, along the \
        lines that the fish would clear.",
    body: "If a fin has the digit, the rest of its box does not. If no fin has it, the X-wing \
        holds. So a cell loses the digit if it lies in the fins' box and the X-wing would also \
        take it.",
    near_miss: "An extra place in another box spoils it. And the cells that the X-wing would \
        clear outside the fins' box keep the digit.",
};

pub(super) const XYZ_WING: Lesson = Lesson {
    noun: "an XYZ-wing",
    gist: "a cell has three candidates, and is either a certain digit or forces that digit into \
        one of two other cells",
    scan: "Take a cell with three candidates, say 1, 2 and 3: the pivot. Look in its box for a \
        cell that is 1 or 3, and along its row or column for one that is 2 or 3. These are the \
        pincers.",
    body: "If the pivot is 1, the first pincer is 3. If it is 2, the second pincer is 3. \
        Otherwise it is 3 itself. So one of the three cells is 3, and a cell that shares a row, \
        column or box with all three is not.",
    near_miss: "A cell that is in line with both pincers but not with the pivot keeps the digit. \
        One more candidate in a pincer spoils it altogether.",
};

pub(super) const W_WING: Lesson = Lesson {
    noun: "a W-wing",
    gist: "two cells have the same two candidates, and a row, column or box keeps them from both \
        being the same one",
    scan: "Find two cells that are each, say, 1 or 2, and are in different rows, columns and \
        boxes. Then look for a row, column or box with just two places for 2, one in line with \
        each cell, or in its box.",
    body: "If both cells were 2, they would rule out both of those places, and leave no room for \
        a 2. So at least one of them is 1, and a cell that shares a row, column or box with both \
        is not.",
    near_miss: "A third place for the digit in between spoils it, since both cells could then \
        have that digit. So does a third candidate in either cell.",
};

pub(super) const REMOTE_PAIR: Lesson = Lesson {
    noun: "a remote pair",
    gist: "four or more cells have the same two candidates, and each shares a row, column or box \
        with the next",
    scan: "When the same pair of candidates is in many cells, step from one to the next and label \
        them odd and even in turn.",
    body: "Neighbours on the trail must differ, so the two digits alternate along it. An odd cell \
        and an even cell hold one digit each. A cell that shares a row, column or box with both \
        can have neither.",
    near_miss: "Two odd cells hold the same digit, and rule nothing out. A third candidate \
        anywhere on the trail breaks it.",
};

pub(super) const UNIQUE_RECTANGLE: Lesson = Lesson {
    noun: "a unique rectangle",
    gist: "four cells at the corners of a rectangle in two boxes have the same two candidates, \
        and must not end up with only those",
    scan: "Find two cells that have just the same two candidates, usually side by side in a row \
        or a column. Look across from them for two more that complete a rectangle in two boxes. \
        Then see what else those corners can be.",
    body: "This relies on the puzzle having one solution. If the four corners held only those two \
        digits, you could swap the digits round. Each row, column and box would still have one of \
        each, so that would be a second solution. So some corner holds another digit, and any \
        candidate that would prevent that can go.",
    near_miss: "A rectangle in four boxes proves nothing, since a swap would change each box. And \
        each further candidate in a corner is one more way out.",
};

pub(super) const BUG: Lesson = Lesson {
    noun: "a BUG",
    gist: "every empty cell has just two candidates, but for one cell that has three",
    scan: "Look for it near the end, when nearly every cell is down to two candidates. In the one \
        cell with three, count each candidate's places in its row. One of them has three.",
    body: "This relies on the puzzle having one solution. Without that candidate, every cell \
        would have two candidates, and every missing digit two places in each row, column and \
        box. Any solution could then be turned into a second, by giving each cell its other \
        digit. So that candidate is right. BUG is short for bivalue universal grave.",
    near_miss: "If two cells have three candidates, each has a spare one. At least one of those two \
        is right, but you cannot tell which. So neither can be written in.",
};

pub(super) const AVOIDABLE_RECTANGLE: Lesson = Lesson {
    noun: "an avoidable rectangle",
    gist: "digits that you wrote in have nearly made a rectangle of two digits that could be \
        swapped",
    scan: "Look among your own entries for two digits that stand at three corners of a rectangle \
        in two boxes, or at two corners side by side. None of the corners may be a given.",
    body: "This relies on the puzzle having one solution. If the four corners ended up with only \
        those two digits, you could swap them and have a second solution, for no given would \
        move. So a corner that is still empty holds something else.",
    near_miss: "If any corner is a given it proves nothing, since a given cannot be swapped. Nor \
        is a corner settled while it is empty and has other candidates.",
};

pub(super) const SIMPLE_COLOURING: Lesson = Lesson {
    noun: "a colouring",
    gist: "the places for a digit are joined by rows, columns and boxes that have only two each",
    scan: "Mark every place for one digit. Find a row, column or box with just two, and give them \
        different colours. Wherever a coloured cell is one of just two places again, give the \
        other the opposite colour.",
    body: "Of two such places exactly one has the digit. So the digit fills every cell of one \
        colour, and none of the other. A cell that shares a row, column or box with a cell of \
        each colour loses it. So does a whole colour, if two of its cells share one.",
    near_miss: "The colours must not be carried through a row, column or box with three places, \
        since both coloured cells there could be wrong.",
};

pub(super) const HIDDEN_RECTANGLE: Lesson = Lesson {
    noun: "a hidden rectangle",
    gist: "in a rectangle in two boxes, one corner has only two candidates, and one of those \
        digits is held to the rectangle in the opposite corner's row and column",
    scan: "Start from a cell with two candidates, say 1 and 2. Find three more cells with both \
        that make a rectangle with it in two boxes. In the row and the column of the opposite \
        corner, see whether 1 fits only in the rectangle.",
    body: "This relies on the puzzle having one solution. If the opposite corner were 2, its row \
        and its column would put 1 in the two corners beside it, and the first corner would be 2. \
        The four could then be swapped to give a second solution. So the opposite corner is not \
        2.",
    near_miss: "It fails if the digit has a place outside the rectangle in that row or that \
        column, or if the first corner has a third candidate.",
};

pub(super) const JELLYFISH: Lesson = Lesson {
    noun: "a jellyfish",
    gist: "in four rows, all the places for a digit lie in the same four columns, or the same \
        with rows and columns swapped",
    scan: "Take a digit that is on the board only once or twice, and mark its places. Look for \
        four rows that reach only four columns between them. A row need not reach all four. Then \
        try the columns.",
    body: "Each of the four rows needs the digit, and each in a different column. That uses up \
        the digit in all four columns, so their other cells lose it.",
    near_miss: "One place in a fifth column spoils it, since the rows could then leave a column \
        free.",
};

pub(super) const FINNED_SWORDFISH: Lesson = Lesson {
    noun: "a finned swordfish",
    gist: "three rows have a digit only in the same three columns, but for extra places, the \
        fins, in one box, or the same with rows and columns swapped",
    scan: "Mark every place for one digit, and look for a swordfish that fails only because one \
        of its three lines has extra places, all in a single box. Then look in that box, along \
        the lines that the fish would clear.",
    body: "If a fin has the digit, the rest of its box does not. If no fin has it, the swordfish \
        holds. So a cell loses the digit if it lies in the fins' box and the swordfish would also \
        take it.",
    near_miss: "An extra place in another box spoils it, since the digit could be there.",
};

pub(super) const FINNED_JELLYFISH: Lesson = Lesson {
    noun: "a finned jellyfish",
    gist: "four rows have a digit only in the same four columns, but for extra places, the fins, \
        in one box, or the same with rows and columns swapped",
    scan: "Mark every place for one digit, and look for a jellyfish that fails only because one \
        of its four lines has extra places, all in a single box. Then look in that box, along the \
        lines that the fish would clear.",
    body: "If a fin has the digit, the rest of its box does not. If no fin has it, the jellyfish \
        holds. So a cell loses the digit if it lies in the fins' box and the jellyfish would also \
        take it.",
    near_miss: "An extra place in another box spoils it, since the digit could be there.",
};
