#!/usr/bin/env python3
"""Usage: packaging/check_qemu.py GNU-TRIPLET BINARY

Runs a cross-built server under qemu-user, and uses each of its workers: two players register and
play, one meets the computer, and a password still works after a restart.
"""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from player import PATIENCE_SECONDS, Player, play, start_game

# The server starts its workers from its own binary, which the kernel cannot run unless qemu is
# registered with it. This library has them started through qemu, on any machine.
SPAWN_THROUGH_QEMU: str = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <spawn.h>
int posix_spawnp(pid_t *pid, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
    char *words[32] = {COMMAND};
    int count = 0;
    while (words[count]) count++;
    for (argv++; *argv && count < 31; argv++) words[count++] = *argv;
    __typeof__(posix_spawnp) *real = dlsym(RTLD_NEXT, "posix_spawnp");
    char *no_preload[] = {0};
    return real(pid, words[0], actions, attributes, words, no_preload);
}
"""


def emulated(triplet: str, binary: Path, folder: Path) -> list[str]:
    """The command that runs `binary`."""
    library = folder / "spawn.so"
    qemu = f"qemu-{triplet.split('-')[0]}"
    command = [qemu, "-L", f"/usr/{triplet}", "-E", f"LD_PRELOAD={library}", str(binary)]
    words = ",".join(f'"{word}"' for word in command)
    build = [f"{triplet}-gcc", "-shared", "-fPIC", f"-DCOMMAND={words}", "-xc", "-", "-o"]
    subprocess.run([*build, library], input=SPAWN_THROUGH_QEMU, text=True, check=True)
    return command


@contextlib.contextmanager
def serving(parlor: list[str], data: Path) -> Iterator[int]:
    """Gives the Connect Four port."""
    flags = ["--bind=127.0.0.1", "--port=0", "--ttt-port=off", "--dice-port=off", "--web-port=off"]
    server = subprocess.Popen([*parlor, *flags, "--data", data], stdout=subprocess.PIPE, text=True)
    try:
        assert server.stdout
        listening = server.stdout.readline() or sys.exit("the server did not start")
        yield int(listening.rsplit(":", 1)[1])
        server.terminate()
        if server.wait(PATIENCE_SECONDS) != 0:
            sys.exit(f"the server ended with status {server.returncode}")
    finally:
        server.kill()


def register_and_play(port: int) -> None:
    ann, bob = Player(port), Player(port)
    for player, name in (ann, "Ann"), (bob, "민수"):
        player.register(name)
    start_game(ann, bob, "민수")
    play(ann, bob, "7171717")
    ann.hear("You win")
    ann.hear("Saved as game 1")
    ann.say("play computer 3 second", "Make your move")
    ann.say("resign", "Saved as game")


def log_in(port: int) -> None:
    ann = Player(port)
    ann.log_in("Ann")
    ann.say("top", "1662")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parlor = emulated(sys.argv[1], Path(sys.argv[2]).resolve(), folder)
        for visit in register_and_play, log_in:
            with serving(parlor, folder / "data") as port:
                visit(port)
    print(f"{sys.argv[1]}: registered, played, and logged in after a restart")


if __name__ == "__main__":
    main()
