"""For a file that may have both the function and a part that reads the input.

Each trial runs the file in a process of its own, with one round as its input. So the program still starts as if the
file had never been loaded, and the trials add little to its time.
"""
from __future__ import annotations

import atexit
import os
import select
import sys
from collections.abc import Callable, Sequence

from spoj_calls import Fault, Printed, find_function, rounds_in, say

RANKS = "A23456789TJQK"
VALUES = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5, 5, 5)))
DECK = [rank + suit for suit in "cdsh" for rank in RANKS]
SECRETS = [str(n) for n in range(1, 11)]
# No solution ends with this status by chance, as one might with 0.
FUNCTION_IS_RIGHT = 77


def wait_for_threads() -> None:
    if "threading" in sys.modules:
        import threading
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()


def run_trial(trial: Callable[[], int]) -> tuple[int, bool]:
    """Returns the trial's exit status, and whether it read from stdin."""
    one_round = os.memfd_create("input")
    os.pwrite(one_round, f"1\n{' '.join(DECK)}\n".encode(), 0)
    leave = os._exit
    child = os.fork()
    if child == 0:
        status = 1
        try:
            os.dup2(one_round, 0)
            status = trial()
        except Exception as fault:
            sys.excepthook(type(fault), fault, fault.__traceback__)
            atexit._run_exitfuncs()
        finally:
            leave(status)
    ending = os.waitpid(child, 0)[1]
    status = os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else 128 + os.WTERMSIG(ending)
    return status, os.lseek(one_round, 0, os.SEEK_CUR) > 0


def is_program(run: Callable[[str], None]) -> bool:
    """Whether the file has a part that reads the input, or crashes before that can be seen."""
    def trial(name: str) -> int:
        os.dup2(output, 1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        try:
            run(name)
        except SystemExit:
            pass
        wait_for_threads()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        return 0

    printed, output = os.pipe2(os.O_NONBLOCK)
    status, has_read = run_trial(lambda: trial("__main__"))
    if status != 0 or not has_read:
        return status != 0
    # A template for fast input takes all of it when the file is imported, and prints nothing.
    is_template = not select.select([printed], [], [], 0)[0] and run_trial(lambda: trial("submission"))[1]
    return not is_template


def walk(n: int, cards: list[str]) -> str:
    found = []
    while n <= len(cards):
        found.append(cards[n - 1])
        n += VALUES[cards[n - 1][0]]
    return " ".join(found)


def rounds_to_try() -> list[str]:
    """The input's words, which are left for the program to read. Typed or pasted input gives way to a sorted deck."""
    try:
        words = os.pread(0, os.fstat(0).st_size, 0).decode(errors="replace").split()
    except OSError:
        words = []
    cards = words[:]
    del cards[::53]
    if words and len(words) % 53 == 0 and set(words[::53]) <= set(SECRETS) and set(cards) <= set(DECK):
        return words
    return [word for n in SECRETS for word in (n, *DECK)]


def import_as_far_as_it_goes(run: Callable[[str], None]) -> Exception | None:
    """Returns the exception that ended the import, if any. The part that reads is judged later, as a program."""
    leave = os._exit
    setattr(os, "_exit", sys.exit)
    try:
        run("submission")
    except SystemExit:
        pass
    except Exception as crash:
        return crash
    finally:
        wait_for_threads()
        setattr(os, "_exit", leave)
    return None


def exit_unless_function_is_right(run: Callable[[str], None], names: Sequence[str], is_defined: bool) -> None:
    """Only the program's output can be compared with the answer, so the function's is checked here. If it is wrong,
    it is printed up to the round at fault. `is_defined` says that the main file has a `def` for the function."""
    def trial() -> int:
        printed = Printed()
        crash = import_as_far_as_it_goes(run)
        caller = find_function(names, printed)
        if caller is None:
            if not is_defined:
                return FUNCTION_IS_RIGHT
            if crash is not None:
                raise crash
            say("importing the file, as SPOJ does, does not get to the function's definition")
            return 0
        lines = []
        try:
            for index, (n, cards) in enumerate(rounds_in(words)):
                lines.append(caller.answer(index, n, cards))
                if lines[-1] != walk(n, cards):
                    raise Fault("returns the wrong cards")
        except Fault as fault:
            say(f"{caller.name} {fault}\n(SPOJ calls the function, whatever else the file does)")
            print(*lines, sep="\n", file=printed.answers, flush=True)
            return 0
        return FUNCTION_IS_RIGHT

    words = rounds_to_try()
    status, _ = run_trial(trial)
    if status != FUNCTION_IS_RIGHT:
        sys.exit(status)
