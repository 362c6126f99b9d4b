//! Writes bits, most significant first.

#[derive(Default)]
pub(super) struct Bits {
    pub(super) bytes: Vec<u8>,
    /// The bits still free in the last byte.
    spare: u32,
}

impl Bits {
    /// Appends the low `width` bits of `value`.
    pub(super) fn push(&mut self, value: u64, mut width: u32) {
        while width > 0 {
            if self.spare == 0 {
                self.bytes.push(0);
                self.spare = u8::BITS;
            }
            let taken = width.min(self.spare);
            (width, self.spare) = (width - taken, self.spare - taken);
            let last = self.bytes.len() - 1;
            self.bytes[last] |= ((value >> width & ((1 << taken) - 1)) << self.spare) as u8;
        }
    }

    /// Moves on to the next whole byte, and returns its address.
    pub(super) fn align(&mut self) -> usize {
        self.spare = 0;
        self.bytes.len()
    }
}
