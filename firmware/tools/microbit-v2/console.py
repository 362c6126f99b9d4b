# Runs inside Renode, in IronPython 2: boots the image, with its UART on file descriptors 3 and 4.

import threading

import clr

clr.AddReference("System.Net.Sockets")
clr.AddReference("System.Net.Primitives")

from Microsoft.Win32.SafeHandles import SafeFileHandle
from System import Array, Byte, Environment, IntPtr, UInt64
from System.IO import FileAccess, FileStream
from System.Net import Sockets

setting = Environment.GetEnvironmentVariable
board = monitor.Machine
uart, cpu = board["sysbus.uart"], board["sysbus.cpu"]
has_spoken, has_reset = threading.Event(), threading.Event()


def stream(descriptor, access):
    return FileStream(SafeFileHandle(IntPtr(descriptor), False), access, 0)


def show(byte, screen=stream(4, FileAccess.Write)):
    screen.WriteByte(byte)
    has_spoken.set()


def pass_keys():
    source, buffer, last = stream(3, FileAccess.Read), Array.CreateInstance(Byte, 4096), ""
    # Until the firmware has started the UART, it would drop them.
    has_spoken.wait()
    for count in iter(lambda: source.Read(buffer, 0, buffer.Length), 0):
        keys = list(buffer[:count])
        last = last[-1:] + "".join(map(chr, keys))
        if setting("WORDHOARD_TERMINAL") and "\x01x" in last.lower():
            Environment.Exit(0)
        board.LocalTimeSource.ExecuteInNearestSyncedState(lambda _, keys=keys: map(uart.WriteChar, keys))


def catch_reset(_):
    cpu.IsHalted = True
    has_reset.set()


def answer_probe(path):
    """Answers the tests, as tests/tests/harness/probe.rs describes."""
    socket = Sockets.Socket(Sockets.AddressFamily.Unix, Sockets.SocketType.Stream, Sockets.ProtocolType.IP)
    socket.Connect(Sockets.UnixDomainSocketEndPoint(path))
    link, request = Sockets.NetworkStream(socket), ""
    for byte in iter(lambda: link.ReadByte(), -1):
        request += chr(byte)
        if request.endswith("\n"):
            words, request = request.split(), ""
            if words[0] == "read":
                answer = board.SystemBus.ReadBytes(UInt64(int(words[1])), int(words[2]))
            else:
                answer = Array[Byte]([int(has_reset.is_set())])
            link.Write(answer, 0, answer.Length)


image, probe = setting("WORDHOARD_IMAGE"), setting("WORDHOARD_PROBE")
loader = "LoadHEX" if image.endswith(".hex") else "LoadELF"
if not monitor.Parse('sysbus %s "%s"' % (loader, image)):
    Environment.Exit(1)
cpu.VectorTableOffset = 0
uart.CharReceived += show
if probe:
    board.MachineReset += catch_reset
    threading.Thread(target=answer_probe, args=[probe]).start()
monitor.Parse("start")
pass_keys()
# The monitor has no input, and would quit.
threading.Event().wait()
