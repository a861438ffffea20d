"""The names that linking gives out.

CircuitPython keeps each new name in the heap for good, in tables that double. One that its own
modules have is in flash already, and costs nothing. So these are borrowed first, whatever they
mean. A build that lacks one only spends a few bytes.
"""

import keyword
import sys
from collections.abc import Container, Iterator
from itertools import chain, count, product
from string import ascii_lowercase

LOAD, STRINGS = "load", "loads"  # the same in every file, and given to nothing else
# These come first: a compiled file gives them by number, and the board need not search for them.
_NUMBERED = """
    dir map pow abs eval exec hash iter main repr locals globals callable bytecode classmethod
    staticmethod issubclass find rfind rindex rsplit lower isalpha islower isspace isupper readline
    readinto EOFError KeyError NameError TypeError IndexError SystemExit LookupError SyntaxError
    OverflowError GeneratorExit BaseException AssertionError ArithmeticError ZeroDivisionError
    AttributeError IndentationError KeyboardInterrupt NotImplementedError RuntimeError NoneType
    Ellipsis
"""
_BUILT_IN = """
    cos sin tan exp log pi bin hex oct acos asin atan ceil fabs fmod modf sqrt help seed imag real
    atan2 floor frexp isinf isnan ldexp trunc input union chdir mkdir rmdir uname argv path exit
    pack dump choice filter center getcwd rename unlink stdin stdout stderr mktime unpack degrees
    radians compile complex listdir statvfs randint uniform maxsize version property copysign
    isfinite calcsize platform issubset localtime byteorder frozenset monotonic pack_into isdisjoint
    issuperset difference splitlines EIO EPERM EBADF ENOENT EAGAIN ENOMEM EACCES EEXIST ENODEV
    EISDIR EINVAL ENOSPC ENOBUFS EALREADY ENOTCONN ETIMEDOUT ECONNRESET EADDRINUSE EOPNOTSUPP
    EINPROGRESS ECONNABORTED ECONNREFUSED UnicodeError baudrate polarity phase bits deinit unlock
    configure scan pull direction drive_mode palette hidden scale rotation flip_x flip_y blit fill
    dirty refresh tile_width tile_height pixel_shader transpose_xy sample_rate channel_count pause
    resume paused loop parity stop receiver_buffer_size tell flush in_waiting temperature voltage
    uid datetime calibration tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst
    hexlify unhexlify deque popleft appendleft namedtuple OrderedDict StringIO BytesIO getvalue
    match search groups
"""
_IN_FLASH = (_NUMBERED + _BUILT_IN).split() + [f"GPIO{number}" for number in range(30)]


def letters(taken: Container[str] = (), prefix: str = "") -> Iterator[str]:
    """`a` to `z`, `aa` and on."""
    for each in chain.from_iterable(product(ascii_lowercase, repeat=size) for size in count(1)):
        name = prefix + "".join(each)
        if name not in taken and not keyword.iskeyword(name):
            yield name


def cheap_names(taken: Container[str]) -> Iterator[str]:
    return chain((name for name in _IN_FLASH if name not in taken), letters(taken))


def file_names() -> Iterator[str]:
    """Short enough to take one place in a folder of the drive, and no module of the board's."""
    names = cheap_names(sys.stdlib_module_names)
    return (name for name in names if len(name) <= 8 and name.islower())
