"""Runs one script many times, each time in a fresh fork of this interpreter, which never runs the script itself.

It is started as `python -c THIS SCRIPT`, with the launcher's socket as its stdout; see server_protocol.h. It forks before
the next order comes, so that a spare core can do that work. Where it cannot serve, it ends, and the harness goes back
to ordinary runs.
"""
# flake8: noqa: E402
import sys

# No file of a program can take the place of these in an ordinary run either.
UNSHADOWED = frozenset(sys.modules).union(sys.builtin_module_names)

import _socket
import _thread
import atexit
import builtins
import ctypes
import gc
import io
import os
import struct
import types

# Importing these starts no thread and keeps nothing of a run's streams, arguments or time. Of them only `random` has
# state, and it seeds itself anew after a fork.
PRELOADABLE = frozenset(
    "__future__ abc array bisect cmath collections contextlib copy dataclasses datetime decimal enum fractions "
    "functools graphlib heapq itertools json math numbers operator pathlib queue random re statistics string threading "
    "typing".split()
)
LARGEST_ORDER = 1 << 17
LANDLOCK_RESTRICT_SELF = 446
PR_SET_PDEATHSIG = 1
SIGKILL = 9

libc = ctypes.CDLL(None)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def preload(folder: str) -> bool:
    """Imports what the scripts in `folder` will. False if one of them has the name of a module that is loaded now."""
    names = os.listdir(folder)
    for name in names:
        for line in read(os.path.join(folder, name)).splitlines() if name.endswith((".py", ".py3")) else []:
            words = line.decode("latin-1").replace(",", " ").replace(";", " ").split()
            if line.startswith((b"import ", b"from ")):
                for module in sorted(PRELOADABLE.intersection(words)):
                    __import__(module)
    return (sys.modules.keys() - UNSHADOWED).isdisjoint(name.partition(".")[0] for name in names)


def fork_again_and_again(channel: _socket.socket) -> None:
    """Returns in each fork. Its parent stays here, and tells the launcher how it ended."""
    while True:
        child = os.fork()
        if child == 0:
            libc.prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
            return
        _, status, used = os.wait4(child, 0)
        channel.send(struct.pack("qqq", status, int((used.ru_utime + used.ru_stime) * 1e6), used.ru_maxrss))


def take_order(channel: _socket.socket) -> None:
    """Does for this process what spawn.cpp does for an ordinary one. The limits are inherited."""
    order, rights, _, _ = channel.recvmsg(LARGEST_ORDER, _socket.CMSG_SPACE(16))
    channel.detach()
    descriptors = memoryview(rights[0][2]).cast("i")
    folder, *sys.argv = os.fsdecode(order).split("\0")[:-1]
    os.setpgid(0, 0)
    os.chdir(folder)
    if len(descriptors) > 3 and libc.syscall(LANDLOCK_RESTRICT_SELF, descriptors[3], 0) != 0:
        raise OSError("Landlock refused the ruleset")
    for stream in range(3):
        os.dup2(descriptors[stream], stream)
    for descriptor in descriptors:
        os.close(descriptor)


def run(code: types.CodeType, module: types.ModuleType) -> object:
    """Returns what is to be given to sys.exit()."""
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        return request.code
    except BaseException as fault:
        own_frames = fault.__traceback__.tb_next if fault.__traceback__ else None
        sys.excepthook(type(fault), fault.with_traceback(own_frames), own_frames)
        return 1
    return None


def has_work_for_shutdown() -> bool:
    """Whether anything but the standard streams could still print or wait: a thread or a finalizer."""
    if _thread._count() or sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    made = gc.get_objects()  # By the script alone, since all that was there before is frozen.
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")} - {io.BytesIO, io.StringIO}
    return bool(kinds) and any(
        type(thing).__module__ != "_io" or (not thing.closed and thing.writable())
        for thing in made
        if type(thing) in kinds
    )


def exit_at_once_if_possible(status: object) -> None:
    """The interpreter's own shutdown writes to nearly every page, which takes a fork longer than a short script."""
    try:
        if (status is not None and type(status) is not int) or _thread._count():
            return
        atexit._run_exitfuncs()  # An installed package may have registered one for every run.
        if has_work_for_shutdown():
            return
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        return
    libc.exit(status & 0xFF if isinstance(status, int) else 0)


def main() -> object:
    script = sys.argv[1]
    folder = os.path.dirname(os.path.realpath(script))
    has_own_folder = sys.path[0] == ""  # Unless -I or -P is among the flags.
    if has_own_folder:
        del sys.path[0]
    if not hasattr(os, "register_at_fork") or not preload(folder):
        return 1
    if has_own_folder:
        sys.path.insert(0, folder)
    source = read(script)
    code = compile(source, script, "exec", dont_inherit=True)
    module = types.ModuleType("__main__")
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", script)
    module.__dict__.update(
        __annotations__={}, __builtins__=builtins, __cached__=None, __file__=script, __loader__=loader
    )
    own_module, sys.modules["__main__"] = sys.modules["__main__"], module

    # Whatever the interpreter's start-up printed must reach the launcher now, which then knows that forks would not.
    sys.stdout.flush()
    channel = _socket.socket(fileno=1)
    may_exit_at_once = sys.implementation.name == "cpython" and b"freeze" not in source
    if may_exit_at_once:
        gc.freeze()
    fork_again_and_again(channel)
    take_order(channel)
    status = run(code, module)
    if may_exit_at_once:
        exit_at_once_if_possible(status)
        gc.unfreeze()  # Or the script's globals would never be finalized.
    del own_module
    return status


sys.exit(main())  # type: ignore[arg-type]
