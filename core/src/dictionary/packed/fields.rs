//! Reads a pack's fields in turn.

/// The bytes that have not been read yet.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn take(&mut self, len: u32) -> Option<&'a [u8]> {
        self.0.split_off(..len as usize)
    }

    pub(super) fn array<const LEN: usize>(&mut self) -> Option<&'a [u8; LEN]> {
        self.take(LEN as u32)?.first_chunk()
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        self.array().copied().map(u32::from_le_bytes)
    }
}
