//! The Raspberry Pi Pico or Pico 2: its clocks, and the serial port on its USB socket.

use core::{cell::RefCell, convert::Infallible};

use cortex_m::peripheral::NVIC;
use cortex_m_rt::exception;
use critical_section::Mutex;
use embedded_hal::digital::OutputPin;
use embedded_io::{ErrorType, Write};
use usb_device::{bus::UsbBusAllocator, prelude::*};
use usbd_serial::{SerialPort, USB_CLASS_CDC};
use wordhoard_core::console::Input;

use crate::{
    Board, clock, keys,
    rp_hal::{
        Sio, Watchdog,
        clocks::init_clocks_and_plls,
        gpio::{FunctionNull, FunctionSioOutput, Pin, Pins, PullDown, bank0::Gpio25},
        pac::{self, Interrupt, interrupt},
        usb::UsbBus,
    },
};

const IS_RP2040: bool = cfg!(feature = "rp2040");
/// Two large blocks for words and the search, and a tail for the goblin's list of guesses.
pub const POOL_SLOTS: usize = 32768 + 8192 + 128;
/// By the RP2040's erratum E15, a packet of over 50 bytes to a Raspberry Pi 4 can hang the USB controller.
/// No packet is longer than the buffer that it comes from.
const LONGEST_PACKET: usize = 48;
const CRYSTAL_HZ: u32 = 12_000_000;
/// Raspberry Pi's pair for each chip as a standard serial port.
const USB_IDS: UsbVidPid = UsbVidPid(0x2e8a, if IS_RP2040 { 0x000a } else { 0x0009 });
/// A terminal opens the port first, and only then turns off its echo and clears its input.
const SETTLING_MS: u32 = 150;

/// The boot ROM runs this first, to set up the flash chip.
#[cfg(feature = "rp2040")]
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// The boot ROM runs only an image that says this of itself.
#[cfg(feature = "pico2")]
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: rp235x_hal::block::ImageDef = rp235x_hal::block::ImageDef::secure_exe();

static PORT: Mutex<RefCell<Option<Port>>> = Mutex::new(RefCell::new(None));

struct Port {
    device: UsbDevice<'static, UsbBus>,
    serial: SerialPort<'static, UsbBus, [u8; 128], [u8; LONGEST_PACKET]>,
    terminal: Terminal,
}

#[derive(PartialEq)]
enum Terminal {
    Absent,
    /// It has not been greeted yet.
    New,
    Listening,
}

/// The board, which writes to its USB port.
pub struct Pico {
    led: Pin<Gpio25, FunctionSioOutput, PullDown>,
}

/// What [`start`] leaves for a program's own use.
#[expect(missing_docs, reason = "they are the chip's own names")]
pub struct Spare {
    pub pins: Pins,
    pub resets: pac::RESETS,
    pub pwm: pac::PWM,
    pub spi1: pac::SPI1,
    #[cfg(feature = "rp2040")]
    pub timer: pac::TIMER,
}

/// Starts the clocks and the USB port. Call it once.
pub fn start() -> Spare {
    let chip = defmt::unwrap!(pac::Peripherals::take());
    let (mut resets, watchdog) = (chip.RESETS, &mut Watchdog::new(chip.WATCHDOG));
    let (xosc, pll_sys, pll_usb) = (chip.XOSC, chip.PLL_SYS, chip.PLL_USB);
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        xosc,
        chip.CLOCKS,
        pll_sys,
        pll_usb,
        &mut resets,
        watchdog,
    );
    let usb_clock = defmt::unwrap!(clocks.ok()).usb_clock;
    clock::start_systick::<Pico>(defmt::unwrap!(cortex_m::Peripherals::take()).SYST);

    let gpio = Sio::new(chip.SIO).gpio_bank0;
    let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, gpio, &mut resets);

    // The HAL's fix for the RP2040's erratum E5 reads the chip's revision, from a block that starts in reset.
    resets.reset().modify(|_, held| held.sysinfo().clear_bit());
    while resets.reset_done().read().sysinfo().bit_is_clear() {}
    let (registers, memory) = cfg_select! {
        feature = "rp2040" => (chip.USBCTRL_REGS, chip.USBCTRL_DPRAM),
        _ => (chip.USB, chip.USB_DPRAM),
    };
    let bus = UsbBus::new(registers, memory, usb_clock, true, &mut resets);
    let bus = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus));
    let port = Port::new(defmt::unwrap!(bus));
    critical_section::with(|section| PORT.replace(section, Some(port)));
    // The computer starts asking at once, and `usb-device` must be polled within 10 ms, which is
    // less than a tick. The main loop may be a calibration away.
    // SAFETY: no critical section here relies on this interrupt being masked.
    unsafe { NVIC::unmask(Pico::KEYS) };

    Spare {
        pins,
        resets,
        pwm: chip.PWM,
        spi1: chip.SPI1,
        #[cfg(feature = "rp2040")]
        timer: chip.TIMER,
    }
}

