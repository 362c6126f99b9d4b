//! A string of bits, most significant first.

#[derive(Clone, Default)]
pub(super) struct Bits {
    bytes: Vec<u8>,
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

    /// The bits, and zeros to fill the last byte.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether `other`, laid from the byte at `address`, would change none of these bits.
    pub(super) fn agrees(&self, address: usize, other: &Self) -> bool {
        let shared = other.len().min(self.len().saturating_sub(address * 8));
        let (ours, theirs) = (&self.bytes[address..], &other.bytes);
        let (whole, odd_bits) = (shared / 8, shared % 8);
        ours[..whole] == theirs[..whole]
            && (odd_bits == 0 || (ours[whole] ^ theirs[whole]) >> (8 - odd_bits) == 0)
    }

    /// Lays `other` from the byte at `address`, where it agrees.
    pub(super) fn lay(&mut self, address: usize, other: &Self) {
        if address * 8 + other.len() > self.len() {
            self.bytes.truncate(address);
            self.bytes.extend(&other.bytes);
            self.spare = other.spare;
        }
    }

    fn len(&self) -> usize {
        self.bytes.len() * 8 - self.spare as usize
    }
}
