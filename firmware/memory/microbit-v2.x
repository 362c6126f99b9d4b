/* nRF52833. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  STACK : ORIGIN = 0x20000000, LENGTH = 16K
  RAM   : ORIGIN = 0x20000000 + 16K, LENGTH = 112K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
