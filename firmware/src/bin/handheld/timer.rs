//! Waits that are shorter than the clock's tick.

use cortex_m::{asm, peripheral::NVIC};
use embedded_hal::delay::DelayNs;
use rp2040_hal::pac::{Interrupt, TIMER};

/// The alarm and the glass only end a sleep, and so have no handlers.
const WAKERS: [Interrupt; 2] = [Interrupt::TIMER_IRQ_0, Interrupt::IO_IRQ_BANK0];

pub(crate) struct Timer(TIMER);

impl Timer {
    pub(crate) fn new(timer: TIMER) -> Self {
        timer.inte().write(|enabled| enabled.alarm_0().set_bit());
        Self(timer)
    }

    /// Forgets the last alarm, and perhaps sets one for so many microseconds from now.
    pub(crate) fn set_alarm(&mut self, micros: Option<u32>) {
        self.0
            .intr()
            .write(|rung| rung.alarm_0().clear_bit_by_one());
        if let Some(micros) = micros {
            // The alarm rings only at that very microsecond, so nothing may come between.
            critical_section::with(|_| {
                let time = self.0.timerawl().read().bits().wrapping_add(micros);
                // SAFETY: any time is valid.
                self.0.alarm0().write(|alarm| unsafe { alarm.bits(time) });
            });
        }
    }

    /// Whether an alarm has yet to ring.
    pub(crate) fn is_waiting(&self) -> bool {
        self.0.armed().read().bits() != 0
    }
}

impl DelayNs for Timer {
    fn delay_ns(&mut self, nanos: u32) {
        // Long enough to set the alarm in, even from flash that is not in the cache.
        self.set_alarm(Some(nanos.div_ceil(1000).max(100)));
        while self.is_waiting() {
            critical_section::with(|_| sleep());
        }
        self.set_alarm(None);
    }
}

/// Sleeps until any interrupt, the alarm or a touch. Interrupts must be off.
pub(crate) fn sleep() {
    for waker in WAKERS {
        NVIC::unpend(waker);
        // SAFETY: it is masked again before interrupts are on.
        unsafe { NVIC::unmask(waker) };
    }
    asm::wfi();
    WAKERS.into_iter().for_each(NVIC::mask);
}
