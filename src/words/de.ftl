### Parlor in German, translated from en.ftl by a language model. Its comments apply here too.
###
### The reader is "du". A game that is played is a "Partie", and a kind of game a "Spiel".


## What players may type for the English words in the id. English is always understood too.

command-start = starten
command-go = los
command-roll = würfeln, wuerfeln
command-board = brett
command-hint = tipp
command-clock = uhr
command-draw = remis, unentschieden
command-takeback = zurück, zurueck, zurücknehmen, zuruecknehmen
command-refuse-draw = kein remis
command-refuse-takeback = nicht zurück, nicht zurueck
command-abort = annullieren
command-resign = aufgeben
command-rematch = revanche
command-cancel = abbrechen
command-play = spiele, spielen
command-play-computer = spiele computer, spielen computer, spiele gegen computer, gegen computer
command-challenge = fordere, fordern, herausfordern
command-accept = annehmen
command-decline = ablehnen
command-open = öffnen, oeffnen, öffne, oeffne
command-cancel-link = abbrechen link
command-wait-for-game = warten, warte
command-invite = einladen
command-list = liste
command-show-players = spieler, wer
command-show-games = partien
command-watch = zuschauen, zusehen
command-tournaments = turniere
command-join = mitmachen
command-withdraw = aussteigen
command-pairings = paarungen
command-standings = tabelle
command-say = sag, sage, sagen
command-shout = rufe, rufen
command-tell = flüstern, fluestern, flüstere, fluestere
command-ignore = ignorieren, ignoriere
command-unignore = beachten, beachte
command-report = melden, melde
command-question = frage
command-vote = stimme, abstimmen
command-register = registrieren
command-password = passwort
command-unregister = konto löschen, konto loeschen
command-top = rangliste
command-history = verlauf
command-replay = nachspielen
command-review = analyse
command-learn = lernen, lerne
command-puzzle = rätsel, raetsel
command-homework = hausaufgaben, hausaufgabe
command-style = stil
command-screen = vollbild
command-language = sprache
command-rules = regeln
command-help = hilfe
command-exit = beenden, tschüss, tschuess

word-connectfour = viergewinnt, 4gewinnt
word-dice = würfel, wuerfel, würfelrennen, wuerfelrennen
word-casual = ungewertet
word-first = zuerst
word-second = danach
word-random = zufall
word-from = ab
word-move = zug
word-column = spalte
word-cell = feld
word-round = runde
word-level = stufe
word-page = seite
word-group = gruppe, klasse
word-game = partie
word-step = schritt
word-daily = heute
word-mine = meine, fehler
word-next = weiter
word-again = nochmal
word-homework = hausaufgaben, hausaufgabe
word-four = vier
word-block = blocken
word-under = darunter
word-open-three = dreier
word-fork = gabel
word-stack = stapel
word-attack = angriff
word-color = farbe, bunt
word-classic = klassisch
word-plain = schlicht
word-off = aus


## The games

connect_four_title = Vier gewinnt
connect_four_typed = vier gewinnt
connect_four_rules =
    Ihr werft abwechselnd einen Stein in eine der sieben Spalten, 1 bis 7 von
    links. Er fällt auf den untersten freien Platz; in eine Spalte passen sechs.
    Wer vier Steine in einer Reihe hat, waagerecht, senkrecht oder schräg,
    gewinnt. Ist das Brett vorher voll, endet die Partie unentschieden.
connect_four_place = Spalte { $number }
connect_four_your_move = Du bist dran mit { $mark }: Wähle eine Spalte von 1 bis 7.
connect_four_usage = 1 bis 7
connect_four_help = dort einen Stein einwerfen
connect_four_bad_move = Das ist keine Spalte: Wähle eine Zahl von 1 bis 7.
connect_four_occupied = Diese Spalte ist voll.

tic_tac_toe_title = Tic Tac Toe
tic_tac_toe_typed = tic tac toe
tic_tac_toe_rules =
    Ihr markiert abwechselnd ein freies Feld, erst x, dann o. Die Felder haben die
    Nummern 0 bis 8, von links nach rechts und von oben nach unten; tippe einfach
    die Nummer. Wer drei Zeichen in einer Reihe hat, waagerecht, senkrecht oder
    schräg, gewinnt. Ist das Brett vorher voll, endet die Partie unentschieden.
tic_tac_toe_place = Feld { $number }
tic_tac_toe_prompt = Dein Zug: [Feld 0..8]
tic_tac_toe_your_move = Du bist dran mit { $mark }: Wähle ein Feld von 0 bis 8.
tic_tac_toe_usage = 0 bis 8
tic_tac_toe_help = dieses Feld markieren
tic_tac_toe_bad_move = Das ist kein Feld: Wähle eine Zahl von 0 bis 8.
tic_tac_toe_occupied = Dieses Feld ist schon besetzt.

dice_title = Würfelrennen
dice_typed = würfel
dice_rules =
    Alle starten auf Feld 0 und ziehen, so weit der Würfel zeigt. Wer zuerst im
    Ziel ist, gewinnt. Ein Sprungfeld (>>) bringt dich noch einmal so weit, ein
    Rückfeld (<<) schickt dich dorthin zurück, wo du warst, und auf einer Insel
    (~~) setzt du einmal aus. Landest du auf einer anderen Figur, muss sie zurück
    auf Feld 0.
dice_prompt = Dein Zug: [würfeln oder j]
dice_your_move = Du bist dran: Tippe 'würfeln' oder 'j'.
dice_bad_move = Die Augenzahl bestimmt der Server: Würfle einfach.
dice_draw = Unentschieden. Das Rennen hat zu lange gedauert.

rules_heading = So geht { $game }:


## The lines of inherited.ftl

ask_name = Bitte gib deinen Namen ein:
inherited_name_taken = Dieser Name ist schon vergeben.
inherited_welcome =
    Willkommen bei Vier gewinnt
    Tippe 'spieler', um zu sehen, wer da ist
    Tippe 'hilfe' für alle Befehle
    Tippe 'einladen NAME', um eine Partie zu beginnen
    Tippe 'beenden', um zu gehen
    Tippe 'warten', um auf eine Partie zu warten
player_row = Nr. { $number }  Name: { $name }  Status: { $status }  Siege/Niederlagen: { $wins }/{ $losses }
status_online = ist da
status_waiting = wartet
status_playing = spielt
inherited_waiting = Du wartest auf eine Einladung.
inherited_no_such_player = Hier ist niemand mit diesem Namen.
inherited_yourself = Du kannst nicht gegen dich selbst spielen.
inherited_not_waiting = Diese Person wartet nicht auf eine Partie.
inherited_invitation_sent = Deine Einladung ist unterwegs. Warte auf die Antwort.
inherited_ask_to_play = Willst du spielen? [j/n]
inherited_refused = Aus der Partie wird nichts.
connect_four_prompt = Dein Zug: [Spalte 1..7]
inherited_bad_move = Diese Zahl geht nicht.
inherited_column_full = Diese Spalte ist voll. Wähle eine andere.
move_accepted = Zug angenommen.
you_won = Du hast gewonnen.
you_lost = Du hast verloren.
race_joined = Neu im Rennen: { $name }.
race_left = Nicht mehr im Rennen: { $name }.


## Arriving and leaving

tic_tac_toe_greeting =
    Willkommen bei Tic Tac Toe.
    Tippe 'start' zum Loslegen, 'hilfe' für die Befehle, 'regeln' oder 'beenden'.
start_first = Unbekannter Befehl. Tippe 'start', 'hilfe', 'regeln' oder 'beenden'.
welcome = Willkommen, { $name }.
welcome_games = Leg los: 'spiele', 'spiele computer', 'spiele { $first }', 'spiele { $second }'
welcome_screen = { $port ->
    [0] Tippe 'vollbild' für den ganzen Bildschirm, 'language en' für Englisch
   *[other] Probier 'vollbild', 'language en' für Englisch oder Port { $port } im Browser
}

language_set = Parlor spricht jetzt Deutsch mit dir.
language_name = Deutsch
language_choices = Zur Wahl stehen: { $languages }.

-name_rule = Ein Name hat 1 bis { $most } Zeichen: Buchstaben, Ziffern, _ - . ' und Leerzeichen.
name_empty = Der Name ist leer. { -name_rule }
name_too_long = Der Name ist zu lang. { -name_rule }
name_bad_character = Der Name enthält ein Zeichen, das nicht erlaubt ist: { $character }. { -name_rule }
name_reserved = Dieser Name ist ein Befehl oder reserviert. Bitte wähle einen anderen.
name_looks_taken = Dieser Name sieht einem vergebenen oder reservierten zu ähnlich. Bitte wähle einen anderen.
name_taken = Dieser Name ist schon vergeben.
name_registered = Dieser Name ist registriert, und an diesem Port kann man sich nicht anmelden.
name_needed = Gib zuerst deinen Namen ein.
already_named = Du hast schon einen Namen.
bad_token = Diese Sitzung ist vorbei. Gib deinen Namen noch einmal ein.
bad_login_token = Dieses Gerät ist nicht mehr angemeldet. Gib dein Passwort noch einmal ein.
bad_card = Diese Karte gilt nicht mehr. Bitte deine Lehrkraft um eine neue.
bad_secret = Dieser Einrichtungslink ist falsch oder schon benutzt. Einen neuen gibt es auf dem Server mit: sudo parlor admin setup
encryption_needed = Die Spielleitung braucht eine verschlüsselte Verbindung. Öffne die Webseite mit https:// vor der Adresse.
too_many_tabs = Es sind zu viele Tabs offen. Schließe einen davon.
other_tab = Das geht nur in dem Tab, in dem du spielst.
playing_in_other_tab = Du spielst gerade in einem anderen Tab. Nach der Partie hilft dir der Computer wieder.

goodbye = Tschüss.
goodbye_come_again = Tschüss. Bis bald.
goodbye_no_name = Es kam nicht rechtzeitig ein Name. Tschüss.
goodbye_taken_over = Du hast dich woanders angemeldet. Tschüss.
goodbye_reconnect = Dein anderer Tab ist zu, oder dein Konto hat sich geändert. Bitte verbinde dich neu.
goodbye_kicked = Die Serverleitung hat deine Verbindung getrennt. Tschüss.
goodbye_guests_off = Ab jetzt kann man hier nur mit einem Konto spielen. Tschüss.
goodbye_account_deleted = Dein Konto wurde gelöscht. Tschüss.
goodbye_renamed = Dein Konto hat einen neuen Namen. Bitte melde dich damit an. Tschüss.
goodbye_name_given = Dieser Name hat jetzt ein Konto. Wenn es deins ist, melde dich an. Tschüss.
goodbye_password_reset = Dein Passwort wurde zurückgesetzt. Melde dich mit dem neuen an. Tschüss.
goodbye_banned = Du bist auf diesem Server gesperrt. Tschüss.
goodbye_shutdown = Der Server wird heruntergefahren. Tschüss.
goodbye_server_full = Der Server ist voll. Versuch es bitte später noch einmal.
goodbye_address_full = Der Server ist für deine Adresse voll. Versuch es bitte später noch einmal.
goodbye_endless_line = Diese Zeile nimmt kein Ende. Tschüss.


## Accounts

telnet_not_encrypted = Telnet ist unverschlüsselt: Nimm ein Passwort, das du sonst nirgends nutzt.
ask_password = Passwort:
ask_current_password =
    Gib zuerst dein bisheriges Passwort ein.
    { ask_password }
ask_password_to_delete =
    Dein Passwort löscht dein Konto für immer. Bei jeder anderen Eingabe bleibt es.
    { ask_password }
ask_new_password = Wähle ein Passwort:
ask_password_again = Wiederhole das Passwort:
account_needs_password = Zu diesem Namen gibt es ein Konto. Gib das Passwort ein.
registered = Du bist registriert.
registered_to_keep = Du bist registriert. Der Name gehört jetzt dir.
password_changed = Dein Passwort ist geändert.
made_password = Schreib dir dein neues Passwort auf: { $password }
unregistered = Dein Konto ist gelöscht. Du bist jetzt Gast.
queued = { $ahead ->
    [0] Du stehst in der Warteschlange und bist gleich dran. Bitte warte kurz.
    [one] Du stehst in der Warteschlange, vor dir ist { $ahead } Person. Bitte warte kurz.
   *[other] Du stehst in der Warteschlange, vor dir sind { $ahead } Personen. Bitte warte kurz.
}
queued_for = Du stehst in der Warteschlange. Bitte warte etwa { $seconds } s.

wrong_password = Falsches Passwort.
wrong_password_case_counts = Falsches Passwort. Achte auf Groß- und Kleinschreibung.
too_many_guesses = Zu viele falsche Passwörter. Bitte warte { $seconds } s.
too_many_new_passwords = Zu viele neue Passwörter. Bitte warte { $seconds } s.
passwords_differ = Die Passwörter stimmen nicht überein. Es wurde nichts geändert.
bad_password = Ein Passwort darf nicht leer und nicht länger als eine Zeile sein.
password_needed = Gib zuerst das Passwort ein.
no_password_asked = Es wurde nach keinem Passwort gefragt.
password_timed_out = Es kam nicht rechtzeitig ein Passwort. Es wurde nichts geändert.
already_registered = Du bist schon registriert.
not_registered = Du bist Gast. Registriere dich, um ein Konto zu bekommen.
too_many_accounts = Auf diesem Server ist kein Platz für weitere Konten.
account_busy = Eine frühere Änderung an deinem Konto ist noch nicht gespeichert.
store_unavailable = Konten und gespeicherte Partien sind gerade nicht da. Versuch es später.

game_saved = Gespeichert als Partie { $number } ('nachspielen { $number }').
rated_game_saved = { game_saved } Neue Wertung: { $rating } ({ $change }).
rating_is_provisional = Diese Wertung ist vorläufig: Sie festigt sich mit mehr gewerteten Partien.
game_not_saved = { $queued ->
    [yes] Deine Partie ist noch nicht gespeichert. Du bekommst Bescheid.
   *[no] Der Server konnte deine Partie nicht speichern.
}
registration_not_saved = { $queued ->
    [yes] Deine Registrierung ist noch nicht gespeichert. Du bekommst Bescheid.
   *[no] Der Server konnte deine Registrierung nicht speichern.
}
password_not_saved = { $queued ->
    [yes] Dein neues Passwort ist noch nicht gespeichert. Du bekommst Bescheid.
   *[no] Der Server konnte dein neues Passwort nicht speichern.
}
preferences_not_saved = Stil, Sprache und Ignorierliste sind nicht gespeichert und gelten nur jetzt.
deletion_not_saved = { $queued ->
    [yes] Dein Konto ist noch nicht gelöscht. Du bekommst Bescheid.
   *[no] Der Server konnte dein Konto nicht löschen.
}
player_and_score = Spieler { $name } { $status }: { $wins } gewonnen, { $losses } verloren


## The lobby

