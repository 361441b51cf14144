use super::*;

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap_or_else(|error| panic!("{typed:?}: {error:?}"))
}

#[test]
fn any_script_is_a_name() {
    let names = "Ann,Jürgen,민수,𠮷田,कृष्ण,น้ำ,a.b-c_d 7,7,Александра Петрова,प्रियदर्शिनी,O'Dowd,D’Arcy,\
        トム・リー,Gal·la,GAL·LA,علی\u{200c}رضا,ශ්\u{200d}රී,ג׳ון,𞤀𞤣𞤤𞤢𞤥";
    for typed in names.split(',') {
        assert_eq!(name(&format!("  {typed} ")).as_str(), typed);
    }
}

#[test]
fn the_limit_is_in_characters_and_a_short_name_stays_small() {
    for letter in ["a", "u\u{308}", "민", "𠮷"] {
        assert_eq!(name(&letter.repeat(32)).as_str().chars().count(), 32);
        assert_eq!(Name::new(&letter.repeat(33)), Err(NameError::TooLong));
    }
    let (short, long) = (name("Ann Lee"), name(&"𠮷".repeat(32)));
    assert!(size_of::<Name>() <= 24 && !short.0.is_heap_allocated());
    assert_eq!(allocation_counter::measure(|| drop(long.clone())).count_total, 0);
}

#[test]
fn spaces_of_any_kind_become_one() {
    for typed in ["Ann  Lee", "Ann\u{a0}Lee", "\u{3000}Ann\u{3000} Lee"] {
        assert_eq!(name(typed).as_str(), "Ann Lee");
        assert_eq!(NameKey::of(typed), NameKey::of("ann lee"));
    }
}

#[test]
fn each_fault_is_named() {
    assert_eq!(Name::new("  "), Err(NameError::Empty));
    let inside = "!<\u{202e}\t\u{3164}\u{fe0f}\u{e0100}🎲\u{200c}\u{200d}·・".chars();
    for bad in inside {
        assert_eq!(Name::new(&format!("a{bad}b")), Err(NameError::BadCharacter(bad)));
    }
    for bad in ['\u{301}', '\''] {
        assert_eq!(Name::new(&format!("{bad}a")), Err(NameError::BadCharacter(bad)));
    }
    for typed in ["Computer", "HELP", "y", "Play  computer", "ｌｉｓｔ"] {
        assert_eq!(Name::new(typed), Err(NameError::Reserved), "{typed:?}");
    }
}

#[test]
fn case_composition_and_keyboard_do_not_tell_names_apart() {
    let pairs =
        "ANN=ann,Ju\u{308}rgen=JÜRGEN,ΟΔΟΣ=οδος,Maß=MASS,D’Arcy=d'arcy,علی\u{200c}رضا=علیرضا";
    for (one, other) in pairs.split(',').filter_map(|pair| pair.split_once('=')) {
        assert_eq!(name(one).key(), NameKey::of(other));
    }
    assert_ne!(NameKey::of("Ann"), NameKey::of("Anna"));
    assert_eq!(NameKey::of("Bot").0, 2_594_696_776_945_291_118, "as in the release");
    assert_eq!(name("İpek").folded(), "i\u{307}pek", "as in the release");
}

#[test]
fn a_turkish_i_is_found_with_or_without_its_dot_but_the_exact_name_first() {
    let find = |typed, among: &[&str]| {
        name(typed).find(|key| among.iter().any(|it| NameKey::of(it) == key)).map(|it| it.key())
    };
    for (typed, found) in [("ipek", "İpek"), ("İPEK", "ipek"), ("İDİL İNCİ", "İdil İnci")] {
        assert_eq!(find(typed, &[found]), Some(NameKey::of(found)));
    }
    for typed in ["ipek", "İpek"] {
        assert_eq!(find(typed, &["İpek", "ipek"]), Some(NameKey::of(typed)));
    }
    assert_eq!(find("ipek", &["Ipak"]), None);
}

#[test]
fn look_alikes_share_a_look_and_other_names_do_not() {
    let are_alike = |pair: &str| {
        let (one, other) = pair.split_once('=').unwrap();
        let others = name(other).looks();
        Name::stored(one)
            .unwrap()
            .looks()
            .iter()
            .any(|look| others.iter().any(|it| look.alike().contains(it)))
    };
    let alike = "Oskar=Osk\u{430}r,Oskar=0skar,Bob=\u{412}ob,Ian=lan,Ian=\u{456}an,İpek=ipek,\
        Mia=\u{39c}ia,Computer=c\u{43e}mputer,Computer=cornputer,Anna=Ａnn\u{430}";
    for pair in alike.split(',') {
        assert!(are_alike(pair), "{pair}");
    }
    for pair in "Elia=Ella,Jürgen=Jurgen,민수=민서,Ann=Anna,bot1=bot2,Маша=Миша".split(',')
    {
        assert!(!are_alike(pair), "{pair}");
    }
}
