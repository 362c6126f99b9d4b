/* RP2040 with 2 MiB of flash. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000000 + 256, LENGTH = 1984K - 256
  SHELF : ORIGIN = 0x10000000 + 1984K, LENGTH = 32K
  HISTORY : ORIGIN = 0x10000000 + 2016K, LENGTH = 32K
  STACK : ORIGIN = 0x20000000, LENGTH = 48K
  RAM   : ORIGIN = 0x20000000 + 48K, LENGTH = 216K
}

SECTIONS
{
  .boot2 : { KEEP(*(.boot2)) } > BOOT2
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
/* Later releases look for the history here. No image has a part in it, so a new one leaves it be. */
_history_start = ORIGIN(HISTORY);
_history_end = ORIGIN(HISTORY) + LENGTH(HISTORY);
/* Likewise the saved matches. */
_shelf_start = ORIGIN(SHELF);
_shelf_end = ORIGIN(SHELF) + LENGTH(SHELF);
