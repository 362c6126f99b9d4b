/* RP2040 with 2 MiB of flash. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000000 + 256, LENGTH = 2048K - 256
  STACK : ORIGIN = 0x20000000, LENGTH = 32K
  RAM   : ORIGIN = 0x20000000 + 32K, LENGTH = 232K
}

SECTIONS
{
  .boot2 : { KEEP(*(.boot2)) } > BOOT2
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