impl Pico {
    /// Takes the pin of the board's LED.
    pub fn new(led: Pin<Gpio25, FunctionNull, PullDown>) -> Self {
        let led = led.into_push_pull_output();
        Self { led }
    }
}

impl Port {
    fn new(bus: &'static UsbBusAllocator<UsbBus>) -> Self {
        let serial = SerialPort::new_with_store(bus, [0; _], [0; _]);
        let names = StringDescriptors::default().product("Wordhoard");
        let device = UsbDeviceBuilder::new(bus, USB_IDS)
            .device_class(USB_CLASS_CDC)
            .strings(&[names])
            .and_then(|device| device.max_packet_size_0(64));
        Self {
            device: defmt::unwrap!(device.ok()).build(),
            serial,
            terminal: Terminal::Absent,
        }
    }

    /// Answers the computer, and lends the port to `act`.
    fn poll<T>(act: impl FnOnce(&mut Self) -> T) -> Option<T> {
        critical_section::with(|section| {
            let mut port = PORT.borrow_ref_mut(section);
            let port = port.as_mut()?;
            let had_dtr = port.serial.dtr();
            port.device.poll(&mut [&mut port.serial]);
            match (had_dtr, port.serial.dtr()) {
                (false, true) => port.terminal = Terminal::New,
                (true, false) => port.terminal = Terminal::Absent,
                _ => {}
            }
            Some(act(port))
        })
    }

    fn read(&mut self) -> Option<Input> {
        let mut byte = [0];
        self.serial.read(&mut byte).ok()?;
        // A terminal that never raises DTR shows itself by typing.
        if self.terminal == Terminal::Absent {
            self.terminal = Terminal::New;
        }
        Some(Input::Byte(byte[0]))
    }

    /// Repeats `attempt` until it works, or until there is nobody to wait for.
    fn persist<T>(mut attempt: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        loop {
            let is_heard = |port: &Self| port.terminal == Terminal::Listening;
            if let Some(done) = Self::poll(|port| is_heard(port).then(|| attempt(port)))?? {
                return Some(done);
            }
        }
    }
}

impl Board for Pico {
    type Interrupt = Interrupt;
    const KEYS: Interrupt = Interrupt::USBCTRL_IRQ;
    const CORE_MHZ: u32 = if IS_RP2040 { 125 } else { 150 };

    fn set_led(&mut self, is_lit: bool) {
        let Ok(()) = self.led.set_state(is_lit.into());
    }

    fn has_new_terminal(&mut self) -> bool {
        let welcome = |port: &mut Port| {
            let is_new = port.terminal == Terminal::New;
            is_new.then(|| port.terminal = Terminal::Listening)
        };
        let is_new = Port::poll(welcome).flatten().is_some();
        if is_new {
            clock::sleep(SETTLING_MS);
        }
        is_new
    }
}

impl ErrorType for Pico {
    type Error = Infallible;
}

/// With no terminal, output is dropped.
impl Write for Pico {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        Ok(Port::persist(|port| port.serial.write(bytes).ok()).unwrap_or(bytes.len()))
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Port::persist(|port| port.serial.flush().ok());
        Ok(())
    }
}

fn serve_usb() {
    Port::poll(|port| keys::receive::<Pico>(|| port.read()));
}

#[interrupt]
fn USBCTRL_IRQ() {
    serve_usb();
}

#[exception]
fn SysTick() {
    clock::tick();
    // The computer needs answers even while a full queue of keys keeps USB's interrupt masked.
    serve_usb();
}
