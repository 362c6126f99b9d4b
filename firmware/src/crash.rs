//! A panic or a fault is logged, and then the chip resets.

use core::{
    arch::naked_asm,
    panic::PanicInfo,
    sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst},
};

use cortex_m::{asm, interrupt};
use cortex_m_rt::ExceptionFrame;

use crate::stack;

/// Time for a debugger to read the log.
const LINGER_MICROS: u32 = 100_000;
/// `asm::delay` counts turns of a loop. A Cortex-M0 takes this many cycles a turn, and others 3.
const CYCLES_A_TURN: u32 = 4;

static CORE_MHZ: AtomicU32 = AtomicU32::new(16);

pub(crate) fn set_core_speed(mhz: u32) {
    CORE_MHZ.store(mhz, SeqCst);
}

/// Leaves the message and its place unread, so that the linker drops kilobytes of them.
#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    // The first two or three are the library's own panicking functions.
    let callers: [u32; 5] = stack::callers();
    log_and_reset(&|| defmt::error!("panic, called from {=[?; 5]:#x}", callers))
}

/// Starts the stack afresh before any Rust runs, since the fault may be that it overflowed.
#[unsafe(naked)]
#[unsafe(no_mangle)]
extern "C" fn HardFault() -> ! {
    naked_asm!("mov r0, sp", "ldr r1, =_stack_start", "mov sp, r1", "bl {}", sym fault)
}

/// Any exception or interrupt that has no handler is a fault too.
#[unsafe(naked)]
#[unsafe(no_mangle)]
extern "C" fn DefaultHandler() -> ! {
    naked_asm!("bl {}", sym HardFault)
}

extern "C" fn fault(frame: *const ExceptionFrame) -> ! {
    if !stack::extent().contains(&frame.cast()) {
        log_and_reset(&|| defmt::error!("fault: stack overflow"));
    }
    // SAFETY: the processor has just pushed this frame, and it lies within the stack.
    let address = unsafe { (*frame).pc() };
    log_and_reset(&|| defmt::error!("fault at {=u32:#x}", address))
}

fn log_and_reset(log: &dyn Fn()) -> ! {
    static IS_CRASHING: AtomicBool = AtomicBool::new(false);
    interrupt::disable();
    // If the crash was in the logger, logging panics and comes back here.
    if !IS_CRASHING.load(SeqCst) {
        IS_CRASHING.store(true, SeqCst);
        log();
    }
    asm::delay(CORE_MHZ.load(SeqCst) * (LINGER_MICROS / CYCLES_A_TURN));
    cfg_select! {
        // On both, the processor's own request would leave USB and the clocks as they are.
        feature = "rp2040" => rp2040_hal::reset(),
        feature = "pico2" => {
            // An ordinary boot, in a millisecond. The HAL's `reset` has the RP2040's list of blocks.
            rp235x_hal::rom_data::reboot(0, 1, 0, 0);
            loop {
                asm::wfi();
            }
        }
        _ => cortex_m::peripheral::SCB::sys_reset(),
    }
}
