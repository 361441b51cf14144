//! `parlor admin --help`.

pub const HELP: &str = "\
Inspect and manage a Parlor server on this machine.

Usage: parlor admin [--data DIR] COMMAND

The server:
  status                how the server is doing, and who is banned
  setup                 print the link that makes the first organizer
  certificate           print the certificate of HTTPS, in PEM
  settings              show the settings
  set SETTING VALUE     change one, at once and for good; the default first:
                          guests on|off      registration on|off
                          chat all|games|phrases|off
                          talk-log off|DURATION      language en|de|ko
  reload                switch to the binary now on disk, keeping every player
  stop [--after-games]  stop now, or let no game begin and stop after the last
  backup FILE           copy all that is stored, also while serving
  backups               list the automatic backups, newest first
  restore FILE          bring a backup back; stop the server first

Players:
  players               who is connected, and from where
  games                 the games under way
  announce TEXT         show a notice to every player
  kick NAME             disconnect a player
  ban NAME|ADDRESS[/BITS] [--for DURATION]
                        disconnect and shut out, across restarts too
  unban NAME|ADDRESS[/BITS]
  mute NAME DURATION    keep a player from talking
  unmute NAME
  bans                  who is banned or muted, and for how long
  reports               what players have reported
  close-report N|all    delete a report that has been dealt with
  talk [NAME] [--since DATE]
                        the talk log, if it is on

Accounts:
  accounts import FILE [--group GROUP] [--encoding LABEL]
                        make an account for each name of a class list, and
                        print their passwords as CSV; FILE is text, CSV,
                        .xlsx, .xls or .ods
      [--cards]         also print the secret of each login card's QR code
      [--dry-run [--rows]]
                        make nothing; print the names and groups, or every row
      [--name-column HEADING]... [--group-column HEADING] [--sheet NAME]
                        what to read; a column's number does for its HEADING
      [--skip-row N,...] [--keep-row N,...]
                        leave rows out, or take them as pupils
  accounts add NAME [--group GROUP]
  accounts list [--group GROUP]
  accounts move NAME --group GROUP
  accounts rename OLD NEW
  accounts delete NAME|--group GROUP [--forget]
                        --forget takes the names out of stored games too
  groups                the groups, and how many are in each
  group organizers GROUP
                        the organizers, and which of them the group belongs to
  group share|unshare GROUP ORGANIZER
                        add or remove one; share --only removes all others
  reset-password NAME   give an account a random password, and print it
  role NAME organizer|player
                        let an account give orders on the web page, or not

A class:
  notice GROUP [TEXT]   show or set what its pupils read on entering; '' is none
  progress --group GROUP [--since DATE]
                        each pupil's games, rating, mistakes and puzzles
  question ask GROUP [MOVES] [--game GAME]
  question ask GROUP --puzzle N | --replay GAME_NUMBER --played N
                        let its pupils vote for the next move
  question show|reveal|close GROUP
  question play GROUP MOVES
                        ask again, after these moves

Homework:
  homework set GROUP NAME --theme THEME --count N [--due DATE]
                        N is 1 to 50; a THEME is four, block, under,
                        open-three, fork, stack, zugzwang or attack
  homework list GROUP
  homework results|delete GROUP NAME

Results:
  export standings|games [--group GROUP] [--game GAME] [--since DATE]
                        print them as CSV

Tournaments:
  tournament create NAME --format round-robin|swiss|knockout|arena
      [--game GAME] [--clock 3+2 | --move-time 500ms] [--casual]
      [--rounds N] [--length 30m] [--games N] [--openings DISCS]
      [--pause 30s] [--no-show 1m] [--group GROUP]... [--league]
      [--starts-in 5m] [--start-with N]
  tournament edit NAME [OPTIONS] [--unset OPTION]...
                        --unset casual takes --casual back, and so on;
                        after the start, only --rounds, --pause and --no-show
  tournament add|remove NAME PLAYER...
                        a PLAYER can be computer:1 to computer:5
  tournament start NAME [--wait]
                        --wait shows the progress, and then the standings
  tournament pause|resume|stop|delete NAME
  tournament adjourn NAME
                        stop its games with their clocks, until resume
  tournament forfeit NAME PLAYER
                        stop waiting for that player, who is a no-show
  tournament result NAME ROUND PLAYER win|draw|loss
                        correct that player's result
  tournament standings|games NAME
  tournament list

Options:
  --json, --csv   print a list for a program, or for a spreadsheet
  --separator ';' CSV for a German spreadsheet
  --data DIR      the server's data folder [under sudo, the packaged service's;
                  else the one that 'parlor' uses for you]
  -h, --help      print this help

A DURATION is 500ms, 10s, 5m, 2h or 7d. A DATE is 2026-12-24 or today.
The exit status is 1 if a command fails or a value is wrong, and 2 if a word
or a flag is missing or unknown.
";
