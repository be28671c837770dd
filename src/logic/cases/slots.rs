//! Small lists of candidates, by the numbers that they have in one position.

/// Up to nine slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots {
    slots: [u16; 9],
    len: u8,
}

impl Slots {
    pub(super) const fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.slots[..self.len()].iter().map(|&slot| slot.into())
    }

    pub(super) fn push(&mut self, slot: u16) {
        self.slots[self.len()] = slot;
        self.len += 1;
    }
}

impl FromIterator<u16> for Slots {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        let mut slots = Self::default();
        members.into_iter().for_each(|slot| slots.push(slot));
        slots
    }
}
