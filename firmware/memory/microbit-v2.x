/* nRF52833. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 480K
  HISTORY : ORIGIN = 480K, LENGTH = 32K
  STACK : ORIGIN = 0x20000000, LENGTH = 40K
  RAM   : ORIGIN = 0x20000000 + 40K, LENGTH = 88K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
/* Later releases look for the history here. No image has a part in it, so a new one leaves it be. */
_history_start = ORIGIN(HISTORY);
_history_end = ORIGIN(HISTORY) + LENGTH(HISTORY);
