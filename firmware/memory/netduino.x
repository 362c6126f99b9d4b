/* STM32F405RG. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  FLASH : ORIGIN = 0x08000000, LENGTH = 1024K
  STACK : ORIGIN = 0x20000000, LENGTH = 32K
  RAM   : ORIGIN = 0x20000000 + 32K, LENGTH = 96K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