no_games = Gerade läuft keine Partie.
running_game = { $game }: { $names } ({ $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, { $watchers ->
    [one] { $watchers } schaut zu
   *[other] { $watchers } schauen zu
})
how_to_watch = Tippe 'zuschauen NAME', um eine Partie zu verfolgen.
next_page = Seite { $page } von { $pages }. Tippe '{ $command } { $next }' für die nächste.
nobody_found = Dazu passt hier kein Name.
no_game_found = Dazu passt kein Name in einer laufenden Partie.
more_found = Es gibt noch mehr. Tippe mehr vom Namen.
no_such_page = Diese Seite gibt es nicht.
too_many_searches = Du suchst zu oft. Bitte warte kurz.
no_such_player = Hier ist niemand mit diesem Namen.
yourself = Das bist du selbst.
not_playing = Diese Person spielt gerade nicht.
too_many_watchers = Bei dieser Partie kann niemand mehr zuschauen.

nobody_free = Für { $game } ist noch niemand sonst frei.
wait_or_play_computer = { $usual ->
    [yes] Warte auf jemanden, oder tippe 'spiele computer'.
   *[no] Warte auf jemanden, oder tippe 'spiele computer { $typed }'.
}
free_players = Frei für { $game }:
more_names = und noch { $count }
invite_by_command = Tippe 'einladen NAME', um jemanden einzuladen.
invite_by_name = Tippe einen Namen zum Einladen, oder 'liste', um neu nachzusehen.
waiting = Du wartest auf eine Partie { $game }.
waits_on_terms = Spieler { $name } wartet auf { $game }: { $terms }.
still_waiting = Du wartest weiter auf eine Partie { $game }.
other_waiting = Auch { $name } wartet: Tippe 'einladen { $name }'.
others_wait_on_other_terms = Andere warten, aber zu anderen Bedingungen. Mit 'liste { $typed }' siehst du sie.
nobody_waiting = { $usual ->
    [yes] Sonst wartet niemand. Mit 'spiele computer' geht es sofort los.
   *[no] Sonst wartet niemand. Mit 'spiele computer { $typed }' geht es sofort los.
}
gathered_players = Am Tisch ({ $typed }):
how_to_start_table = Tippe 'los' zum Starten, oder warte auf mehr: Der Tisch hat { $seats } Plätze.
nothing_to_start = Hier gibt es nichts zu starten: Am Würfeltisch müssen mindestens zwei sitzen.
too_many_games = Zu viele Partien. Bitte warte { $seconds } s.

cancelled_waiting = Du wartest nicht mehr, also kann dich niemand einladen.
cancelled_inviting = Deine Einladung ist zurückgezogen.
cancelled_gathering = Du bist vom Tisch aufgestanden.
cancelled_watching = Du schaust nicht mehr zu.
cancelled_rematch = Es gibt keine Revanche.
nothing_to_cancel = Es gibt nichts abzubrechen.


## Invitations and rematches

invitation_sent = Du hast { $name } zu { $game } eingeladen. Zeit für die Antwort: { $seconds } s.
invitation_sent_for_you = Du lädst { $name } ein, denn { $name } wartet auf { $game }.
invited = Spieler { $name } lädt dich zu { $game } ein. Antworte innerhalb von { $seconds } s.
ask_to_play = Willst du spielen? Tippe ja oder nein.
invitation_refused = Spieler { $name } hat deine Einladung abgelehnt.
invitation_unanswered = Spieler { $name } hat nicht rechtzeitig geantwortet.
invitation_player_left = Spieler { $name } ist gegangen, die Einladung gilt nicht mehr.
invitation_you_refused = Du hast { $name } abgesagt.
invitation_expired = Die Einladung von { $name } ist abgelaufen.
invitation_withdrawn = Spieler { $name } hat die Einladung zurückgezogen.
cannot_invite_yourself = Du kannst dich nicht selbst einladen.
not_waiting = Diese Person ist gerade nicht frei für eine Partie.
too_many_invitations = Zu viele Einladungen. Bitte warte { $seconds } s.
invitation_open = Du hast eine offene Einladung. Beantworte sie erst, oder brich sie ab.
no_question = Es gibt keine Frage zu beantworten.

how_to_rematch = Tippe 'revanche', um noch einmal zu spielen.
how_to_review = Tippe 'analyse', um zu sehen, wo die Partie entschieden wurde.
ask_rematch = Noch eine Partie? Tippe ja oder nein.
rematch_offered = Du wartest, ob { $name } eine Revanche will.
rematch_requested = Spieler { $name } will eine Revanche. Tippe 'revanche', um anzunehmen.
rematch_requested_yes_or_no = Spieler { $name } will eine Revanche. Tippe ja oder nein.
rematch_player_left = Spieler { $name } ist gegangen, also gibt es keine Revanche.
rematch_expired = Die Zeit für eine Revanche gegen { $name } ist um.
rematch_refused = Spieler { $name } will keine Revanche.
no_rematch = Für eine Revanche ist niemand da.
how_to_challenge = Mit 'fordere NAME' forderst du jemanden zu einer Partie heraus.
challenge_sent =
    Du hast { $name } zu { $game } herausgefordert.
    Mit 'abbrechen { $name }' nimmst du das zurück.
challenged = Spieler { $name } fordert dich zu { $game } heraus.
how_to_accept = Tippe 'annehmen { $name }' oder 'ablehnen'.
challenge_waits = Du kannst nach dieser Partie antworten.
challenge_cancelled = Deine Herausforderung an { $name } ist zurückgezogen.
challenge_withdrawn = Spieler { $name } hat die Herausforderung zurückgezogen.
challenge_declined = Spieler { $name } hat deine Herausforderung abgelehnt.
challenge_expired = Die Herausforderung von { $name } ist abgelaufen.
challenge_player_left = Spieler { $name } ist gegangen, die Herausforderung entfällt.
challenge_player_busy = Spieler { $name } spielt jetzt anderswo, die Herausforderung entfällt.
no_challenge = Von dieser Person hast du keine Herausforderung.
several_challenges = Mehrere haben dich herausgefordert. Schreib dazu, wen du meinst.
too_many_challenges = Du hast { $most } offene Herausforderungen. Warte, oder zieh eine zurück.
challenger_away = Diese Person ist kurz weg. Versuch es gleich noch einmal.
link_made = Hier ist dein Link für { $game }. Er gilt { $minutes } Minuten.
link_by_telnet = Wer Telnet nutzt, tippt: öffne { $secret }
link_by_browser = Im Browser an die Adresse anhängen: #link={ $secret }
how_to_cancel_link = Wird er geöffnet, beginnt die Partie. 'abbrechen link' zieht ihn zurück.
link_opened = Spieler { $name } hat deinen Link geöffnet. Nach 'abbrechen' geht es los.
awaiting_host = { $is_away ->
    [yes] Spieler { $name } ist kurz weg. Danach beginnt { $game }.
   *[no] Spieler { $name } ist beschäftigt. Danach beginnt { $game }.
}
link_cancelled = Dein Link ist zurückgezogen.
link_expired = Einer deiner Links ist abgelaufen.
link_gone = Der Link von { $name } geht nicht mehr.
no_such_link = Der Link geht nicht: benutzt, zurückgezogen, zu alt oder unvollständig.
link_in_use = Diesen Link hat schon jemand anders geöffnet.
too_many_links = Bei all deinen Links wartet jemand. Spiel erst diese Partien.


## The terms of a game

will_be_rated = Diese Partie wird gewertet.
terms = Bedingungen: { $terms }.
terms_clock = je { $time }
terms_clock_with_increment = je { $time } plus { $increment } pro Zug
terms_per_move = { $time } pro Zug
terms_casual = ungewertet
terms_you_begin = du beginnst
terms_opponent_begins = dein Gegner beginnt
terms_chance_begins = das Los bestimmt, wer beginnt
terms_opening = ab { $moves }
length_minutes = { $minutes } min
length_seconds = { $seconds } s
length_millis = { $millis } ms

terms_unreadable_clock = Eine Uhr schreibst du wie 3+2: Minuten, und Sekunden extra pro Zug.
terms_unreadable_move_limit = Ein Limit pro Zug schreibst du wie 10s/zug oder 500ms/zug.
terms_unreadable_opening = Eine Eröffnung schreibst du wie 'ab 4453': eine Ziffer pro Zug.
terms_two_time_controls = Eine Partie hat eine Uhr oder ein Limit pro Zug, nicht beides.
terms_two_beginners = Sag nur einmal, wann du ziehst: zuerst, danach oder zufall.
terms_two_openings = Eine Partie hat nur eine Eröffnung.
terms_too_little_time = Das ist zu wenig Zeit: Eine Uhr oder ein Zug braucht mindestens { $millis } ms.
terms_too_much_time = Das ist zu viel Zeit: Eine Uhr oder ein Zug hat höchstens { $hours } Stunden.
terms_increment_too_long = Das ist zu viel Extrazeit: Ein Zug bringt höchstens { $seconds } s.
terms_illegal_move = Zug { $number } dieser Eröffnung geht nicht: Den Platz gibt es nicht, oder er ist voll.
terms_opening_ends_game = Nach dieser Eröffnung ist die Partie schon gewonnen oder das Brett voll.
terms_no_openings = Ein Würfelrennen hat keine Eröffnung: Dort entscheidet der Würfel.


## A game under way

-player_has = { $player ->
    [you] Du hast
    [computer] Der Computer hat
   *[other] Spieler { $player } hat
}
-player_is = { $player ->
    [you] Du bist
    [computer] Der Computer ist
   *[other] Spieler { $player } ist
}
-rated = { $rated ->
    [yes] , gewertet
   *[no] {""}
}
game_started = Eine Partie { $game }{ -rated }.
game_resumed = Du bist zurück in deiner Partie { $game }{ -rated }.
game_watched = Du schaust bei { $game } zu{ -rated }.
your_mark = Du bist { $mark }.
seats = Es spielen:
seat = { $name } ({ $mark })
computer_name = Computer
computer_seat = { $name } auf Stufe { $level } ({ $mark })
to_move = { -player_is } am Zug.
played = { -player_has } { $place } gespielt.
time_warning = Die Zeit wird knapp: Du hast noch { $seconds } s für deinen Zug.
player_away = Spieler { $name } hat die Verbindung verloren und { $seconds } s Zeit zurückzukommen.
player_back = Spieler { $name } ist wieder da.
adjourning = Deine Partie ist unterbrochen. Melde dich nach dem Neustart wieder an.
adjourned = Die Partie ist unterbrochen, bis alle wieder da sind.
adjourned_abort = Keine Uhr läuft. Tippe 'annullieren', wenn du nicht warten möchtest.
adjourned_no_move = Die Partie ist unterbrochen, bis alle wieder da sind.
player_awaited = Spieler { $name } ist nicht da. Die Partie wartet bis zu { $minutes } Minuten.
continued = Alle sind wieder da. Die Partie geht weiter.
abandoned = Die Partie ist verfallen: Nach einem Neustart kamen nicht alle zurück.
in_game = Das geht nicht während einer Partie.
not_in_game = Du bist in keiner Partie.
not_your_turn = Du bist nicht dran.
not_your_turn_please_wait = Du bist nicht dran. Bitte warte.

clocks = Uhren:
time_for_move = { -player_has } noch { $time } für diesen Zug.
no_time_limit = Für diesen Zug gibt es kein Zeitlimit.

draw_offer_sent = Du hast Remis angeboten. Das Angebot gilt, bis dein Gegner zieht.
draw_offered = Spieler { $name } bietet Remis an. Antworte 'remis' oder 'kein remis'.
draw_offer_closed = { $mine ->
    [yes] Dein Gegner spielt weiter: kein Remis.
   *[no] Du spielst weiter: kein Remis.
}
takeback_request_sent = Du hast darum gebeten, deinen letzten Zug zurückzunehmen.
takeback_requested = Spieler { $name } will einen Zug zurück. Tippe 'zurück' oder 'nicht zurück'.
takeback_request_closed = { $mine ->
    [yes] Dein Zug wird nicht zurückgenommen.
   *[no] Es wird kein Zug zurückgenommen.
}
taken_back = { $player ->
    [you] Dein letzter Zug ist zurückgenommen.
   *[other] Der letzte Zug von { $player } ist zurückgenommen.
}
no_draw = Remis vereinbaren können nur zwei Menschen: kein Computer, keine große Runde.
no_takeback = Zurücknehmen geht nur auf einem Brett und in einer ungewerteten Partie.
nothing_to_take_back = Du hast noch keinen Zug gemacht, den du zurücknehmen könntest.
no_abort = Annullieren geht nur zu zweit, und nur bis beide gezogen haben.
offer_open = Das hast du schon gefragt. Warte auf die Antwort.
too_many_offers = Du hast in dieser Partie oft genug gefragt. Dein Gegner darf noch.

hint_wins = Tipp: { $place }. Das ist der beste Zug: Mit perfektem Spiel gewinnst du.
hint_draws = Tipp: { $place }. Das ist der beste Zug: Mit perfektem Spiel wird es Remis.
hint_loses = Tipp: { $place }. Das ist der beste Zug, doch gegen perfektes Spiel hilft keiner.
hint_unproven = Tipp: { $place }. Das ist nur eine Vermutung.
hint_starts = Damit schaffst du { $pattern }.
hint_stops = Damit verhinderst du { $pattern }.
no_hint = Tipps gibt es nur bei Brettspielen gegen den Computer.
bad_level = Der Computer hat die Stufen 1 bis 5.
computer_busy = Der Computer hat gerade zu viel zu tun. Versuch es später noch einmal.

style_classic = Die Bretter werden jetzt klassisch gezeichnet.
style_color = Die Bretter sind jetzt bunt. Zurück geht es mit 'stil klassisch'.
style_plain = Die Bretter sind jetzt reiner Text. Der letzte Zug steht in Klammern.

panel_you = du
panel_level = Stufe { $level }
panel_to_move = « am Zug
panel_winner = ★ gewinnt
panel_last_move = Zug { $number }: { $place }


## The end of a game

you_lost_better_luck = Du hast verloren. Viel Glück beim nächsten Mal.
player_won = { -player_has } gewonnen.
board_full = Unentschieden. Das Brett ist voll.
-against = { $others ->
    [1] gegen { $name }
   *[other] gegen { $others } andere
}
missed_won = Während du weg warst, hast du { $game } { -against } gewonnen.
missed_lost = Während du weg warst, hast du { $game } { -against } verloren.
missed_drawn = Während du weg warst, endete { $game } { -against } unentschieden.
missed_void = Während du weg warst, endete deine Partie { $game }. Sie zählt nicht.
missed_played_out = Sie wurde zu Ende gespielt.
draw_agreed = Unentschieden. Beide haben sich auf Remis geeinigt.
game_aborted = Die Partie zählt nicht.
forfeit_aborted = { -player_has } die Partie annulliert.
game_void = Die Partie kann nicht weitergehen und zählt nicht.
forfeit_resigned = { -player_has } aufgegeben.
forfeit_left = { -player_has } die Partie verlassen.
forfeit_disconnected = { -player_has } die Partie verlassen: Die Verbindung ist abgerissen.
forfeit_timed_out = { -player_has } die Zeit überschritten.


## A dice race on a terminal

rolled_plain = { -player_has } eine { $die } gewürfelt: weiter auf Feld { $square }.
rolled_jump = { -player_has } eine { $die } gewürfelt: Sprung auf Feld { $square }.
rolled_back = { -player_has } eine { $die } gewürfelt: zurück auf Feld { $square }.
rolled_island = { -player_has } eine { $die } gewürfelt: gestrandet auf der Insel, Feld { $square }.
rolled_goal = { -player_has } eine { $die } gewürfelt und das Ziel erreicht.
rested = { -player_has } ausgesetzt. Beim nächsten Wurf geht es weiter.
caught = { $player ->
    [you] Das hat dich erwischt: zurück zum Start.
   *[other] Das hat { $player } erwischt: zurück zum Start.
}
racer_joined = Spieler { $name } ist jetzt im Rennen.
racer_left = { -player_is } aus dem Rennen.
racer_timed_out = { $player ->
    [you] Du bist aus dem Rennen.
   *[other] Spieler { $player } hat die Zeit überschritten und ist aus dem Rennen.
}
race_place = Platz { $place }: { $name }
your_place = Du bist auf Platz { $place } gekommen.

track_goal = ZIEL
track_jump = noch einmal so weit
track_back = zurück
track_island = einmal aussetzen
track_racer = { $you ->
    [yes] { $racer } (du): { $square }
   *[no] { $racer }: { $square }
}
track_resting_racer = { track_racer }, Pause
screen_closed = Das Vollbild ist aus. Mit 'vollbild' öffnest du es.
screen_is_open = Das Vollbild ist an. Mit 'vollbild aus' oder Strg-C verlässt du es.
screen_refused =
    Dein Programm kann kein Vollbild. Verbinde dich dafür mit telnet.
    Beim telnet von BusyBox drückst du Strg-C und dann c.
screen_lobby_title = Parlor · { $players } anwesend · { $games ->
    [one] { $games } Partie läuft
   *[other] { $games } Partien laufen
}
screen_table_title = { $rated ->
    [yes] Parlor · { $game }, gewertet
   *[no] Parlor · { $game }
}
screen_menu = Menü
screen_list = Spieler und Partien
screen_nobody = Sonst ist noch niemand da.
screen_free_player = { $name }
screen_waiting_player = { $name } wartet auf { $game }
screen_running_game = Zuschauen: { $names } ({ $game })
screen_tournament = { $is_entered ->
    [yes] Dein Turnier { $name } ({ $game })
   *[no] Turnier { $name } ({ $game })
}
screen_next_page = Seite { $page } von { $pages }. Blättere weiter zur nächsten.
screen_your_move = Du bist dran
screen_won = { $player ->
    [you] Du hast gewonnen.
    [computer] Der Computer hat gewonnen.
   *[other] { $player } hat gewonnen.
}
screen_drawn = Unentschieden.
screen_review_start = Vor dem ersten Zug.
screen_stands_to_win = { $player ->
    [computer] Der Computer steht auf Gewinn.
   *[other] { $player } steht auf Gewinn.
}
screen_stands_even = Es läuft auf ein Remis hinaus.
menu_play = Mit jemandem spielen
menu_play_computer = Gegen den Computer spielen
menu_game = · Spiel: { $game }
menu_clock = · Uhr: { $clock }
menu_no_clock = · Uhr: keine
menu_level = · Stufe des Computers: { $level }
menu_review = Letzte Partie analysieren
menu_ladder = Rangliste
menu_tournaments = Turniere
menu_help = Hilfe
menu_leave = Vollbild verlassen
button_accept = Annehmen
button_decline = Ablehnen
button_go = Los
button_cancel = Abbrechen
button_hint = Tipp
button_takeback = Zurücknehmen
button_draw = Remis
button_abort = Annullieren
button_resign = Aufgeben
button_next_mistake = Nächster Fehler
button_rematch = Revanche
button_review = Analyse
button_join = Mitmachen
button_standings = Tabelle
button_pairings = Paarungen
button_withdraw = Aussteigen
button_lobby = Lobby
button_close = Schließen
keys_lobby = Pfeile wählen · Enter führt aus · oder tippe einen Befehl · Strg-C: Ende
keys_board = Pfeile oder Klick wählen · Enter zieht · Tab: Knöpfe · 'sag' zum Chatten
keys_race = Enter würfelt · Tab: Knöpfe · 'sag' zum Chatten
keys_offer = { $is_draw ->
    [yes] Dein Gegner bietet Remis an · Tab: Knöpfe
   *[no] Dein Gegner möchte einen Zug zurücknehmen · Tab: Knöpfe
}
keys_buttons = Pfeile wählen einen Knopf · Enter drückt ihn · 'sag' zum Chatten
keys_review = ← → Zug für Zug · Enter: nächster Fehler · Tab: Knöpfe
keys_page = Zeilen { $first } bis { $last } von { $lines } · ↑ ↓ blättern · Enter schließt
keys_page_with_buttons = Zeilen { $first } bis { $last } von { $lines } · ↑ ↓ blättern · ← → Knöpfe · Esc schließt
keys_password = Das Passwort bleibt verborgen und landet nicht in der Eingabeliste


## Talk

talk_lobby = [Lobby] { $name }: { $text }
talk_game = [Partie] { $name }: { $text }
talk_watchers = [nur Publikum] { $name }: { $text }
talk_private = [an { $to }] { $name }: { $text }
announcement = Durchsage: { $text }
ignoring = Du ignorierst { $name }. Mit 'beachten { $name }' hebst du das auf.
ignoring_nobody = Du ignorierst niemanden. Mit 'ignorieren NAME' blendest du jemanden aus.
ignored_players = Du ignorierst:
not_ignoring = Du ignorierst { $name } nicht mehr.
nothing_to_say = Die Nachricht ist leer.
talk_too_long = Die Nachricht ist zu lang. Mach sie etwas kürzer.
talk_too_fast = Du schreibst zu schnell. Bitte warte { $seconds } s.
cannot_hear = Diese Person ist im offenen Rennen, und dort gibt es keinen Chat.
watching_rated = Wer bei einer gewerteten Partie zuschaut, kann den Spielenden nicht schreiben.
audience_changed = { $is_at_table ->
    [yes] Nicht gesendet: Das war für andere gedacht, und du bist jetzt bei einer Partie.
   *[no] Nicht gesendet: Der Chat dieser Partie ist zu Ende.
}
no_shout_at_table = Nicht gesendet: Die Lobby hört dich hier nicht. 'sag' geht an diese Partie.
say_goes_to = { $is_at_table ->
    [yes] Mit 'sag' schreibst du jetzt an diese Partie.
   *[no] Mit 'sag' schreibst du jetzt an die ganze Lobby.
}
namesake = Nicht gesendet: Diesen Namen hat jetzt vielleicht jemand anderes. Sende es noch einmal, wenn es für diese Person ist.
too_many_ignored = Du kannst nicht noch mehr Leute ignorieren.

## Orders.

not_organizer = Das kann nur die Spielleitung.
guests_off = Hier kommt man nur mit einem Konto herein. Melde dich mit deinem Passwort an.
wrong_login = Falsches Passwort. Oder stimmt der Name nicht ganz?
registration_off = Konten legt hier nur die Spielleitung an, und nur sie löscht sie.
stopping = Der Server wird gleich beendet. Darum beginnt keine Partie mehr.
phrase_hello = Hallo
phrase_good_luck = Viel Glück
phrase_good_move = Guter Zug
phrase_oops = Hoppla
phrase_good_game = Schöne Partie
phrase_well_played = Gut gespielt
phrase_thanks = Danke
phrase_bye = Bis bald
chat_all = Der Chat ist an.
chat_games = Du kannst nur am eigenen Tisch schreiben, während einer Partie.
chat_phrases =
    Hier kannst du nur sagen: { phrase_hello }, { phrase_good_luck }, { phrase_good_move }, { phrase_oops },
    { phrase_good_game }, { phrase_well_played }, { phrase_thanks }, { phrase_bye }.
chat_off = Der Chat ist aus.
talk_log_on = Der Chat wird gespeichert, auch Geflüstertes. Die Spielleitung kann ihn { $duration } lang lesen.
talk_log_off = Der Chat wird nicht mehr gespeichert.
kept_days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
kept_hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
kept_minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
muted = Du bist stummgeschaltet und kannst { $minutes } min nicht schreiben.
unmuted = Du kannst wieder schreiben.
speaker = { $is_organizer ->
    [yes] (Spielleitung) { $name }
    *[no] { $name }
}
usage_report = melden NAME
help_report = der Spielleitung zeigen, was jemand schrieb
reported = Du hast { $name } bei der Spielleitung gemeldet.
too_many_reports = Es sind zu viele Meldungen offen. Bitte sag der Leitung selbst Bescheid.
open_reports = Offene Meldungen: { $count }. Die Webseite zeigt sie bei den Werkzeugen der Leitung.
report = Spieler { $by } hat { $name } gemeldet.
report_line = [Meldung] { $name }: { $text }
ladder_of_group = Die Rangliste der Gruppe { $group } für { $game }:
ladder_own_group = Tippe '{ $command }', um nur deine Gruppe zu sehen.
order_not_muted = Diese Person ist nicht stummgeschaltet.
order_no_such_report = Keine offene Meldung hat die Nummer { $number }.
import_closed_door = Jetzt kommen nur noch Konten herein: Gäste und Registrierung sind aus. Das lässt sich in den Einstellungen ändern (parlor admin set guests on; parlor admin set registration on).
order_too_many_bans = Es sind schon zu viele gesperrt oder stummgeschaltet.
order_unknown_name = Niemand namens { $name } ist hier oder hat ein Konto.
order_stopping = { $games ->
    [0] Der Server wird beendet.
    [one] Der Server wird nach 1 laufenden Partie beendet.
    *[other] Der Server wird nach { $games } laufenden Partien beendet.
}
role_changed = { $is_organizer ->
    [yes] Du gehörst jetzt zur Spielleitung. Die Werkzeuge sind auf der Webseite.
    *[no] Du gehörst nicht mehr zur Spielleitung.
}
request_admin = für die Spielleitung: ein Befehl in den Worten von 'parlor admin'
json_not_words = Das Feld '{ $field }' muss ein Array von Strings sein.
json_not_names = Das Feld '{ $field }' muss eine Liste von 1 bis { $most } Namen sein.
order_announced = Durchgesagt.
order_kicked = Verbindung getrennt.
order_saved = Erledigt und gespeichert.
order_new_password = Neues Passwort: { $password }
order_queued = Das ist noch nicht gespeichert. Der Server versucht es weiter.
order_password_queued =
    Das ist noch nicht gespeichert. Der Server versucht es weiter.
    Danach lautet das Passwort { $password }
order_failed = Das wurde nicht gespeichert. Der Grund steht im Protokoll des Servers.
order_usage = Das ist kein Befehl: { $cause }.
order_bad_name = Niemand kann '{ $typed }' heißen.
order_bad_group =
    Keine Gruppe kann '{ $typed }' heißen.
    Erlaubt sind bis zu { $most } Buchstaben, Ziffern, Leerzeichen und _ - . /
order_bad_duration = '{ $typed }' ist keine Dauer wie 10s, 5m, 2h oder 7d.
order_bad_ban = '{ $typed }' ist weder ein Name noch eine IP-Adresse oder ein Bereich.
order_bad_value = Die Einstellung { $setting } kennt { $choices }, aber nicht '{ $typed }'.
order_operator_only = Das kann nur die Serverleitung.
order_not_your_group = Die Gruppe { $group } gehört einer anderen Spielleitung. Diese kann sie mit dir teilen.
order_not_your_pupil = Die Gruppe von { $name } gehört einer anderen Spielleitung. Diese kann sie mit dir teilen.
order_keeps_group = Die erste Spielleitung der Gruppe { $group } behält sie, bis sie sie einer anderen überlässt.
order_no_organizer = In der Spielleitung gibt es niemanden namens { $name }.
order_notice_too_long = Ein Aushang hat höchstens { $most } Zeichen.
order_not_asked = Diese Gruppe hat keine Frage, oder nicht mehr diese.
order_bad_position = Das sind keine erlaubten Züge für Vier gewinnt (1 bis 7) oder Tic Tac Toe (0 bis 8).
order_game_over = In dieser Stellung ist die Partie vorbei. Nimm einen Zug zurück.
order_no_such_puzzle = Es gibt kein Rätsel { $number }.
order_position_in_play = Die Partie von { $name } steht genau so. Löse nach dem nächsten Zug dort auf.
order_target_is_organizer = Wenn es die Spielleitung betrifft, kann das nur die Serverleitung.
order_not_here = Niemand namens { $name } ist hier.
order_in_game = { $name } hat eine laufende oder unterbrochene Partie. Versuch es danach.
order_not_banned = Dieser Name oder diese Adresse ist nicht gesperrt.
order_no_such_account = Es gibt kein Konto mit diesem Namen.
order_no_such_group = Es gibt keine Gruppe mit diesem Namen.
order_account_exists = Es gibt schon ein Konto namens { $name }. Nichts wurde geändert.
order_bad_date = '{ $typed }' ist kein Datum wie 2026-12-24 oder today.
order_bad_game = '{ $typed }' ist kein Spiel: Nimm connect-four, tic-tac-toe oder dice.
order_deleted = { $count ->
    [one] 1 Konto gelöscht.
    *[other] { $count } Konten gelöscht.
}
order_forgotten = { $count ->
    [one] In gespeicherten Partien wurde an 1 Stelle ein Name entfernt.
    *[other] In gespeicherten Partien wurde an { $count } Stellen ein Name entfernt.
}
order_backups_gone = Die letzte automatische Sicherung, die ihn enthält, wird am { $date } gelöscht.
import_done = { $count ->
    [0] Kein Konto wurde angelegt.
    [one] 1 Konto angelegt.
    *[other] { $count } Konten angelegt.
}
import_existing = { $count ->
    [one] 1 Konto gibt es schon, es bleibt unverändert.
    *[other] { $count } Konten gibt es schon, sie bleiben unverändert.
    }
    Heißt ein anderes Kind genauso, ergänze in der Liste einen Buchstaben.
import_exists = Zeile { $line }: { $name } hat schon ein Konto.
import_exists_in_group = Zeile { $line }: { $name } hat schon ein Konto, in der Gruppe { $group }.
import_renamed = Zeile { $line }: Das Konto von { $listed } heißt { $name }.
list_refused = Die Liste lässt sich so nicht verwenden. Kein Konto wurde angelegt.
list_unknown_encoding = '{ $label }' ist keine Kodierung wie windows-1252 oder euc-kr.
list_not_in_encoding =
    Die Datei ist kein Text in { $encoding }. Speichere sie als „CSV UTF-8“,
    oder wähle ihre Kodierung, meistens Westeuropa (--encoding windows-1252).
list_empty = In der Liste stehen keine Namen.
list_too_large = Die Datei hat mehr als { $kib } KiB. Lass nur Namen und Gruppen darin.
list_too_many_names = Die Liste hat mehr als { $most } Namen. Bitte teile sie auf.
list_no_header =
    Zeile { $line } hat mehrere Spalten, aber keine Überschrift für den Namen.
    Wähle die Spalten (--name-column, --group-column), mit Überschrift oder Nummer.
list_no_first_names =
    Zeile { $line } hat eine Überschrift für Nachnamen, aber keine für Vornamen.
    Wähle die Spalten des Namens (--name-column).
list_above_header =
    Zeile { $line } könnte ein Name sein, doch Zeile { $header } gilt als Kopfzeile.
    Setz die Kopfzeile an den Anfang, und lösche Titel darüber.
list_may_be_title =
    Zeile { $line }: '{ $text }' könnte Titel, Überschrift oder Summe sein.
    Lösche die Zeile. Ist es ein Name, schreib ihn anders.
list_look_alike = Zeile { $line }: { $name } sieht dem Namen in Zeile { $other } zu ähnlich.
list_banned = Zeile { $line }: Der Name { $name } ist gesperrt. Entsperre oder ändere ihn.
list_may_be_no_pupil = Zeile { $line } gehört vielleicht nicht zur Klasse: Dort steht '{ $text }'.
list_decide_rows = Mit ihrer Nummer lässt --skip-row eine Zeile aus, und --keep-row nimmt sie.
list_unsure_names =
    Es ist unklar, in welchen Spalten die Namen stehen. Wähle sie (--name-column):
    { $columns }
list_unsure_group =
    Die Gruppe könnte in mehreren Spalten stehen. Wähle eine (--group-column):
    { $columns }
list_no_such_column =
    Nicht genau eine Spalte heißt '{ $heading }'. Gib --name-column oder
    --group-column eine dieser Nummern oder Überschriften: { $columns }
list_no_such_row = Die Liste hat keine Zeile '{ $row }'.
list_no_such_sheet = Die Datei hat kein Blatt '{ $sheet }' mit Inhalt.
list_several_sheets = Die Arbeitsmappe hat mehrere Blätter. Wähle eins (--sheet): { $sheets }
list_bad_workbook =
    Die Arbeitsmappe ist nicht lesbar. Vielleicht ist sie beschädigt oder hat ein
    Passwort. Speichere sie neu als .xlsx, .ods oder "CSV UTF-8".
list_workbook_too_large =
    Die Arbeitsmappe ist zu groß: Erlaubt sind entpackt { $mib } MiB und { $cells }
    Zellen je Blatt. Kopiere Namen und Gruppen in eine neue.
preview_accounts = { $count ->
    [0] Das ergäbe kein Konto.
    [one] Das ergäbe 1 Konto. Noch ist nichts angelegt.
    *[other] Das ergäbe { $count } Konten. Noch ist nichts angelegt.
}
preview_no_group = { $count ->
    [one] Für 1 Namen wurde keine Gruppe gefunden.
    *[other] Für { $count } Namen wurde keine Gruppe gefunden.
    }
    Du kannst eine angeben (--group) oder ihre Spalte wählen (--group-column).
preview_name_column = Die Namen kommen aus der Spalte '{ $heading }'.
preview_group_column = Die Gruppen kommen aus der Spalte '{ $heading }'.
preview_left_out = Zeile { $row } wird ausgelassen: '{ $text }'. --keep-row nimmt sie.
preview_more_left_out = Weitere ausgelassene Zeilen: { $count }. --dry-run --rows zeigt alle.
list_odd_row = Zeile { $line } hat mehr oder weniger Spalten als die Kopfzeile.
list_no_name = In Zeile { $line } fehlt der Name. Ergänze ihn, oder lösche die Zeile.
list_bad_name = Zeile { $line }: Kein Konto kann '{ $text }' heißen.
list_bad_group = Zeile { $line }: Keine Gruppe kann '{ $text }' heißen.


## The ladder, histories and replays

ladder_empty = Die Rangliste für { $game } ist leer: Dafür braucht es zwei mit Konto.
ladder_heading = Die Rangliste für { $game }:
column_name = Name
column_rating = Wertung
column_won = Siege
column_lost = Niederl.
column_drawn = Remis
column_rated = Gewertet S/N/R
ladder_provisional = ? heißt: Die Wertung ist vorläufig. Solche stehen unter den festen.
ladder_own_place = Du bist auf Platz { $rank }, auf Seite { $page }.
how_to_see_history = Tippe 'verlauf NAME', um jemandes Partien zu sehen.

history_empty = Von { $name } ist noch keine Partie gespeichert.
history_heading = Die Partien von { $name }:
history_score = { $game }: { $wins } gewonnen, { $losses } verloren, { $draws } remis
history_rated_score = { $provisional ->
    [yes] { history_score }, Wertung { $rating } (vorläufig)
   *[no] { history_score }, Wertung { $rating }
}
history_rated_games = davon gewertet: { $wins } gewonnen, { $losses } verloren, { $draws } remis
history_game = Nr. { $number }
history_won = Sieg { -against }
history_drew = Remis { -against }
history_lost = Niederlage { -against }
history_level = Stufe { $level }
history_abandoned = { $others ->
    [1] gegen { $name } verfallen
   *[other] gegen { $others } andere verfallen
}
history_resigned = (aufgegeben)
history_agreed = (vereinbart)
history_left = (verlassen)
history_disconnected = (Verbindung weg)
history_timed_out = (Zeit um)
how_to_replay = Tippe 'nachspielen N', um Partie N Zug für Zug zu sehen.
no_such_account = Es gibt kein Konto mit diesem Namen. Gäste haben keinen Verlauf.

-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
replay_heading = Partie { $number }: { $game }, { $date }, { -moves }.
replay_times = Sekunden:
no_such_game = Es gibt keine gespeicherte Partie mit dieser Nummer.


## Tournaments

tournaments_none = Es gibt noch kein Turnier.
tournaments_how = Tippe 'tabelle NAME', um zu sehen, wer dabei ist, oder 'mitmachen NAME'.
format_round_robin = Jeder gegen jeden
format_league = Liga
format_swiss = Schweizer System
format_knockout = K.-o.-System
format_arena = Arena
tournament_heading = Turnier { $name }: { $format }, { $game }, { $entrants } dabei
tournament_open = Du kannst noch mitmachen.
tournament_starts_in = Beginnt in { $time }.
tournament_round_in = Runde { $round } beginnt in { $time }.
tournament_round = Runde { $round } von { $rounds }.
tournament_time_left = Restzeit: { $time }.
tournament_paused = Gerade ist Pause.
tournament_adjourned = Vertagt bis zur nächsten Stunde.
tournament_pairing_failed = Pause: Die nächste Runde ließ sich nicht auslosen.
tournament_starts_with = Beginnt, sobald { $count } dabei sind.
tournament_league_running = Wer da ist, spielt.
game_set_aside = Die Partie ist vertagt. Sie geht mit dem Turnier weiter, wenn beide da sind.
tournament_entered = Dabei:
tournament_game = Turnier { $name }, Runde { $round }.
finish_complete = Beendet.
finish_stopped = Von der Spielleitung abgebrochen.
finish_no_pairing = Vorzeitig beendet: Für eine weitere Runde gab es keine erlaubten Paarungen.
finish_too_few_entrants = Vorzeitig beendet: Es waren weniger als zwei übrig.
finish_too_many_games = Vorzeitig beendet: Mehr Partien kann ein Turnier nicht haben.
entry_entered = Du bist bei { $name } dabei. Deine Partien beginnen von selbst.
entry_entered_starts_in = Du bist bei { $name } dabei. Es beginnt in { $time }.
entry_waiting = Turnier { $name }: Deine Punkte: { $points }. Die nächste Partie kommt bald.
entry_paired = Turnier { $name }: In Runde { $round } spielst du gegen { $opponent }.
entry_opponent_absent = Dein Gegenüber ist nicht da und hat noch { $time } Zeit.
entry_other_game = Es geht los, sobald ihr beide frei seid.
entry_bye = Turnier { $name }: In Runde { $round } hast du ein Freilos.
entry_done = Turnier { $name }: Du hast alle Partien gespielt. Deine Punkte: { $points }.
entry_paused = Das Turnier { $name } macht Pause.
entry_adjourned = Das Turnier { $name } ist vertagt. Bis es weitergeht, hast du frei.
entry_started = Das Turnier { $name } hat begonnen. Viel Glück!
entry_own_no_show = Bitte sei in { $time } fertig, sonst verlierst du die Turnierpartie.
entry_code = Falls die Verbindung abreißt, holt '{ $command }' deinen Platz bei { $name } zurück.
entry_withdrawn = Du bist aus { $name } ausgestiegen.
entry_no_shows = Du hast bei { $name } zwei Runden verpasst und bist nicht mehr dabei.
entry_removed = Du wurdest aus dem Turnier { $name } genommen.
entry_finished = Das Turnier { $name } ist zu Ende. Dein Platz: { $rank }, deine Punkte: { $points }.
podium_place = Platz { $rank }: { $name } ({ $points })
column_points = Punkte
column_score = S/R/N
column_buchholz = Buchholz
column_sonneborn_berger = SoBe
standings_team = Mannschaft { $rank }: { $group }, im Schnitt { $points } Punkte
standings_waiting_for = Es fehlen noch:
standings_withdrawn = Wer in Klammern steht, ist ausgestiegen.
pairings_none = Für diese Runde gibt es keine Paarungen.
pairing_due = Runde { $round }: { $first } - { $second }
pairing_playing = Runde { $round }: { $first } - { $second }, läuft
pairing_score = Runde { $round }: { $first } - { $second } { $score }
pairing_bye = Runde { $round }: { $name } hat ein Freilos
pairing_game = Partie { $number } ({ $reason })
reason_played = ausgespielt
reason_agreed = Remis vereinbart
reason_resigned = aufgegeben
reason_left = gegangen
reason_disconnected = Verbindung verloren
reason_timed_out = Zeit abgelaufen
reason_illegal_moves = ungültige Züge
reason_corrected = von der Spielleitung entschieden
reason_bye = Freilos
reason_no_show = nicht erschienen
reason_withdrawn = ausgestiegen
no_such_tournament = Dieses Turnier gibt es nicht. Tippe 'turniere', um alle zu sehen.
which_tournament = Bitte nenne das Turnier. Tippe 'turniere', um alle zu sehen.
tournament_closed = Für dieses Turnier ist es zu spät.
tournament_full = In einem Turnier ist nur Platz für { $most } Teilnehmende.
tournament_not_in_group = Dieses Turnier ist für die Konten einer Gruppe, zu der du nicht gehörst.
tournament_place_taken = Der Platz gehört einem Gast, der so hieß. Mach mit seinem Code mit, oder frag die Turnierleitung.
tournament_removed = Du wurdest ausgetragen. Nur die Spielleitung kann dich wieder eintragen.
not_entered = Du machst bei keinem Turnier mit, aus dem du aussteigen kannst.
too_many_entries = Du bist zu oft ein- und ausgestiegen. Bitte warte einen Moment.
tournament_game_due = Deine Turnierpartie steht an. Bis dahin kannst du keine andere spielen.
not_in_tournament_game = In einer Turnierpartie geht das nicht.
order_bad_tournament_name = Der Name eines Turniers hat 1 bis { $most } Zeichen und ist kein Befehl.
order_tournament_name_character = Im Namen eines Turniers ist { $character } an dieser Stelle nicht erlaubt.
order_repeated_group = Die Gruppe { $group } ist zweimal genannt.
order_too_many_groups = Ein Turnier nimmt höchstens { $most } Gruppen.
order_bad_start_with = Von selbst beginnt es mit 2 bis { $most } Teilnehmenden (--start-with).
order_too_few_rounds = Das Turnier ist schon in Runde { $round } und kann nicht weniger haben.
order_fixed_options = Nach dem Start lassen sich nur Runden, Pause und Wartezeit ändern (--rounds, --pause, --no-show).
order_not_awaited = Keine Partie wartet auf { $name }.
order_tournament_exists = Ein Turnier mit diesem Namen gibt es schon.
order_no_such_tournament = Kein Turnier hat diesen Namen.
order_too_many_tournaments = Es ist Platz für { $most } Turniere und { $games } Partien; lösche ein altes.
order_option_range = { $option } braucht eine Zahl von 1 bis { $most }.
order_option_format = { $option } passt nur zu --format { $format }.
order_option_duration = --{ $option } darf höchstens { $days } Tage sein.
order_openings_need_even_games = Jede Eröffnung wird von beiden Seiten gespielt, also muss die Zahl der Partien gerade sein (--games).
order_unknown_entrant = '{ $typed }' ist weder hier noch ein Konto noch computer:1 bis computer:5.
order_entrant_banned = Der Name { $name } ist gesperrt.
order_not_entered = Niemand namens '{ $typed }' ist dabei.
order_too_few_entrants = Ein Turnier braucht mindestens zwei Teilnehmende, dieses hat { $entrants }.
order_too_many_rounds = Für { $rounds } Runden gibt es zu wenige Gegner: nur { $opponents }.
order_too_many_games = Das wären { $games } Partien, und ein Turnier kann { $most } haben.
order_already_started = Dieses Turnier hat schon begonnen.
order_not_started = Dieses Turnier hat noch nicht begonnen.
order_not_paused = Dieses Turnier ist nicht angehalten.
order_tournament_finished = Dieses Turnier ist zu Ende.
order_still_running = Dieses Turnier läuft noch; brich es zuerst ab.
order_no_pairing = Für { $name } gibt es in Runde { $round } keinen Gegner.
order_knockout_draw = Im K.-o.-System muss jemand die Paarung gewinnen.
order_next_round_begun = Die nächste Runde hat schon begonnen, darum kommt niemand anderes weiter.


## A group's notice and question

group_notice = Für deine Klasse: { $text }
group_notice_gone = Deine Klasse hat keinen Aushang mehr.
not_your_group = Diese Gruppe gehört einer anderen Spielleitung.
no_vote = Deine Klasse hat gerade keine Frage, über die du abstimmen kannst.
bad_vote = Dieser Zug geht hier nicht. 'frage' zeigt das Brett.
question_none = Deine Klasse hat gerade keine Frage.
question_closed = Die Frage an deine Klasse ist vorbei.
question_reminder = { $is_open ->
    [yes] Deine Klasse hat eine Frage. 'frage' zeigt sie.
   *[no] Deine Klasse hat abgestimmt. 'frage' zeigt das Ergebnis.
}
question_asked = Eine Frage an deine Klasse: Was soll { $mark } spielen?
question_revealed = Die Stimmen deiner Klasse, und was jeder Zug von { $mark } bringt:
question_over = So endet die Partie.
question_how_to_vote = Tippe 'stimme' und die Nummer deines Zugs.
question_voted = { $is_open ->
    [yes] Du hast für { $place } gestimmt. Das kannst du noch ändern.
   *[no] Du hast für { $place } gestimmt.
}
answer_votes = { $count ->
    [one] 1 Stimme.
   *[other] { $count } Stimmen.
}
answer_wins = Gewinnt.
answer_draws = Hält remis.
answer_loses = Verliert.
answer_lesson = { $is_missed ->
    [yes] Verpasst einen Sieg in { $moves }: { $theme }.
   *[no] Erlaubt einen Sieg in { $moves }: { $theme }.
}
screen_question_title = Parlor · Eine Frage an deine Klasse · { $game }
screen_side_to_move = Was soll { $mark } spielen?
keys_question = Pfeile oder Klick wählen · Enter stimmt ab · Tab: Knöpfe
usage_question = frage
help_question = die Frage an deine Klasse zeigen
usage_vote = stimme ZUG
help_vote = bei dieser Frage für einen Zug stimmen

## Reviews

nothing_to_review = Du hast noch keine Partie beendet.
no_review = Im Würfelrennen hat man keine Wahl, also gibt es nichts zu analysieren.
no_such_position = So viele Züge hatte die Partie nicht.
damaged_game = Die gespeicherten Züge dieser Partie verstoßen gegen die Regeln.
usage_review = analyse [N]
help_review = Fehler deiner letzten Partie oder von Partie N
usage_tournaments = turniere
help_tournaments = die Turniere auflisten
usage_join = mitmachen NAME
help_join = bei einem Turnier mitmachen
usage_withdraw = aussteigen
help_withdraw = aus einem Turnier aussteigen
usage_standings = tabelle [NAME]
help_standings = wer im Turnier ist, und wie es steht
usage_pairings = paarungen [runde N]
help_pairings = wer im Turnier gegen wen spielt
request_review = jeden Zug einer gespeicherten oder deiner letzten Partie beurteilen
request_review_position = jeden Zug beurteilen, der an einer Stelle der Partie möglich war
review_progress = Die Analyse läuft: { $proven } von { $moves } Zügen geprüft.
review_heading = Analyse: { $game }, { -moves }.
review_stored_heading = Analyse von Partie { $number }: { $game }, { -moves }.
review_first_wins = Wenn beide perfekt spielen, gewinnt, wer anfängt.
review_start_is_even = Wenn beide perfekt spielen, endet die Partie unentschieden.
review_second_wins = Wenn beide perfekt spielen, verliert, wer anfängt.
review_no_moves = In dieser Partie wurde nicht gezogen, also gibt es nichts zu analysieren.
review_no_mistakes = Niemand hat einen Fehler gemacht.
review_mistakes = Diese Züge haben das Blatt gewendet:
review_win_to_draw = Aus Sieg wurde Remis; besser war { $better }.
review_win_to_loss = Aus Sieg wurde Niederlage; besser war { $better }.
review_draw_to_loss = Aus Remis wurde Niederlage; besser war { $better }.
review_deciding_move = Zug { $number } hat die Partie entschieden. So sah das Brett davor aus:
review_last_mistake = Zug { $number } war der letzte Fehler. So sah das Brett davor aus:
review_would_have_won = Mit { $better } wäre der Sieg sicher geblieben.
review_would_have_held = Mit { $better } wäre das Remis zu halten gewesen.
review_stood_to_win = { $player ->
    [computer] Als die Partie endete, stand der Computer auf Gewinn.
   *[other] Als die Partie endete, stand { $player } auf Gewinn.
}
review_stood_even = Als die Partie endete, lief sie auf ein Remis hinaus.
review_lesson = { $is_before ->
    [yes] Aus Zug { $number } kann man etwas lernen. So sah das Brett davor aus:
   *[no] Aus Zug { $number } kann man etwas lernen. So sah das Brett danach aus:
}
review_lessons = Auch aus diesen Zügen kann man lernen:
review_lesson_row = { $is_missed ->
    [yes] { $depth ->
        [one] Das verpasst einen Sieg in 1 Zug ({ $theme }); besser war { $better }.
       *[other] Das verpasst einen Sieg in { $depth } Zügen ({ $theme }); besser war { $better }.
    }
   *[no] { $depth ->
        [one] Das erlaubt einen Sieg in 1 Zug ({ $theme }); besser war { $better }.
       *[other] Das erlaubt einen Sieg in { $depth } Zügen ({ $theme }); besser war { $better }.
    }
}
nameless_player = Spieler { $number }
theme_four = Reihe vollenden
theme_block = Blocken
theme_under = Nicht darunter
theme_open_three = Offener Dreier
theme_fork = Gabel
theme_stack = Stapel
theme_zugzwang = Zugzwang
theme_attack = Angriff
pattern_line = eine volle Reihe
pattern_open_three = einen Dreier mit zwei freien Enden
pattern_fork = zwei Drohungen auf einmal
pattern_stack = zwei Drohungen übereinander
pattern_zugzwang = eine Falle ohne sicheren Zug
pattern_attack = eine Drohung nach der anderen
lesson_missed = { $name } hätte { $pattern } schaffen können.
lesson_allowed = So konnte { $other } { $pattern } schaffen.
lesson_stacked = { $other } hatte hier drei Steine übereinander.
lesson_unblocked = { $other } brauchte für diese Reihe nur noch einen Zug.
lesson_under = { $name } hat genau unter das Feld gespielt, das { $other } brauchte.
lesson_wins = { $depth ->
    [1] Der Zug „{ $better }“ hätte sofort gewonnen.
   *[other] Der Zug „{ $better }“ hätte in { $depth } Zügen gewonnen.
}
lesson_stops = { $saves ->
    [yes] Der Zug „{ $better }“ hätte das verhindert und die Partie gerettet.
   *[no] Der Zug „{ $better }“ hätte das verhindert.
}
lesson_line = So geht der Sieg: { $line }.


## Puzzles, the course and homework

topic_learning = Lernen
usage_learn = lernen [SCHRITT]
help_learn = ein kurzer Kurs, und wie weit du bist
usage_puzzle = rätsel [THEMA|N|heute|meine]
help_puzzle = den besten Zug finden
usage_homework = hausaufgaben
help_homework = deine Hausaufgaben auflisten
request_learn = den Kurs abrufen, und wie weit du bist
request_puzzle = ein Rätsel abrufen, das du mit `move` beantwortest
-themes = four, block, under, open-three, fork, stack, zugzwang, attack
-own_themes = vier, blocken, darunter, dreier, gabel, stapel, zugzwang, angriff
puzzle_choices =
    THEMA: { -own_themes }.
    Nach 'rätsel' geht auch weiter, nochmal, hausaufgaben oder tic tac toe.
menu_learn = Lernen
menu_daily = Rätsel des Tages
button_again = Noch mal
button_next_puzzle = Nächstes Rätsel
learn_meanwhile = Beim Warten kannst du auch 'lernen' oder 'rätsel heute' tippen.
cancelled_puzzle = Du hast das Rätsel weggelegt.

puzzle_number = Rätsel { $number }
puzzle_own = Aus einer deiner Partien
puzzle_of_homework = Rätsel { $number }, für die Hausaufgabe { $name }: { $done } von { $count } gelöst
puzzle_task = { $wins ->
    [yes] { $moves ->
        [1] Gewinne mit diesem Zug.
       *[other] Gewinne in { $moves } Zügen, egal was dein Gegner tut.
    }
   *[no] { $moves ->
        [1] Vorsicht: Lass deinen Gegner nicht im nächsten Zug gewinnen.
       *[other] Vorsicht: Lass deinen Gegner nicht in { $moves } Zügen gewinnen.
    }
}
puzzle_is_open = Das Rätsel wartet. Tippe deinen Zug, { $places }, oder 'abbrechen'.
puzzle_behind_question = Dein Rätsel wartet. Mit 'brett' kommst du dorthin zurück.
puzzle_is_over = Dieses Rätsel ist vorbei. Tippe 'nochmal' oder 'weiter'.
puzzle_go_on = Richtig. Mach weiter.
puzzle_solved = { $wins ->
    [yes] Gelöst: Du hast gewonnen.
   *[no] Gelöst: Die Gefahr ist gebannt.
}
puzzle_outcome = { $is_solved ->
    [yes] Gelöst!
   *[no] Nicht dieser Zug
}
puzzle_loses = Nach diesem Zug antwortet dein Gegner mit { $place } und gewinnt.
puzzle_escapes = Nach diesem Zug antwortet dein Gegner mit { $place } und kommt davon.
puzzle_no_win = Dieser Zug gewinnt nicht.
puzzle_line = Danach:
puzzle_solution = Richtig war { $place }.
puzzle_theme = Thema: { $theme }.
puzzle_theme_and_rating = Thema: { $theme }. Deine Rätselwertung geht von { $before } auf { $after }.
puzzle_series_ended = Das war das letzte. Gut gemacht.
how_to_go_on = { $is_solved ->
    [yes] Mit 'rätsel weiter' geht es weiter.
   *[no] Tippe 'rätsel nochmal' für einen neuen Versuch, oder 'rätsel weiter'.
}
no_such_puzzle = Dieses Rätsel gibt es nicht: Sie haben die Nummern 1 bis { $last }.
no_such_theme =
    Dieses Thema gibt es nicht. Das sind die Themen:
    { -themes }.
no_puzzle_of_that_name = So ein Thema oder Rätsel gibt es nicht.
no_such_step = Der Kurs hat die Schritte 1 bis { $last }.
no_mistakes = Du hast keine Fehler zum Üben. Spiele eine Partie und komm wieder.
progress_not_saved = Dein Fortschritt wurde nicht gespeichert: Der Server kann ihn nicht ablegen.
progress_not_kept = Als Gast behältst du deinen Fortschritt nicht. Mit einem Konto schon.
puzzle_standing = Gelöste Rätsel: { $solved }. Deine Rätselwertung: { $rating }.
daily_puzzle = { $is_solved ->
    [yes] Das Rätsel des Tages hast du gelöst. Mit 'rätsel' gibt es mehr.
   *[no] Das Rätsel des Tages wartet: Tippe 'rätsel heute'.
}
levels_beaten = { $game }, ohne Hilfe besiegte Stufen:

course_overview = Der Kurs, und wie viele Rätsel du in jedem Schritt gelöst hast:
how_to_learn = Tippe 'lernen { $step }' für den nächsten Schritt.
course_heading = Schritt { $step } von { $steps }: { $title }
course_picture = Im Bild bist du { $mark }, und markierte Plätze stehen in [ ]. Jetzt du.
course_title = { $step ->
    [1] Einen Stein einwerfen
    [2] Vier in einer Reihe
    [3] Blocken
    [4] Schau nach oben
    [5] Der offene Dreier
    [6] Die Gabel
    [7] Zwei übereinander
   *[8] Zugzwang
}
course_text = { $step ->
    [1] Wähle eine Spalte, und dein Stein fällt auf den untersten freien Platz. Mit vier Steinen übereinander gewinnst du.
    [2] Auch vier nebeneinander gewinnen, und vier schräg. Schau vor jedem Zug, ob du gewinnen kannst.
    [3] Hat dein Gegner drei in einer Reihe, würde der vierte gewinnen. Wirf vorher deinen eigenen Stein dorthin.
    [4] Der letzte Stein war ein Fehler: Jetzt kommt der Gegner an den markierten Platz und gewinnt. Spiele nie direkt darunter.
    [5] Baue drei in einer Reihe, mit freien Enden. Dein Gegner kann nur ein Ende blocken, und du gewinnst am anderen.
    [6] Mit dem letzten Stein drohst du an zwei Plätzen zugleich zu gewinnen. Dein Gegner kann nur einen blocken.
    [7] Hier gewinnst du an zwei Plätzen übereinander. Blockt dein Gegner den unteren, spielst du obendrauf und gewinnst.
   *[8] Niemand darf aussetzen. Lass deinem Gegner nur den Zug direkt unter deinem Gewinnplatz, und spiele dann obendrauf.
}

homework_progress = Hausaufgabe { $name }: { $done } von { $count } gelöst
homework_due = bis { $date }
how_to_do_homework = Mit 'rätsel hausaufgaben' machst du deine Hausaufgaben weiter.
no_homework = Du hast keine offenen Hausaufgaben.
no_such_homework = Es gibt keine Hausaufgabe mit diesem Namen.
homework_finished = Mit dieser Hausaufgabe bist du fertig.
order_bad_theme = '{ $typed }' ist kein Thema: Nimm { -themes }.
order_bad_homework_name = Der Name einer Hausaufgabe hat 1 bis { $most } Zeichen.
order_too_much_homework = Eine Gruppe kann { $most } Hausaufgaben haben. Lösche zuerst eine alte.
order_homework_exists = Die Hausaufgabe mit diesem Namen hat das Thema { $theme }. Wähle einen anderen Namen, oder lösche sie zuerst.


## Typed input that is no command

still_here = Parlor ist da.
line_too_long = Diese Zeile ist zu lang (über { $most } Bytes) und wurde verworfen.
line_not_utf8 = Diese Zeile ist kein UTF-8. Stell dein Terminal auf UTF-8, oder bleib bei A-Z.
line_mangled = Dein Telnet-Programm hat einen Buchstaben verschluckt. Tippe die Zeile neu.
password_shows = Dein Telnet-Programm zeigt dieses Passwort an. Pass auf, dass niemand zusieht.
unknown_command = Unbekannter Befehl. Tippe 'hilfe' für die Befehle.
unknown_command_nearest = Unbekannter Befehl. Am ähnlichsten ist '{ $usage }'.
did_you_mean = Vielleicht meinst du '{ $usage }'.
how_to_talk = Zum Chatten tippe 'sag' vor deinen Text. 'hilfe' zeigt die anderen Befehle.
command_usage = Diesen Befehl schreibt man '{ $usage }'.
related_command = Es gibt auch '{ $usage }'.
game_choices = Für SPIEL geht: { $games }.
terms_choices = Dahinter geht: 3+2 oder 10s/zug, ungewertet, zuerst, danach, zufall, ab 4453.
level_choices = STUFE ist { $first } bis { $last }.


## Help on the telnet ports

help_heading = Befehle:
help_more = Weitere, die 'hilfe BEFEHL' erklärt:
help_topic = { $title }:
topic_opponents = Mitspieler
topic_links = Links
topic_talk = Chat
topic_tournaments = Turniere
topic_results = Ergebnisse
topic_settings = Optionen
help_before_start = Sobald du einen Namen hast, lädst du andere mit ihrem ein; 'liste' zeigt sie.
help_talk_needs_say = Chatte mit 'sag' davor: Mit 'tschüss' allein gehst du und verlierst.
usage_bare_name = NAME
help_bare_name = diese Person einladen

usage_yes = ja
help_yes = annehmen (auch j)
usage_no = nein
help_no = ablehnen (auch n)
usage_start = start
help_start = loslegen und deinen Namen eingeben
usage_go = los
help_go = das Rennen starten, sobald zwei da sind
usage_roll = würfeln
help_roll = den Würfel werfen (auch j)
usage_board = brett
help_board = das Brett noch einmal zeigen
usage_hint = tipp
help_hint = nach dem besten Zug fragen
usage_clock = uhr
help_clock = wie viel Zeit noch bleibt
usage_draw = remis
help_draw = Remis anbieten oder annehmen
usage_takeback = zurück
help_takeback = Zug zurücknehmen oder erlauben; nur ungewertet
usage_refuse_draw = kein remis
help_refuse_draw = ein Remis ablehnen
usage_refuse_takeback = nicht zurück
help_refuse_takeback = eine Zugrücknahme ablehnen
usage_abort = annullieren
help_abort = die Partie absagen, bis beide gezogen haben
usage_resign = aufgeben
help_resign = diese Partie verloren geben
usage_rematch = revanche
help_rematch = noch eine Partie gegen denselben Gegner
usage_cancel = abbrechen
help_cancel = nicht mehr warten, einladen oder zuschauen
usage_play = spiele [SPIEL] [BEDINGUNGEN]
help_play = mit irgendwem spielen, der Lust hat
usage_play_computer = spiele computer [1-5] [SPIEL]
help_play_computer = Stufe 1 bis 5; mit 'danach' beginnt er
usage_wait = warten [SPIEL] [BEDINGUNGEN]
help_wait = dich von anderen einladen lassen
usage_invite = einladen NAME
help_invite = jemanden einladen, der wartet
usage_challenge = fordere NAME [SPIEL] [BED.]
help_challenge = herausfordern; Antwort: 'annehmen', 'ablehnen'
usage_accept = annehmen [NAME]
help_accept = eine Herausforderung annehmen
usage_decline = ablehnen [NAME]
help_decline = eine Herausforderung ablehnen
usage_link = link [SPIEL] [BEDINGUNGEN]
help_link = einen Code erstellen, den Freunde 'öffnen'
usage_open_link = öffnen CODE
help_open_link = mit dem spielen, der dir den Link geschickt hat
help_cancel_puzzle = das Rätsel weglegen
usage_cancel_link = abbrechen link [CODE]
help_cancel_link = deine Links zurückziehen, oder einen davon
usage_list = liste [SPIEL]
help_list = wer für eine Partie frei ist
usage_show_players = spieler [SEITE|NAME]
help_show_players = alle, die hier sind, oder nach Namen suchen
usage_show_games = partien [SEITE]
help_show_games = die laufenden Partien
usage_watch = zuschauen NAME
help_watch = die Partie dieser Person verfolgen
usage_say = sag TEXT
help_say = an deine Partie schreiben, sonst an die Lobby
usage_shout = rufe TEXT
help_shout = an die Lobby schreiben, auch nach einer Partie
usage_tell = flüstern NAME: TEXT
help_tell = nur einer Person schreiben
usage_ignore = ignorieren [NAME]
help_ignore = jemanden ausblenden ('beachten' hebt es auf)
usage_unignore = beachten NAME
help_unignore = diese Person wieder hören
usage_register = registrieren
help_register = Namen, Partien und Wertung behalten
usage_password = passwort
help_password = dein Passwort ändern
usage_unregister = konto löschen
help_unregister = dein Konto für immer löschen
usage_top = rangliste [SPIEL] [SEITE]
usage_top_group = rangliste [SPIEL] gruppe GRUPPE [seite N]
help_top = die Besten
usage_history = verlauf [NAME] [SEITE]
help_history = frühere Partien
usage_replay = nachspielen N
help_replay = die gespeicherte Partie N, Zug für Zug
usage_screen = vollbild [aus]
help_screen = ganzer Bildschirm, mit Pfeiltasten und Maus
usage_style = stil farbe|schlicht|klassisch
help_style = wie die Bretter aussehen
usage_language = sprache { -tags }
help_language = die Sprache wechseln
usage_rules = regeln [SPIEL]
help_rules = wie man spielt (auch anleitung)
usage_help = hilfe [BEFEHL]
help_help = die Befehle; die englischen gehen auch
usage_exit = beenden
help_exit = gehen (auch tschüss)


## JSON

request_hello = eintreten, anmelden oder fortsetzen
request_setup = mit dem Geheimnis des Einrichtungslinks die erste Spielleitung werden
request_make_password = ein zufälliges Passwort zum Registrieren bekommen
request_language = die Sprache der Texte wechseln oder abfragen
request_play = mit irgendwem spielen, der auch will
request_play_computer = gegen den Computer spielen, Stufe 1 bis 5
request_wait = auf eine Einladung warten
request_invite = jemanden einladen, der wartet
request_challenge = irgendwen um eine Partie bitten
request_create_link = einen Code erstellen, den Freunde öffnen können
request_accept = ja sagen
request_decline = nein sagen
request_rematch = für eine Revanche stimmen
request_go = den Würfeltisch starten
request_move = einen Zug aus legal_moves spielen
request_roll = im Rennen würfeln
request_hint = den Computer nach dem besten Zug fragen, wenn du gegen ihn spielst
request_resign = die Partie aufgeben
request_board = die Stellung noch einmal holen
request_players = alle Anwesenden auflisten
request_partners = auflisten, wer auf eine Partie wartet
request_games = die laufenden Partien auflisten
request_watch = bei einer Partie zuschauen
request_resume_watching = ihrer Partie wieder zuschauen oder das Ergebnis holen
request_who = diese Spieler und ihre Partien nachschlagen
request_follow_lobby = die Lobby bei jeder Änderung bekommen
request_unfollow_lobby = damit aufhören
request_say = an deine Partie oder an die Lobby schreiben
request_ignore = von einer Person nichts mehr hören, oder die Ignorierten auflisten
request_unignore = diese Person wieder hören
request_stay_logged_in = ein Token holen, das dich ohne Passwort anmeldet
request_end_login_token = ein solches Token ungültig machen
request_register = Namen, Partien und Wertungen behalten
request_ladder = die Besten auflisten
request_follow_tournament = den Stand eines Turniers erhalten, jetzt und bei jeder Änderung
request_unfollow_tournament = einem Turnier nicht mehr folgen
request_boards = einige laufende Partien eines Turniers zeigen
request_qr_code = einen Text als QR-Code zeigen
request_history = die Partien eines Kontos auflisten
request_ratings = die Wertung eines Kontos im Lauf der Zeit auflisten
request_replay = eine gespeicherte Partie holen
request_rules = ein Spiel erklären
request_help = die Anfragen auflisten, die gerade erlaubt sind
request_ping = ein pong bekommen
request_bye = gehen

json_too_long = Diese Nachricht ist zu lang: höchstens { $most } Bytes.
json_not_utf8 = Diese Nachricht ist kein UTF-8.
json_invalid = Das ist kein gültiges JSON: Sieh dir Spalte { $column } an.
json_not_an_object = Eine Nachricht ist ein JSON-Objekt mit dem Feld 'type'.
json_unknown_type = Diesen Typ gibt es nicht. Der Typ 'help' listet alle auf.
json_near_miss = Das Feld '{ $typed }' ist unbekannt und wurde übergangen. Meintest du '{ $meant }'?
json_unknown_type_nearest = Diesen Typ gibt es nicht. Am ähnlichsten ist '{ $nearest }'.
json_missing_field = Das Feld '{ $field }' fehlt.
json_not_a_string = Das Feld '{ $field }' muss ein String sein.
json_not_a_flag = Das Feld '{ $field }' muss true oder false sein.
json_not_a_number = Das Feld '{ $field }' muss eine ganze Zahl sein.
json_not_a_clock = Das Feld '{ $field }' muss ein Objekt mit base_millis und increment_millis sein, ganzen Zahlen ab 0.
json_not_moves = Das Feld '{ $field }' muss ein Array von Zügen sein.
json_not_a_choice = Das Feld '{ $field }' muss { $choices } oder { $last } sein.


## The body of an HTTP error

http_bad_method = Parlor: Nur GET und HEAD werden verstanden.
http_not_found = Parlor: Diese Seite gibt es nicht.
http_other_origin = Parlor: Origin passt nicht zu Host; ein Proxy muss den Host-Header weitergeben.
http_unknown_host = Dieser Server kennt den Namen nicht, unter dem du ihn aufgerufen hast. Nimm seine IP-Adresse, oder lass ihn mit --host-name starten.
http_timed_out = Parlor: Die Anfrage kam nicht rechtzeitig an.
http_banned = Parlor: Diese Adresse ist gesperrt.
http_address_full = Parlor: Der Server ist für diese Adresse voll.
http_server_full = Parlor: Der Server ist voll.
http_shutdown = Parlor: Der Server wird heruntergefahren.
http_not_http = Parlor: Dieser Port spricht HTTP/1, und das ist keine HTTP/1-Anfrage.
http_bad_header = Parlor: Ein Header der Anfrage ist fehlerhaft.
http_no_host = Parlor: Eine HTTP/1.1-Anfrage braucht einen Host-Header.
http_too_large = Parlor: Die Header der Anfrage sind zu groß oder zu viele.
http_not_an_upgrade = Parlor: Ein WebSocket braucht ein HTTP/1.1-GET mit den Headern Upgrade und Connection.
http_bad_websocket_key = Parlor: Sec-WebSocket-Key muss aus 16 Bytes in Base64 bestehen.
http_websocket_version = Parlor: Sec-WebSocket-Version muss 13 sein.


## Why a WebSocket is closed

websocket_unmasked = ein Client muss seine Frames maskieren
websocket_reserved = ein Frame nutzt ein reserviertes Bit oder einen reservierten Opcode
websocket_binary = nur Textnachrichten werden verstanden
websocket_not_utf8 = der Text ist kein UTF-8
websocket_too_long = die Nachricht ist zu lang
websocket_bad_fragment = ein Fragment kommt in falscher Reihenfolge
websocket_bad_control_frame = ein Steuerframe ist fragmentiert oder zu lang
websocket_bad_close_code = der Schließcode ist ungültig


## The dice port, once its client has asked for this language

race_greeting =
    Willkommen beim Würfelrennen. Wer zuerst Feld { $goal } erreicht, gewinnt.
    Sprungfelder: { $jumps }
    Rückfelder: { $backs }
    Inseln: { $islands }
    Auf der Strecke: { $racers }
race_racer = { $name } (Feld { $square })
race_plain = { -player_is } jetzt auf Feld { $square }.
race_jump = Sprung!! { -player_is } { $die } weiter gesprungen und jetzt auf Feld { $square }.
race_back = Zurück!! { -player_is } um { $die } zurückgefallen und jetzt auf Feld { $square }.
race_island =
    { race_plain }
    Das ist eine Insel: Beim nächsten Wurf heißt es aussetzen.
race_rested = { rested }
race_you_caught = Du hast { $name } erwischt und zurück zum Start geschickt.
race_caught_by = Du wurdest von { $name } erwischt und musst zurück zum Start.
race_bad_die = Ein Würfel zeigt 1 bis 6, nicht { $byte }. Du bleibst stehen.
race_name_not_a_frame = Der Name ist zu lang oder kein writeUTF-Frame. Dieser Port ist nicht für Telnet: Nimm 'parlor dice'.
race_name_not_utf8 = Der Name ist kein gültiges UTF-8.


## The client `parlor dice`

client_ask_name = Wie heißt du?
client_keys = Tippe j zum Würfeln oder n zum Gehen.
client_rolled = Du würfelst eine { $die }.
client_won = Du hast gewonnen!
client_lost = Du hast verloren: Jemand anders war zuerst im Ziel.
client_left = Du hast das Rennen verlassen.
client_refused = der Server hat dich nicht mitmachen lassen
client_server_gone = der Server hat die Verbindung beendet
client_server_silent = der Server antwortet nicht
client_not_a_race = das ist nicht der Port eines Würfelrennens


## The page

page-too-old = Dieser Browser ist zu alt für Parlor, oder JavaScript ist ausgeschaltet. Die Seite braucht Safari 14, Chrome 86, Firefox 79 oder neuer.
page-loading = Einen Moment…
page-not-loaded = Das ließ sich nicht laden
page-try-again = Noch mal versuchen
page-offline = Keine Verbindung. Neuer Versuch läuft…
page-not-sent = Der Server ist nicht erreichbar. Versuch es gleich noch einmal.
page-close = Schließen
page-cancel = Abbrechen
page-yes = Ja
page-no = Nein
page-back = Zurück
page-next = Weiter
page-previous = Zurück
page-and = { $others } und { $last }
page-sound = Ton
page-help = Hilfe
page-language = Sprache
page-play = Spielen
page-game = { $game ->
    [connect-four] { connect_four_title }
    [tic-tac-toe] { tic_tac_toe_title }
   *[dice] Würfel{ "\u00AD" }rennen
}

# Entering.
page-entry-title = Komm und spiel mit!
page-entry-detail = Drei Spiele, mit Freunden oder gegen den Computer. Du brauchst nur einen Namen.
page-your-name = Dein Name
page-password = Passwort
page-start = Los
page-log-in = Anmelden
page-stay-logged-in = Angemeldet bleiben (nur auf deinem eigenen Gerät)
page-welcome-back = Willkommen zurück, { $name }!
page-lapsed = Du warst eine Weile weg. Bitte melde dich neu an.
page-lapsed-in-game = Du warst zu lange weg. Melde dich an, um zu sehen, was aus deiner Partie wurde.
page-lapsed-password = Die Verbindung ist abgerissen, während dein Konto geändert wurde. Falls du ein neues Passwort gewählt hast, probier zuerst das.
page-login-ended = Die Anmeldung von { $name } auf diesem Gerät ist beendet.
page-has-account = Zu diesem Namen gibt es ein Konto. Gib das Passwort ein oder wähle einen anderen Namen.
page-no-account = Zu diesem Namen gibt es kein Konto. Du bist Gast.
page-remembers = Dieses Gerät hat sich { $name } gemerkt.
page-in-other-tab = { $name } ist in einem anderen Tab hier.
page-that-is-me = Das bin ich
page-forget = Vergessen
page-other-tab-title = Du spielst in einem anderen Tab
page-other-tab-text = Dieser Tab kann Ergebnisse, Turniere und die Werkzeuge der Leitung zeigen. Spielen und chatten kannst du immer nur in einem Tab.
page-other-tab-account = Dein Konto änderst du in dem Tab, in dem du spielst. Mit „Tschüss“ meldest du dich in allen Tabs ab und verlierst eine laufende Partie.
page-play-here = Hier spielen
page-ended-while-away = Deine Partie ist zu Ende gegangen, während du weg warst.

# The lobby.
page-hello = Hallo, { $name }!
page-players-here = { $count ->
    [one] Außer dir ist noch niemand da. Was möchtest du spielen?
   *[other] { $count } Leute sind da. Was möchtest du spielen?
}
page-choose-game = Spiel
page-quick-play = Sofort spielen
page-invite-friend = Freunde einladen
page-computer-level = Stufe des Computers
page-level-name = { $level ->
    [1] Leicht
    [2] Mittel
    [3] Schlau
    [4] Schwer
   *[5] Perfekt
}
page-play-computer = Gegen Computer
page-searching = Suche nach Mitspielern…
page-search-ended = Du suchst keine Partie mehr.
page-starts-by-itself = Die Partie beginnt, sobald jemand dasselbe will.
page-race-needs-two = Du kannst starten, sobald jemand dazukommt.
page-send-link = Verschick diesen Link
page-starts-when-opened = Die Partie beginnt, sobald ihn jemand öffnet.
page-keep-link = Behalten und zurück
page-own-links = Links
page-withdraw-link = Löschen
page-no-links = Du hast keinen offenen Link.
page-link-opened = { $count ->
    [one] { $name } hat deinen Link geöffnet und will spielen.
   *[other] { $name } haben deinen Link geöffnet und wollen spielen.
}
page-link-in-game = Du spielst noch. Beende die Partie und öffne den Link dann noch einmal.
page-link-dead = Dieser Link geht nicht mehr. Ein Link gilt für eine Partie und eine halbe Stunde.
page-waiting-for = Du wartest auf { $name }…
page-host-is = { $reason ->
    [away] Wer dich eingeladen hat, ist kurz weg. Danach geht es los.
   *[busy] Wer dich eingeladen hat, ist gerade beschäftigt. Danach geht es los.
}
page-waits-too = { $name } wartet auch darauf: { $terms }
page-play-name = Gegen { $name } spielen
page-link = Link zum Einladen
page-copy-link = Link kopieren
page-link-copied = Der Link ist kopiert. Jetzt kannst du ihn verschicken!
page-copy-yourself = Der Link ist markiert. Kopiere ihn und verschick ihn.
page-at-table = { $count } am Tisch
page-start-race = Rennen starten
page-you-invited = Du hast { $name } eingeladen
page-awaiting-answer = Die Antwort steht noch aus…
page-invites-you = { $name } lädt dich ein
page-invites-you-later = { $name } lädt dich ein. Du kannst nach dieser Partie antworten.
page-invitation-closed = { $reason ->
    [declined] { $name } hat abgesagt.
    [expired] { $name } hat nicht geantwortet.
    [withdrawn] Deine Einladung an { $name } gilt nicht mehr.
    [busy] { $name } hat eine andere Partie begonnen.
   *[left] { $name } ist gegangen.
}
page-invitation-gone = Die Einladung von { $name } gilt nicht mehr.
page-terms = Uhr und Optionen
page-time = Zeit
page-timing = { $timing ->
    [clock] Mit Uhr
    [move] Zeit pro Zug
   *[none] Ohne Uhr
}
page-usual-clocks = Übliche Zeiten
page-move-limit = Gegen Menschen verliert trotzdem, wer für einen Zug mehr als { $length } braucht.
page-time-field = { $term ->
    [base] Minuten für jeden
    [increment] Sekunden extra
   *[move] Sekunden pro Zug
}
page-bad-time = { $term ->
    [base] Wie viele Minuten bekommt jeder? Tippe eine Zahl wie 3 oder 1:30.
    [increment] Wie viele Sekunden gibt es pro Zug dazu? Tippe eine Zahl wie 2 oder 0.
   *[move] Wie viele Sekunden darf ein Zug dauern? Tippe 1 oder mehr.
}
page-time-too-long = Das ist zu lang. Mehr als { $length } geht nicht.
page-who-begins = Wer beginnt?
page-beginner = { $first ->
    [me] Ich
    [you] Gegner
    [random] Zufall
   *[any] Egal
}
page-just-for-fun = Nur zum Spaß: zählt nicht für die Wertung
page-opening = { $game ->
    [tic-tac-toe] Nach diesen Feldern beginnen, etwa 51
   *[connect-four] Nach diesen Spalten beginnen, etwa 4453
}
page-opening-digits = Tippe für die ersten Züge nur die Ziffern 1 bis { $most }.
page-opening-full = { $game ->
    [tic-tac-toe] Feld { $digit } kann nur einmal belegt werden.
   *[connect-four] In Spalte { $digit } passen nur sechs Steine.
}
page-opening-ends = Nach diesen Zügen ist die Partie schon vorbei. Lass welche weg.
page-done = Fertig
page-clock-of = { $seconds ->
    [0] je { $minutes } min
   *[other] { $minutes } min + { $seconds } s
}
page-limit-of = { $seconds } s pro Zug
page-rated = { $rated ->
    [yes] gewertet
   *[no] nur zum Spaß
}
page-first = { $first ->
    [me] du beginnst
    [you] dein Gegner beginnt
   *[random] das Los bestimmt, wer beginnt
}
page-opening-of = ab { $moves }

# Who is here.
page-who-is-here = Wer ist da?
page-players = Leute ({ $count })
page-games = Partien ({ $count })
page-search = Jemanden suchen
page-nobody-found = Hier heißt niemand so.
page-list-empty = { $list ->
    [games] Noch spielt niemand. Mach du den Anfang!
   *[players] Sonst ist noch niemand da. Lade jemanden ein!
}
page-show-all = Alle zeigen
page-status = { $status ->
    [waiting] Will { $game }
    [playing] Spielt { $game }
   *[online] Ist da
}
page-has-left = Ist gegangen
page-running = { $watchers ->
    [0] { $game }
    [one] { $game } · 1 schaut zu
   *[other] { $game } · { $watchers } schauen zu
}
page-invite = Einladen
page-invite-name = { $name } einladen
page-watch = Zuschauen
page-watch-name = { $name } zuschauen
page-not-playing = { $name } spielt gerade nicht
page-score = { $wins } gewonnen, { $losses } verloren, { $draws } unentschieden
page-write-to = Private Nachricht schreiben
page-ignore = Ignorieren
page-stop-ignoring = Nicht mehr ignorieren
page-past-games = Frühere Partien

# Talk.
page-chat = Chat
page-thread = { $where ->
    [lobby] Alle
    [earlier] Frühere Partie
   *[game] Diese Partie
}
page-message = Nachricht
page-send = Senden
page-to-all = { $where ->
    [lobby] An alle schreiben
    [watchers] Ans Publikum schreiben
   *[game] An diese Partie schreiben
}
page-only-to = Das sieht nur { $name }
page-watchers-only = Nur das Publikum liest mit, die Spielenden nicht.
page-not-heard = { $where ->
    [lobby] Während einer Partie kannst du nicht an alle schreiben.
   *[game] Der Chat dieser Partie ist zu Ende.
}
page-namesake = Das ist vielleicht jemand anderes namens { $name }.
page-nothing-said = Hier steht noch nichts. Sag Hallo!
page-says = { $name } sagt: { $text }
page-talk-logged = Hier wird der Chat gespeichert, auch privat.
page-report = Melden
page-report-text = Das zeigt der Spielleitung die letzten Zeilen, die du von dieser Person bekommen hast.

# A game.
page-your-turn = Du bist dran
page-resting = Du setzt aus. Drück auf Würfeln.
page-to-move = { $name } ist dran
page-race-is-on = Das Rennen läuft
page-game-over = Partie beendet
page-offer = { $what ->
    [draw] Remis anbieten
   *[takeback] Zug zurück
}
page-offer-sent = { $what ->
    [draw] Du bietest Remis an.
   *[takeback] Du willst einen Zug zurück.
}
page-offer-received = { $what ->
    [draw] { $name } bietet Remis an.
   *[takeback] { $name } will einen Zug zurücknehmen.
}
page-offer-declined = { $what ->
    [draw] Kein Remis: Die Partie geht weiter.
   *[takeback] Der Zug bleibt: Die Partie geht weiter.
}
page-taken-back = Der Zug ist zurückgenommen.
page-abort = Annullieren, niemand gewinnt
page-you = du
page-left = gegangen
page-away = weg
page-on-square = auf { $square }
page-place = { $place ->
    [1] 🥇 1.
    [2] 🥈 2.
    [3] 🥉 3.
   *[other] { $place }.
}
page-column = Spalte { $move }
page-cell = { $move ->
    [0] oben links
    [1] oben Mitte
    [2] oben rechts
    [3] Mitte links
    [4] die Mitte
    [5] Mitte rechts
    [6] unten links
    [7] unten Mitte
   *[8] unten rechts
}
page-place-holds = { $count ->
    [0] { $place }: leer
   *[other] { $place }: { $names }
}
page-played = { $you ->
    [yes] Du hast { $place } gespielt.
   *[no] { $name } hat { $place } gespielt.
}
page-roll = Würfeln
page-track = Strecke
page-square = { $kind ->
    [jump] { $number }: Rakete
    [back] { $number }: Bananenschale
    [island] { $number }: Insel
    [goal] Ziel
   *[plain] { $number }
}
page-die = { $face ->
    [0] Der Würfel
   *[other] Der Würfel zeigt { $face }
}
page-you-rolled = { $effect ->
    [rested] Du hast auf der Insel ausgesetzt.
    [finished] Du würfelst eine { $die } und bist im Ziel!
    [jump] Du würfelst eine { $die } und springst auf { $square }!
    [back] Du würfelst eine { $die } und rutschst zurück auf { $square }.
    [island] Du würfelst eine { $die } und musst auf der Insel aussetzen.
   *[plain] Du würfelst eine { $die } und ziehst auf { $square }.
}
page-rolled = { $effect ->
    [rested] { $name } hat auf der Insel ausgesetzt.
    [finished] { $name } würfelt eine { $die } und ist im Ziel!
    [jump] { $name } würfelt eine { $die } und springt auf { $square }!
    [back] { $name } würfelt eine { $die } und rutscht zurück auf { $square }.
    [island] { $name } würfelt eine { $die } und muss auf der Insel aussetzen.
   *[plain] { $name } würfelt eine { $die } und zieht auf { $square }.
}
page-caught = { $count ->
    [one] { $names } muss zurück zum Start!
   *[other] { $names } müssen zurück zum Start!
}
page-you-are-caught = Du musst zurück zum Start!
page-hint = Tipp
page-thinking = Der beste Zug wird gesucht…
page-hint-is = { $proven ->
    [reason] Probier { $place }. { $reason }
    [win] Probier { $place }. Damit kannst du gewinnen!
    [draw] Probier { $place }. Damit ist noch ein Unentschieden drin.
    [loss] Probier { $place }. Es sieht schwer aus, aber vielleicht patzt der Computer.
   *[guess] Probier { $place }. Das könnte gut sein.
}
page-time-warning = Schnell! Deine Zeit läuft ab.
page-player-away = { $count ->
    [one] { $names } hat die Verbindung verloren und noch bis zu { $seconds } s Zeit.
   *[other] { $names } haben die Verbindung verloren und noch bis zu { $seconds } s Zeit.
}
page-player-back = { $name } ist wieder da.
page-adjourned = Unterbrochen
page-adjourned-for = Die Partie geht weiter, wenn alle wieder da sind. Es fehlen noch: { $names }
page-continued = Deine Partie geht weiter.
page-resign = Aufgeben
page-resign-title = Diese Partie aufgeben?
page-resign-text = Sie zählt dann als verloren.
page-resign-yes = Aufgeben
page-keep-playing = Weiterspielen

# Its end.
page-result = { $result ->
    [win] Gewonnen! 🎉
    [loss] Leider verloren
    [draw] Unentschieden
   *[void] Kein Ergebnis
}
page-your-place = { $place ->
    [2] Du bist auf Platz 2! 🥈
    [3] Du bist auf Platz 3! 🥉
   *[other] Du bist auf Platz { $place }
}
page-winner = { $name } hat gewonnen
page-agreed = Beide haben zugestimmt.
page-abandoned = Die Partie konnte nicht weitergehen.
page-you-forfeited = { $reason ->
    [resigned] Du hast aufgegeben.
    [aborted] Du hast die Partie annulliert.
    [disconnected] Du hast die Verbindung verloren.
    [timed_out] Deine Zeit ist abgelaufen.
   *[left] Du hast die Partie verlassen.
}
page-forfeited = { $reason ->
    [resigned] { $name } hat aufgegeben.
    [aborted] { $name } hat die Partie annulliert.
    [disconnected] { $name } hat die Verbindung verloren.
    [timed_out] Die Zeit von { $name } ist abgelaufen.
   *[left] { $name } hat die Partie verlassen.
}
page-new-rating = Deine Wertung: { $before } → { $after }.
page-to-lobby = Lobby
page-play-again = Revanche
page-rematch-requested = { $name } will eine Revanche!
page-rematch-closed = { $reason ->
    [cut] Deine Verbindung war weg, darum gibt es keine Revanche.
    [expired] Die Zeit für eine Revanche ist um.
    [left] { $name } ist gegangen.
   *[declined] { $name } will keine Revanche.
}
page-not-saved = { $what ->
    [game] Die Partie konnte nicht gespeichert werden.
   *[account] Die Änderung an deinem Konto konnte nicht gespeichert werden.
}
page-not-saved-yet = { $what ->
    [game] Die Partie ist noch nicht gespeichert. Der Server versucht es weiter.
   *[account] Die Änderung an deinem Konto ist noch nicht gespeichert. Der Server versucht es weiter.
}

# Puzzles, the course and homework.
page-learn = Lernen
page-learn-detail = Fang mit Schritt 1 an, oder wähle ein Rätsel.
page-the-course = Kurs
page-course-step = Schritt { $step }: Achte auf die markierten Plätze.
page-try-it = Ausprobieren
page-continue = Weiter
page-puzzles = Rätsel
page-daily = Rätsel des Tages
page-puzzle-for-me = Ein Rätsel für mich
page-my-mistakes = Meine Fehler
page-beaten = besiegt
page-your-piece = Das bist du
page-puzzle-side = { $you ->
    [yes] du
   *[no] Gegner
}
page-puzzle-goal = { $goal ->
    [win] { $moves ->
        [1] Gewinne jetzt!
       *[other] Gewinne in { $moves } Zügen
    }
   *[defend] Verteidige dich!
}
page-puzzle-rating = Wertung { $rating } ({ $change })
page-next-puzzle = Nächstes Rätsel
page-skip = Anderes Rätsel
page-show-solution = Lösung
page-homework = Haus{ "\u00AD" }aufgaben
page-homework-detail = Rätsel zu einem Thema. Die Kinder sehen sie beim Anmelden.
page-no-homework = Diese Gruppe hat noch keine Hausaufgaben.
page-new-homework = Neue Hausaufgabe
page-homework-theme = Thema
page-homework-due = Fällig am
page-homework-name = Name (freiwillig)
page-set-homework = Hausaufgabe stellen
page-homework-set = Die Hausaufgabe für { $group } ist gestellt.
page-homework-task = { $theme }, { $count } Rätsel
page-homework-finished = Fertig sind { $finished } von { $pupils }
page-homework-done = Gelöst
page-first-try = Beim ersten Versuch
page-hardest = Die schwersten Rätsel
page-missed-by = { $missed } von { $tried } lagen zuerst falsch
page-delete-homework = Hausaufgabe löschen
page-delete-homework-question = Diese Hausaufgabe mit ihren Ergebnissen löschen?

# Accounts.
page-account-of = Dein Konto: { $name }
page-account-guest = Du bist Gast. Registriere dich, um deinen Namen und deine Partien zu behalten und in die Rangliste zu kommen.
page-account-kept = Dein Name, deine Partien und deine Wertungen sind hier gespeichert.
page-account-later = { $is_seated ->
    [yes] Ein Konto kannst du nach dieser Partie anlegen oder ändern.
   *[no] Ein Konto kannst du anlegen oder ändern, wenn die Einladung beantwortet ist.
}
page-present-password = Dein bisheriges Passwort
page-new-password = Neues Passwort
page-repeat-password = Neues Passwort wiederholen
page-passwords-differ = Die beiden Passwörter sind nicht gleich.
page-made-password = Schreib dir dieses Passwort auf, bevor du weitermachst. Es wird nicht noch einmal gezeigt.
page-setup-title = Parlor einrichten
page-setup-detail = Erst dein eigenes Konto, dann die Klassenliste, ihre Anmeldekarten und ein Turnier.
page-setup-name = Der Name, den deine Klasse sieht
page-setup-submit = Mein Konto anlegen
page-register = Registrieren
page-registered = Du hast ein Konto! Ab jetzt werden deine Partien gespeichert.
page-change-password = Passwort ändern
page-password-changed = Dein Passwort ist geändert.
page-delete-account = Konto löschen
page-delete-title = Dein Konto löschen?
page-delete-text = Deine Wertungen sind dann weg, und andere können deinen Namen nehmen.
page-unregistered = Dein Konto ist gelöscht. Du bist jetzt Gast.
page-outcome-unknown = Die Verbindung ist abgerissen. Ob es geklappt hat, siehst du, sobald sie wieder steht.
page-nothing-changed = Die Verbindung ist abgerissen, und es wurde nichts geändert. Versuch es bitte noch einmal.
page-bye = Tschüss
page-leave-title = Jetzt gehen?
page-leave-text = Dann verlierst du deine laufende Partie.

# An organizer's tools.
page-organize = Leitung
page-role = { $organizer ->
    [yes] Du gehörst jetzt zur Spielleitung.
   *[no] Du gehörst nicht mehr zur Spielleitung.
}
page-organize-detail = Das sieht nur die Spielleitung. Was du hier tust, wird protokolliert.
page-all-tools = Alle Werkzeuge
page-download = Als Tabelle speichern
page-downloaded = Die Datei { $file } liegt in deinen Downloads.
page-order-cut-off = Die Verbindung ist abgerissen. Sieh nach, ob es geklappt hat, bevor du es noch einmal versuchst.
page-group = Gruppe
page-all-groups = Alle
page-own-groups = Alle meine
page-no-own-group = Du hast noch keine Gruppe. Lege eine mit einer Klassenliste an, oder lass dir eine teilen.
page-share-text = Nur wer angehakt ist, kann diese Gruppe ändern und ihren Fortschritt sehen.
page-common-group = Diese Gruppe gehört der ganzen Spielleitung. Die Serverleitung kann sie Einzelnen zuweisen.
page-add-colleague = Lehrkraft hinzufügen
page-add-colleague-text = Die Lehrkraft bekommt ein Konto für die Spielleitung und eine Zugangskarte.
page-group-named = Gruppe { $group }
page-list-cut = Die Liste ist länger, als diese Seite zeigt.
page-class = Die Klasse
page-class-detail = Wer da war, und wie alle vorankommen.
page-period = Zeitraum
page-period-days = { $days ->
    [0] Insgesamt
   *[other] Letzte { $days } Tage
}
page-most-often-wrong = Was die Klasse am häufigsten falsch macht
page-theme-mistakes = { $theme }: { $count } Fehler
page-no-mistakes-yet = In diesem Zeitraum gab es keine Fehler in Partien oder Rätseln.
page-set-as-homework = Als Hausaufgabe geben
page-class-column = { $id ->
    [seen] Zuletzt da
    [games] Partien
    [rating] Wertung
    [change] Änderung
    [level] Beste Stufe
    [wins] Sieg verpasst
    [blocks] Nicht geblockt
    [puzzles] Rätsel gelöst
    [skill] Rätsel­wertung
   *[theme] Schwäche
}
page-never-here = Nie
page-class-legend = Ein Name führt zu den Partien. Die Wertung gilt für { $game }. Die beste Stufe ist die stärkste des Computers, die je ohne Hilfe besiegt wurde.
page-notice-label = Ein Aushang, den diese Gruppe beim Eintreten liest
page-save-notice = Aushang speichern
page-remove-notice = Entfernen
page-ask = Die Klasse fragen
page-ask-detail = Wer gerade nicht spielt, stimmt über den nächsten Zug ab.
page-ask-group = { $group } fragen
page-ask-puzzle = Rätsel { $number } stellen
page-tap-both-sides = Tippe die Züge beider Seiten, um die Stellung aufzubauen.
page-ask-from-elsewhere = Auch Rätsel und nachgespielte Partien haben den Knopf „Die Klasse fragen“.
page-class-question = Frage an deine Klasse
page-side = { $side ->
    [red] Rot
    [yellow] Gelb
    [cross] X
   *[nought] O
}
page-what-to-play = Was soll { $name } spielen?
page-moves-of-side = Die Züge von { $name }
page-tap-to-vote = Tippe deinen Zug. Niemand sieht, wer wie stimmt.
page-votes-so-far = Abgestimmt: { $count }. Da und in keiner Partie: { $here }.
page-have-voted = { $count ->
    [one] hat abgestimmt
   *[other] haben abgestimmt
}
page-reveal = Auflösen
page-tap-to-play-on = Tippe einen Zug, um von hier weiterzuspielen.
page-move-back = Einen Zug zurück
page-new-question = Neue Frage
page-end-question = Frage beenden
page-no-question-yet = Sie erscheint hier, sobald sie gestellt ist.
page-class-list = Klassenliste
page-class-list-detail = Jeder Name bekommt Konto und Karte. Bestehende Konten bleiben unverändert.
page-paste-names = Namen, einer je Zeile, oder Zellen aus einer Tabelle
page-choose-file = Oder eine Datei wählen
page-remove-file = Datei entfernen
page-file-unreadable = Die Datei { $file } lässt sich nicht lesen.
page-encoding = Kodierung der Datei
page-encoding-name = { $label ->
    [western] Westeuropa (windows-1252)
    [korean] Korea (euc-kr)
   *[usual] Die übliche (UTF-8)
}
page-group-for-list = Gruppe (leer: wie in der Liste)
page-group-example = etwa 7b
page-show-list = Liste ansehen
page-change-list = Liste ändern
page-sheet = Blatt
page-name-column = { $part ->
    [1] Name aus
   *[other] Gefolgt von
}
page-group-column = Gruppe aus
page-no-column = Nichts
page-verdict = { $verdict ->
    [exists] Hat schon ein Konto
    [unsure] Gehört das zur Klasse? Dann hake es an.
    [bad] Korrigiere die Zeile, oder wähle sie ab.
   *[other] Ausgelassen
}
page-make-accounts = Konten anlegen
page-cards = Zugangskarten
page-cards-detail = Drucke sie jetzt. Die Passwörter sind weg, sobald du die Seite schließt oder neu lädst.
page-no-cards = Karten erscheinen hier nach einer Klassenliste oder einem neuen Passwort. Ein altes Passwort lässt sich nicht noch einmal zeigen.
page-scan-card = Zum Anmelden scannen
page-print = Drucken
page-clear-cards = Karten verwerfen
page-clear-cards-text = Die Konten bleiben, aber diese Passwörter lassen sich nicht noch einmal zeigen.
page-card-address = Die Adresse auf den Karten
page-address-is-local = Diese Adresse geht nur auf diesem Computer. Trage die ein, die deine Klasse benutzt.
page-name = Name
page-accounts = Konten
page-accounts-count = { $here } von { $count } sind da
page-no-accounts = Noch keine Konten. Fang mit einer Klassenliste an.
page-absent = Nicht da
page-kind = { $kind ->
    [organizer] Spielleitung
    [account] Konto
   *[guest] Gast
}
page-restricted = { $kind ->
    [mute] Stummgeschaltet
   *[ban] Gesperrt
}
page-duration-left = noch { $duration }
page-duration = { $unit ->
    [day] { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
    [hour] { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
    [minute] { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
   *[second] { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }
}
page-present-detail = Da: { $count }. Im Spiel: { $playing }.
page-announcement = Eine Durchsage an alle
page-manage = Verwalten
page-manage-name = { $name } verwalten
page-action = { $step ->
    [mute] Stummschalten
    [unmute] Wieder schreiben lassen
    [kick] Hinauswerfen
    [ban] Sperren
    [unban] Entsperren
    [password] Neues Passwort
    [rename] Umbenennen
    [move] Gruppe ändern
    [passwords] Neue Passwörter für alle
    [disband] Gruppe löschen
    [forget] Namen vergessen
    [promote] Zur Spielleitung machen
    [share] Gruppe teilen
   *[delete] Konto löschen
}
page-action-text = { $step ->
    [mute] { $name } kann weiter spielen, aber nicht schreiben.
    [kick] { $name } wird getrennt und verliert eine laufende Partie, kann aber wiederkommen.
    [ban] { $name } wird getrennt und kommt unter diesem Namen nicht mehr herein. Solange Gäste erlaubt sind, geht es mit jedem anderen Namen.
    [password] { $name } wird abgemeldet, und das alte Passwort gilt nicht mehr.
    [rename] { $name } wird abgemeldet und behält Passwort, Partien und Wertungen.
    [move] Für keine Gruppe lass das Feld leer.
    [passwords] Alle in der Gruppe { $name } werden abgemeldet und bekommen eine neue Zugangskarte. Die alten Passwörter gelten nicht mehr.
    [disband] Alle Konten der Gruppe { $name } werden samt Wertungen gelöscht, außer denen der Spielleitung. Das lässt sich nicht rückgängig machen.
    [forget] Der Name { $name } wird aus gespeicherten Partien und dem Chat entfernt. Das lässt sich nicht rückgängig machen.
    [promote] { $name } kann dann Konten und Gruppen anlegen, die Einstellungen ändern und das Chatprotokoll lesen. Nur die Serverleitung kann das zurücknehmen.
   *[delete] Das Konto von { $name } wird samt Wertungen gelöscht. Das lässt sich nicht rückgängig machen.
}
page-how-long = Wie lange?
page-until-lifted = Bis auf Weiteres
page-new-name = Neuer Name
page-forget-too = Den Namen auch aus gespeicherten Partien und dem Chat entfernen
page-reports = Meldungen
page-reports-detail = Was gemeldet wurde, und wer stummgeschaltet oder gesperrt ist.
page-no-reports = Niemand wurde gemeldet.
page-close-report = Erledigt
page-reported-by = Gemeldet von { $name }, { $when }
page-nothing-quoted = Zu dieser Meldung gibt es keine Zeilen.
page-muted-and-banned = Stummgeschaltet und gesperrt
page-nobody = Niemand.
page-talk-log = Chatprotokoll
page-talk-log-off = Das Chatprotokoll ist aus. Du kannst es in den Einstellungen einschalten.
page-talk-log-empty = Es wurde nichts geschrieben.
page-erase-talk = Protokollierte Nachrichten löschen?
page-erase = Löschen
page-erase-all-talk = Beim Ausschalten wird das ganze Protokoll sofort gelöscht. Das lässt sich nicht rückgängig machen.
page-erase-old-talk = Was älter ist als { $length }, wird sofort gelöscht. Das lässt sich nicht rückgängig machen.
page-since = Ab diesem Tag
page-show = Anzeigen
page-results = Ergebnisse
page-results-detail = Eine CSV-Datei, für Excel oder LibreOffice.
page-export = { $rows ->
    [standings] Eine Zeile je Person
   *[games] Eine Zeile je Partie
}
page-all-games = Alle Spiele
page-separator = Trennzeichen
page-separator-name = { $is_comma ->
    [yes] Komma
   *[no] Semikolon
}
page-settings = Einstellungen
page-settings-detail = Sie gelten sofort, für alle auf diesem Server.
page-setting = { $id ->
    [guests] Gäste
    [registration] Registrierung
    [chat] Chat
    [language] Sprache
   *[log] Chatprotokoll
}
page-setting-text = { $id ->
    [guests] Aus: Nur Konten kommen herein, und niemand sonst sieht Namen oder Partien. Anwesende Gäste müssen gehen.
    [registration] Aus: Nur die Spielleitung legt Konten an und löscht sie.
    [chat] Die Spielleitung kann immer schreiben.
    [language] Für alle, die keine gewählt haben.
   *[log] So lange kann die Spielleitung den ganzen Chat lesen, auch private Nachrichten. Alle erfahren davon. Aus löscht das Protokoll.
}
page-setting-value = { $value ->
    [on] An
    [all] Überall
    [games] In der eigenen Partie
    [phrases] Feste Sätze
   *[off] Aus
}

# Records.
page-not-found = Nicht gefunden
page-check-address = Unter dieser Adresse gibt es nichts. Ist der Link vollständig?
page-ladder = Rangliste
page-ladder-detail = Gewinne gegen andere mit Konto, um aufzusteigen.
page-no-standings = Hier steht noch nichts. Eine Partie wird gewertet, wenn beide ein Konto haben.
page-player = Name
page-game-heading = Spiel
page-rating = Wertung
page-won = S
page-lost = N
page-drawn = U
page-my-games = Meine Partien
page-games-of = Partien von { $name }
page-history-detail = Wähle eine Partie, um sie Zug für Zug noch einmal zu sehen.
page-provisional = Eine Wertung mit ? ist noch geschätzt. Sie festigt sich nach mehr Partien.
page-rating-over-time = Wertung in { $game }
page-rating-went = { $count ->
    [one] Die Wertung ging in einer Partie von { $first } auf { $last }.
   *[other] Die Wertung ging in { $count } Partien von { $first } auf { $last }.
}
page-page-of = { $page } von { $pages }
page-against = Gegen { $names }
page-computer-at = den Computer auf Stufe { $level }
page-latest-games = Letzte Partien
page-no-games = Noch keine Partien.
page-replay = Nachspielen
page-replay-number = Partie { $number } nachspielen, { $game }
page-took = Das hat { $seconds } s gedauert.
page-move = Zug
page-move-of = Zug { $step } von { $steps }
page-review = Analyse
page-review-is-private = Diese Partie ist nicht gespeichert. Ihre Analyse kann nur { $name } sehen.
page-judging = Jeder Zug wird geprüft… Du kannst dich schon umsehen.
page-mistakes = { $count ->
    [0] Keine Fehler: Jeder Zug war so gut wie möglich!
    [one] Ein Zug lohnt einen zweiten Blick. Der Streifen zeigt, wer auf Gewinn stand.
   *[other] { $count } Züge lohnen einen zweiten Blick. Der Streifen zeigt, wer auf Gewinn stand.
}
page-next-mistake = Nächster Fehler
page-try-from-here = Ab hier neu versuchen
page-mistake-of = Zug { $step }: { $name } hat gepatzt
page-could-have = Schwer zu sehen: { $before ->
    [draw] Der Zug „{ $better }“ hätte das Remis gehalten. Nach „{ $place }“ droht die Niederlage.
   *[win] { $after ->
        [draw] Der Zug „{ $better }“ hätte gewonnen. Nach „{ $place }“ reicht es nur zum Remis.
       *[loss] Der Zug „{ $better }“ hätte gewonnen. Nach „{ $place }“ droht die Niederlage.
    }
}
page-move-keeps = { $after ->
    [won] { $name } hat { $place } gespielt und gewonnen.
    [win] { $name } hat { $place } gespielt und steht auf Gewinn.
    [draw] { $name } hat { $place } gespielt. Die Partie ist ausgeglichen.
    [loss] { $name } hat { $place } gespielt. Hier kann { $other } gegen jeden Zug gewinnen.
   *[unproven] { $name } hat { $place } gespielt. Das wird noch geprüft…
}
page-verdict-legend = { $instead ->
    [yes] { $name } hatte die Wahl
   *[no] Nächster Zug für { $name }
}: ✓ gewinnt, = Remis, ✗ verliert
page-lost-anyway = Gegen perfektes Spiel hätte { $name } trotzdem verloren.
page-verdict-of-move = { $verdict ->
    [win] Dieser Zug gewinnt.
    [draw] Dieser Zug hält Remis.
   *[loss] Dieser Zug verliert.
}
page-show-line = Zeigen
page-line-legend = So kann { $name } gewinnen.
page-review-is-gone = Diese Partie wurde nicht gespeichert, und du hast seitdem eine andere gespielt.

# Tournaments.
page-tournaments = Turniere
page-tournament = Turnier
page-tournament-sign = { $state ->
    [open] Mach mit bei { $name }!
    [paused] { $name } ist angehalten.
   *[running] { $name } läuft.
}
page-tournament-round = { $name }, Runde { $round }
page-tournament-waits = Deine Turnierpartie gegen { $name } wartet. Bitte beende diese hier!
page-last-game = { $result ->
    [win] Die letzte Partie hast du gewonnen. Das ist Runde { $round }.
    [loss] Die letzte Partie hast du verloren. Das ist Runde { $round }.
    [draw] Die letzte Partie war remis. Das ist Runde { $round }.
   *[void] Das ist Runde { $round }.
}
page-tournament-news = { $status ->
    [adjourned] { $name } ist vertagt.
    [entered] Du bist bei { $name } dabei.
    [paired] In Runde { $round } spielst du gegen { $opponent }.
    [bye] In Runde { $round } hast du ein Freilos.
    [done] Du hast alle Partien gespielt.
    [paused] { $name } ist angehalten.
    [finished] { $name } ist zu Ende. Dein Platz: { $rank }.
   *[withdrawn] Du bist bei { $name } nicht mehr dabei.
}
page-standings = Tabelle
page-tournaments-detail = Mach mit, und deine Partien beginnen von selbst.
page-no-such-tournament = Kein Turnier heißt so. Vielleicht wurde es gelöscht.
page-format = { $format ->
    [league] { format_league }
    [round-robin] { format_round_robin }
    [knockout] { format_knockout }
    [arena] { format_arena }
   *[swiss] { format_swiss }
}
page-games-each = { $games } Partien je Paarung
page-set-openings = vorgegebene Eröffnungen
page-entrant-count = { $count } dabei
page-you-are-in = { $state ->
    [finished] du warst dabei
   *[open] du bist dabei
}
page-finish = { $finish ->
    [stopped] Von der Spielleitung abgebrochen
    [no_pairing] Vorzeitig beendet: keine Paarung mehr möglich
    [too_few_entrants] Vorzeitig beendet: zu wenige dabei
    [too_many_games] Vorzeitig beendet: zu viele Partien
   *[complete] Beendet
}
page-paused = Angehalten
page-starts-in = { $round ->
    [0] Beginnt in { $time }
   *[other] Runde { $round } in { $time }
}
page-open-to-join = Anmeldung offen
page-time-left = Noch { $time }
page-round-of = Runde { $round } von { $rounds }
page-round = Runde { $round }
page-last-games = Die letzten Partien
page-reason = { $reason ->
    [agreed] { reason_agreed }
    [resigned] { reason_resigned }
    [left] { reason_left }
    [disconnected] { reason_disconnected }
    [timed_out] { reason_timed_out }
    [illegal_moves] { reason_illegal_moves }
    [corrected] { reason_corrected }
    [bye] { reason_bye }
    [no_show] { reason_no_show }
    [withdrawn] { reason_withdrawn }
   *[played] { reason_played }
}
page-pairing-state = { $state ->
    [unplayed] nicht gespielt
    [playing] läuft
   *[due] steht noch aus
}
page-entrants = Dabei ({ $count })
page-pairings = Paarungen
page-bracket = Turnierbaum
page-cross-table = Kreuztabelle
page-projector = Beamer
page-not-paired = Sobald es losgeht, siehst du hier, wer gegen wen spielt.
page-for-group = Für die Konten der Gruppe { $group }.
page-how-to-join = { $format ->
    [league] Alle spielen gegen alle, sobald beide da sind.
    [round-robin] Alle spielen gegen alle.
    [knockout] Wer verliert, scheidet aus.
    [arena] Spiel so viele Partien, wie die Zeit erlaubt.
   *[swiss] In jeder Runde triffst du jemanden mit ähnlich vielen Punkten.
}
page-own-withdrawal = { $reason ->
    [absent] Du warst nicht da und wurdest herausgenommen.
    [no_shows] Du hast zwei Runden verpasst und bist nicht mehr dabei.
    [removed] Die Spielleitung hat dich herausgenommen.
   *[asked] Du bist ausgestiegen.
}
page-opponent-absent = { $opponent } ist nicht da und hat noch { $time } Zeit.
page-own-entry = { $status ->
    [new] Es geht los. Viel Glück!
    [adjourned] Deine Punkte: { $points }. Es geht in einer anderen Stunde weiter.
    [entered] Du bist dabei! Deine Partien beginnen von selbst.
    [paired] Als Nächstes gegen: { $opponent }.
    [playing] Du spielst gegen { $opponent }.
    [bye] In dieser Runde hast du ein Freilos. Deine Punkte: { $points }.
    [done] Du hast keine Partie mehr. Deine Punkte: { $points }.
    [finished] Dein Platz: { $rank }, deine Punkte: { $points }.
   *[waiting] Deine Punkte: { $points }. Deine nächste Partie folgt.
}
page-join = Mitmachen
page-withdraw = Aussteigen
page-withdraw-title = Aus dem Turnier aussteigen?
page-withdraw-text = Deine Punkte bleiben. Partien, für die du schon eingeteilt bist, verlierst du.
page-nobody-entered = Noch niemand.
page-tie-breaks = { $count ->
    [0] Wer weiter kam, steht weiter oben.
    [1] Bei Gleichstand zählt SoBe: die Punkte aller, die du besiegt hast, bei Remis die Hälfte.
   *[other] Bei Gleichstand zählt Buchholz, die Punkte aller Gegenüber, und dann SoBe: nur die der Besiegten, bei Remis die Hälfte.
}
page-rating-margin = Die Wertung stammt nur aus diesen Partien, und ± zeigt, wie ungenau sie ist.
page-league-running = Wer da ist, spielt
page-teams = Mannschaften
page-all-places = Alle zeigen ({ $count })
page-tie-break-details = Einzelheiten
page-own-code = Auf einem anderen Gerät holt dieser Code deinen Platz zurück: { $code }
page-have-code = Ich habe einen Code für meinen Platz
page-place-code = Dein Code
page-claim-place = Platz zurückholen
page-podium = Siegertreppchen
page-and-more = und { $count } weitere
page-points = { $count ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
page-table-too-large = Dieses Turnier ist zu groß für eine Kreuztabelle. Alle Ergebnisse stehen bei den Paarungen.
page-cross-legend = { $format ->
    [round-robin] Jede Zeile zeigt die Punkte gegen die Person, deren Nummer über der Spalte steht.
   *[swiss] Jede Spalte ist eine Runde. Die kleine Zahl ist die Zeile des Gegenübers.
}
page-knockout-round = { $left ->
    [0] Finale
    [1] Halbfinale
    [2] Viertelfinale
   *[other] Runde { $round }
}
page-full-screen = Vollbild
page-scan-to-join = Zum Mitmachen: Code scannen oder öffnen
page-local-address = Diese Adresse geht nur auf diesem Computer. Öffne die Seite über die Netzwerkadresse des Servers.

# Running a tournament.
page-new-tournament = Neues Turnier
page-new-tournament-detail = Du kannst alles so lassen. Wer mitspielt, kommt danach.
page-format-label = Modus
page-format-text = { $format ->
    [league] Alle spielen gegen alle, über so viele Stunden wie nötig. Wer fehlt, spielt später.
    [round-robin] Alle spielen gegen alle. Am gerechtesten; in einer Stunde für bis zu etwa acht Personen, oder für Bots.
    [knockout] Wer verliert, scheidet aus und schaut zu. Geht schnell und endet mit einem Finale.
    [arena] Für eine feste Zeit: Wer fertig ist, bekommt die nächste Partie. Nachzügler können einsteigen.
   *[swiss] Am besten für eine Klasse: Alle spielen jede Runde, gegen ähnlich Starke. Nachzügler können einsteigen.
}
page-tournament-name = Name
page-cup = Pokal { $number }
page-rounds = Runden
page-rounds-to-fit = Automatisch
page-length = Dauer
page-enter-group = Alle aus { $group } gleich eintragen
page-more-options = Weitere Einstellungen
page-begins = Beginn
page-begins-in = { $time } später
page-begins-by-hand = Auf Knopfdruck
page-pause-between = Pause zwischen Runden
page-no-show = Auf Fehlende warten
page-games-a-pairing = Partien je Paarung
page-openings = Eröffnungen, von beiden Seiten
page-opening-moves = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
page-no-openings = Keine
page-against-group = { $count ->
    [0] Gegen
   *[other] Und gegen ({ $count })
}
page-start-with = Beginnt, sobald so viele dabei sind
page-league-option = Als Liga: Wer fehlt, spielt später
page-edit-tournament = Einstellungen ändern
page-save-options = Speichern
page-is-busy = mit etwas anderem beschäftigt
page-stop-waiting = Nicht warten
page-no-show-counted = Die Partie gilt als versäumt.
page-create-tournament = Turnier anlegen
page-course = { $verb ->
    [adjourn] Stunde beenden
    [pause] Anhalten
    [resume] Weiter
   *[start] Starten
}
page-course-changed = { $verb ->
    [adjourn] Die Partien sind samt Uhren vertagt. In der nächsten Stunde geht es weiter.
    [create] Das Turnier ist offen. Starte es, wenn alle dabei sind.
    [pause] Angehalten. Laufende Partien werden zu Ende gespielt.
    [resume] Das Turnier geht weiter.
    [stop] Das Turnier ist abgebrochen.
    [delete] Das Turnier ist gelöscht.
   *[start] Das Turnier hat begonnen.
}
page-change-entrants = Teilnahme
page-more = Mehr
page-entrants-shown = Anzeigen
page-entrant-source = { $from ->
    [entered] Alle, die dabei sind
    [computer] Die Stufen des Computers
   *[here] Alle, die da sind
}
page-add-all = Alle eintragen ({ $count })
page-remove-absent = Alle Fehlenden herausnehmen ({ $count })
page-add-entrant = Eintragen
page-add-name = { $name } eintragen
page-remove-entrant = Herausnehmen
page-remove-name = { $name } herausnehmen
page-really-remove = Wirklich?
page-type-entrant = Oder Namen tippen
page-is-entered = dabei
page-is-absent = nicht da
page-entrants-added = { $count ->
    [1] { $name } ist eingetragen.
   *[other] { $count } sind eingetragen.
}
page-entrants-removed = { $count ->
    [1] { $name } ist herausgenommen.
   *[other] { $count } sind herausgenommen.
}
page-correct = Ergebnis ändern
page-correct-text = { $state ->
    [playing] Das beendet die laufende Partie und gilt für alle Partien der Paarung.
   *[complete] Es gilt für alle Partien der Paarung.
}
page-corrected = Das Ergebnis ist geändert.
page-how-to-correct = Um ein Ergebnis zu ändern, tippe auf die Paarung.
page-download-standings = Tabelle herunterladen
page-download-games = Partien herunterladen
page-file-games = Partien
page-end-tournament = { $verb ->
    [stop] Turnier abbrechen
   *[delete] Turnier löschen
}
page-end-tournament-text = { $verb ->
    [stop] { $name } endet jetzt mit der Tabelle, wie sie ist. Laufende Partien werden abgebrochen. Es lässt sich nicht fortsetzen.
   *[delete] Tabelle und Paarungen von { $name } sind dann für immer weg.
}
page-end-tournament-yes = { $verb ->
    [stop] Turnier beenden
   *[delete] Löschen
}

# Help.
page-rules = { $game ->
    [connect-four] Werft abwechselnd einen Stein ein. Vier in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
    [tic-tac-toe] Markiert abwechselnd ein Feld. Drei in einer Reihe gewinnen.
   *[dice] Würfle und lauf zur Flagge! Eine Rakete 🚀 bringt dich noch einmal so weit. Auf einer Bananenschale 🍌 rutschst du wieder zurück. Auf einer Insel 🏝️ setzt du einmal aus. Landest du auf einer anderen Figur, muss sie zurück zum Start.
}
page-help-finding = Eine Partie finden
page-help-finding-text = „Sofort spielen“ findet jemanden, der dasselbe spielen will. „Freunde einladen“ gibt dir einen Link zum Verschicken. Oder such einen Namen in der Liste und lade die Person ein. Mit dem Uhr-Knopf stellst du die Zeit ein und wer beginnt.
page-help-keys = Mit der Tastatur
page-help-keys-text = Drück die Nummer einer Spalte oder eines Feldes, oder wähle mit den Pfeiltasten und drück Enter. Mit R würfelst du.
page-help-more = Gut zu wissen
page-help-more-text = Wenn die Verbindung abreißt, bleibt dein Platz eine Minute lang frei. Tippe auf einen Namen, um der Person zu schreiben oder sie zu ignorieren. Tippe oben auf deinen Buchstaben, um ein Konto anzulegen oder Tschüss zu sagen, bevor jemand anders an diesen Computer geht.
