"""The package's life under a real systemd. `check-systemd` runs this in a machine of its own."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

from browser import Browser
from player import PATIENCE_SECONDS, Player, play, start_game

PORT: int = 9999
WEB_PORT: int = 8999
ADDRESS: str = "192.0.2.15"
DATA: Path = Path("/var/lib/private/parlor")


def run(command: str, fails: bool = False) -> str:
    done = subprocess.run(
        command, shell=True, check=False, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if (done.returncode != 0) != fails:
        sys.exit(f"{command!r} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


def service(name: str) -> str:
    return run(f"systemctl show --value --property {name} parlor").strip()


def member(name: str) -> Player:
    player = Player(PORT)
    player.log_in(name)
    return player


def set_up_a_blank_machine() -> None:
    card = next(path.name for path in Path("/sys/class/net").iterdir() if path.name != "lo")
    run(f"ip address add {ADDRESS}/24 dev {card} && ip link set {card} up")
    printed = run("dpkg -i new/*.deb")
    assert f"Players open http://{ADDRESS}:{WEB_PORT}/" in printed, printed
    (secret,) = re.findall(f"https://{ADDRESS}:{WEB_PORT}/#setup=(.*)", printed)
    assert secret not in run("journalctl --unit parlor")

    teacher = Browser(ADDRESS, WEB_PORT, run("parlor admin certificate"))
    assert teacher.ask(type="setup", secret=secret, name="Lee", password="pw")["organizer"]
    run("parlor admin setup", fails=True)
    refusal = Browser(ADDRESS, WEB_PORT).ask(type="hello", name="Lee")
    assert refusal["code"] == "encryption_needed"
    made = run("echo Ann | parlor admin accounts import - --group 7b --cards --json 2>/dev/null")
    (pupil,) = json.loads(made)["accounts"]
    assert Browser(ADDRESS, WEB_PORT).ask(type="hello", card=pupil["card"])["name"] == "Ann"
    run("systemctl reload parlor")
    assert teacher.ask(type="ping")["type"] == "pong"
    run(f"dpkg --purge parlor && rm -r {DATA} /var/lib/parlor")


def upgrade_in_mid_game() -> None:
    run("dpkg -i released/*.deb")
    ann, bob = Player(PORT), Player(PORT)
    ann.register("Ann")
    bob.register("Bob")
    start_game(ann, bob, "Bob")
    play(ann, bob, "71")
    server = service("MainPID")

    run("dpkg -i new/*.deb")
    assert Path(f"/proc/{server}/exe").samefile("/usr/bin/parlor")
    play(ann, bob, "71")

    assert "old version of parlor still runs" in run("dpkg -i broken/*.deb", fails=True)
    play(ann, bob, "71")
    run("dpkg -i new/*.deb")
    play(ann, bob, "7")
    ann.hear("Saved as game 1")
    ann.say("play computer 5 second", "Make your move")
    ann.say("resign", "Saved as game 2")
    assert service("MainPID") == server


def refuse_a_reload() -> None:
    """Unlike the broken package, this leaves `parlor admin` working, so its failure is the server's."""
    run("cp /usr/bin/parlor /root/parlor && cp --remove-destination /bin/false /usr/bin/parlor")
    assert "reload failed" in run("/root/parlor admin reload", fails=True)
    run("cp --remove-destination /root/parlor /usr/bin/parlor && systemctl reload parlor")


def back_up_and_restore() -> None:
    run("parlor admin backup /root/backup.db")
    Player(PORT).register("Cyd")
    run("systemctl stop parlor && parlor admin restore /root/backup.db && systemctl start parlor")
    member("Ann").say("replay 1", "7 moves")
    Player(PORT).say("Cyd", "Welcome")


def trip_the_watchdog() -> None:
    ann, bob = member("Ann"), member("Bob")
    start_game(ann, bob, "Bob")
    play(ann, bob, "7171")
    # A move is on disk within a second.
    time.sleep(3)
    run(f"kill -STOP {service('MainPID')}")
    deadline = time.monotonic() + 2 * PATIENCE_SECONDS
    while (service("NRestarts"), service("ActiveState")) != ("1", "active"):
        assert time.monotonic() < deadline, "the server was not restarted"
        time.sleep(1)
    ann, bob = member("Ann"), member("Bob")
    play(ann, bob, "717")
    ann.hear("You win")
    ann.hear("Saved as game")


def move_the_data() -> None:
    """As docs/operating.md says."""
    run("mkdir /mnt/usb && echo '/dev/vdb /mnt/usb ext4 nofail 0 0' >>/etc/fstab")
    run(f"mount /mnt/usb && systemctl stop parlor && cp -a {DATA} /mnt/usb/")
    run(f"echo '/mnt/usb/parlor {DATA} none bind,nofail 0 0' >>/etc/fstab")
    run("systemctl daemon-reload && systemctl start parlor")
    assert (DATA / "parlor.db").samefile("/mnt/usb/parlor/parlor.db")
    member("Ann").say("replay 1", "7 moves")
    Player(PORT).register("Dee")


def purge() -> None:
    assert "are kept in" in run("dpkg --purge parlor")
    run("pgrep --exact parlor", fails=True)
    assert run("find /etc /usr -name '*parlor*'") == ""
    assert (DATA / "parlor.db").exists()


def main() -> None:
    steps = [upgrade_in_mid_game, refuse_a_reload, back_up_and_restore, trip_the_watchdog]
    try:
        for step in [set_up_a_blank_machine, *steps, move_the_data, purge]:
            print(step.__name__.replace("_", " "))
            step()
    except BaseException:
        print(run("journalctl --unit parlor --no-pager"))
        raise
    print("All steps have passed.")


if __name__ == "__main__":
    main()
