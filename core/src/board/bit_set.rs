//! One definition for the sets that fit a machine word.

/// Defines `$set`, a `Copy` set of `$item`s that iterates in rising order.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $item:ty, $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// The empty set.
            pub const NONE: Self = Self(0);
            /// The full set.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// The members, in rising order.
            #[inline]
            pub fn iter(self) -> Members {
                Members(self.0)
            }

            #[inline]
            pub(crate) const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub(crate) const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub(crate) fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The member of a set that has exactly one.
            #[inline]
            pub(crate) fn only(self) -> Option<$item> {
                self.first().filter(|_| self.0 & (self.0 - 1) == 0)
            }
        }

        /// The members of a set, in rising order.
        #[derive(Clone, Debug)]
        pub struct Members($bits);

        impl Iterator for Members {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                (self.0 != 0).then(|| {
                    let index = self.0.trailing_zeros();
                    self.0 &= self.0 - 1;
                    <$item>::from_index(index as usize)
                })
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members;

            #[inline]
            fn into_iter(self) -> Members {
                self.iter()
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::NONE, |set, part| set | part)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl<T: Into<$set>> std::ops::$op<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($result)
            }
        }

        impl<T: Into<$set>> std::ops::$assign<T> for $set {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
