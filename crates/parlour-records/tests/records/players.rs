//! Several players on one disk, and their backups on another.

use fastrand::Rng;
use parlour_records::*;

use crate::support::*;

const OLD_BACKUP: &str = include_str!("fixtures/8e69f79/backup.json");

fn earn(store: &mut Store, player: Player, game_id: &str, level: u32) {
    store.play_as(player);
    play(store, GameRecord { player, ..finished(game_id) }, u64::from(level));
    store.add_progress(LevelProgress { id: JourneyLevel::Number(level), stars: 3, losses: 0 });
}

/// Each player's name, games and levels.
fn household(store: &mut Store) -> Vec<(String, Vec<String>, Vec<JourneyLevel>)> {
    let players = store.players();
    let story = |profile: Profile| {
        store.play_as(profile.id);
        let levels = store.progress::<LevelProgress>().into_iter().map(|level| level.id).collect();
        (profile.name.unwrap_or_default(), game_ids(store), levels)
    };
    let mut stories: Vec<_> = players.into_iter().map(story).collect();
    stories.sort();
    stories
}

fn backup(store: &mut Store, random: u64) -> Backup {
    store.identify_players(|| random);
    Backup::read(&store.export()).unwrap()
}

/// Takes a stranger for the player of the same name, or else for someone new. Returns how often it was asked.
fn merge_by_name(store: &mut Store, backup: &Backup) -> usize {
    let mut answers = Vec::new();
    while let Err(stranger) = store.merge_backup(backup, &answers, 7, 1) {
        let namesake = store.players().into_iter().find(|player| player.name == stranger.profile.name);
        answers.push((
            stranger.profile.id,
            namesake.map_or(Identity::SomeoneNew, |one| Identity::SameAs(one.id)),
        ));
    }
    answers.len()
}

/// A device whose first player has won level `level`.
fn alone(game_id: &str, level: u32) -> (TestDisk, Store) {
    let disk = TestDisk::default();
    let mut store = disk.open();
    earn(&mut store, Player::FIRST, game_id, level);
    (disk, store)
}

#[test]
fn two_devices_that_each_began_alone_are_asked_about_once_and_mixed_only_if_told() {
    for (answer, games_of_each) in
        [(Identity::SomeoneNew, vec![1, 1]), (Identity::SameAs(Player::FIRST), vec![2])]
    {
        let ((disk, mut here), (_, mut there)) = (alone("here", 1), alone("there", 2));
        here.change_settings(|settings| settings.name = "Ann".to_owned());
        there.change_settings(|settings| settings.name = "Bob".to_owned());
        let (file, before) = (backup(&mut there, 2), disk.contents());
        let stranger = here.merge_backup(&file, &[], 0, 0).unwrap_err();
        assert_eq!((stranger.profile.name.as_deref(), stranger.game_count), (Some("Bob"), 1));
        assert_eq!((stranger.candidates, disk.contents()), (vec![Player::FIRST], before));

        let done = here.merge_backup(&file, &[(Player::FIRST, answer)], 0, 5).unwrap();
        let gained = Holdings { games: 1, stars: 3, day_results: 0 };
        assert_eq!(
            (done.arrivals[0].gained, done.arrivals[0].is_new),
            (gained, answer == Identity::SomeoneNew)
        );
        assert_eq!(household(&mut here).iter().map(|story| story.1.len()).collect::<Vec<_>>(), games_of_each);
        assert_eq!(here.settings().name, if answer == Identity::SomeoneNew { "Ann" } else { "Bob" });

        earn(&mut there, Player::FIRST, "later", 3);
        let again = here.merge_backup(&backup(&mut there, 9), &[], 0, 6).unwrap();
        assert_eq!((again.arrivals[0].player, again.arrivals[0].gained), (done.arrivals[0].player, gained));
    }
}

#[test]
fn an_empty_device_takes_a_whole_household_without_a_question() {
    let (_, mut old) = alone("first", 1);
    let bob = old.add_player("Bob", "owl", 5, 1);
    earn(&mut old, bob, "second", 2);
    old.choose_player(bob);
    let mut new = new_store();
    assert_eq!(merge_by_name(&mut new, &backup(&mut old, 1)), 0);
    assert_eq!(household(&mut new), household(&mut old));
    assert_eq!((new.players()[1].picture.as_str(), new.chosen_player()), ("owl", Player::FIRST));
}

#[test]
fn the_same_data_of_version_one_is_never_doubled() {
    let file = Backup::read(OLD_BACKUP).unwrap();
    let mut migrated = TestDisk::holding(&rows(SECOND_RELEASE)).open();
    assert_eq!((merge_by_name(&mut migrated, &file), migrated.players().len()), (0, 1));

    let (_, mut other) = alone("own", 99);
    assert_eq!(merge_by_name(&mut other, &file), 1);
    let once = household(&mut other);
    assert_eq!((merge_by_name(&mut other, &file), once.len()), (0, 2));
    assert_eq!(household(&mut other), once);
}

#[test]
fn a_backup_without_ids_whose_games_two_players_share_out_is_asked_about() {
    let (_, mut store) = alone("hers", 1);
    let second = store.add_player("Bob", "", 5, 1);
    earn(&mut store, second, "his", 2);
    let file = Backup::read(&backup_of_games(&[finished("hers"), finished("his")])).unwrap();
    let stranger = store.merge_backup(&file, &[], 0, 0).unwrap_err();
    assert_eq!(stranger.candidates, [Player::FIRST, second]);
}

#[test]
fn a_common_past_does_not_make_two_people_one() {
    let [mut mother, mut father] = [(); 2].map(|()| TestDisk::holding(&rows(SECOND_RELEASE)).open());
    earn(&mut father, Player::FIRST, "his own", 59);
    assert!(mother.merge_backup(&backup(&mut father, 1), &[], 0, 0).is_err());
}

#[test]
fn the_backup_of_a_device_on_which_nobody_has_played_makes_no_two_people_one() {
    let (mut ann, mut bob) = (new_store(), new_store());
    merge_by_name(&mut bob, &backup(&mut ann, 1));
    earn(&mut ann, Player::FIRST, "ann's", 1);
    earn(&mut bob, Player::FIRST, "bob's", 2);
    assert!(ann.merge_backup(&backup(&mut bob, 2), &[], 0, 0).is_err());
    assert!(bob.merge_backup(&backup(&mut ann, 3), &[], 0, 0).is_err());
}

#[test]
fn two_players_whom_another_device_has_joined_are_asked_about_once_and_stay_apart() {
    let ((_, mut here), (_, mut there)) = (alone("here", 1), alone("there", 2));
    let (own_file, their_file) = (backup(&mut here, 1), backup(&mut there, 2));
    here.merge_backup(&their_file, &[(Player::FIRST, Identity::SomeoneNew)], 0, 5).unwrap();
    there.merge_backup(&own_file, &[(Player::FIRST, Identity::SameAs(Player::FIRST))], 0, 5).unwrap();

    let joined = backup(&mut there, 3);
    assert_eq!(here.merge_backup(&joined, &[], 0, 6).unwrap_err().candidates.len(), 2);
    here.merge_backup(&joined, &[(Player::FIRST, Identity::SameAs(Player::FIRST))], 0, 6).unwrap();
    let once = household(&mut here);
    for file in [backup(&mut here, 4), joined, own_file, their_file] {
        here.merge_backup(&file, &[], 0, 7).unwrap();
        assert_eq!(household(&mut here), once);
    }
    assert_eq!(once.iter().map(|story| story.1.concat()).collect::<Vec<_>>(), ["here", "there"]);
}

#[test]
fn two_people_who_played_each_other_both_keep_their_match() {
    let (mut ann, mut bob) = (new_store(), new_store());
    let own = play(&mut ann, friend_match("match", "4"), 1);
    play(&mut bob, friend_match("match", "44"), 2);
    let bobs = backup(&mut bob, 1);
    for question_count in [1, 0] {
        assert_eq!(merge_by_name(&mut ann, &bobs), question_count);
        assert_eq!(ann.friend_matches(), std::slice::from_ref(&own));
    }

    let other = ann.players()[1].id;
    let rounds =
        |store: &mut Store| Vec::from_iter(store.friend_matches().into_iter().map(|game| game.round));
    ann.play_as(other);
    assert_eq!(rounds(&mut ann), rounds(&mut bob));
    assert_eq!(ann.find_friend_match("match").unwrap().player, other);
    merge_by_name(&mut bob, &backup(&mut ann, 2));
    assert_eq!(bob.friend_matches().len(), 1);
    assert_eq!(
        play(&mut ann, GameRecord { player: other, ..friend_match("match", "44") }, 3).player,
        Player::FIRST
    );
}

#[test]
fn households_merge_to_the_same_both_ways_and_twice() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut devices = [0, 1, 2].map(|device| {
            let (mut store, mut names) = (new_store(), ["Ann", "Bob", "Cy", "Di"]);
            rng.shuffle(&mut names);
            store.edit_player(Player::FIRST, names[0], "fox");
            for name in &names[1..rng.usize(1..4)] {
                store.add_player(name, "fox", rng.u64(..), rng.u64(..9));
            }
            for turn in 0..6 {
                let player = rng.choice(store.players()).unwrap().id;
                earn(&mut store, player, &format!("{device}.{turn}"), 10 * device + turn + 1);
            }
            store
        });
        let files = devices.each_mut().map(|store| backup(store, rng.u64(..)));
        let mut results = Vec::new();
        for (index, store) in devices.iter_mut().enumerate() {
            (1..3).for_each(|step| _ = merge_by_name(store, &files[(index + step) % 3]));
            assert!(
                files.iter().all(|file| !store.merge_backup(file, &[], 0, 0).unwrap().changed),
                "seed {seed}"
            );
            results.push(household(store));
        }
        assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
        let counts =
            results[0].iter().fold((0, 0), |sum, story| (sum.0 + story.1.len(), sum.1 + story.2.len()));
        assert_eq!(counts, (18, 18), "seed {seed}");
    }
}

#[test]
fn a_removal_is_all_or_nothing_whenever_it_crashes_and_a_backup_undoes_it() {
    let (disk, mut store) = alone("ann's", 1);
    let bob = store.add_player("Bob", "owl", 5, 1);
    earn(&mut store, bob, "bob's", 2);
    play(&mut store, GameRecord { player: bob, ..underway("open", "4") }, 3);
    let (file, whole) = (backup(&mut store, 1), household(&mut store));
    for (index, player) in [Player::FIRST, bob].into_iter().enumerate() {
        let finished = TestDisk::holding(&disk.contents());
        finished.open().remove_player(player);
        assert_eq!(household(&mut finished.open()), [whole[1 - index].clone()]);
        assert!(!finished.open().export().contains(&whole[index].1[0]));
        for count in 0..finished.writes() {
            let crashed = TestDisk::holding(&disk.contents());
            crashed.crash_after(count);
            crashed.open().remove_player(player);
            crashed.reopen();
            assert!([disk.contents(), finished.contents()].contains(&crashed.contents()), "write {count}");
        }
        let mut store = finished.open();
        assert_eq!(merge_by_name(&mut store, &file), 0);
        let stories =
            |household: Vec<(String, _, _)>| household.into_iter().map(|(_, games, levels)| (games, levels));
        assert!(stories(whole.clone()).all(|story| stories(household(&mut store)).any(|back| back == story)));
    }
}

#[test]
fn a_crash_in_an_import_leaves_what_the_next_import_completes() {
    let ((disk, _), (_, mut there)) = (alone("here", 1), alone("there", 2));
    let bob = there.add_player("Bob", "owl", 5, 1);
    earn(&mut there, bob, "bob's", 3);
    let (file, whole) = (backup(&mut there, 2), TestDisk::holding(&disk.contents()));
    merge_by_name(&mut whole.open(), &file);
    for count in 0..whole.writes() {
        let crashed = TestDisk::holding(&disk.contents());
        crashed.crash_after(count);
        merge_by_name(&mut crashed.open(), &file);
        merge_by_name(&mut crashed.reopen(), &file);
        assert_eq!(household(&mut crashed.open()), household(&mut whole.open()), "write {count}");
    }
}

#[test]
fn two_tabs_that_add_a_player_at_once_keep_both_and_the_last_player_stays() {
    let disk = TestDisk::default();
    let (mut one, mut two) = (disk.open(), disk.open());
    one.remove_player(Player::FIRST);
    one.add_player("Ann", "owl", 1, 1);
    disk.set("parlour.shared.players", None).unwrap();
    two.add_player("Bob", "cat", 2, 2);
    one.hear_other_tabs();
    assert_eq!(household(&mut two).into_iter().map(|story| story.0).collect::<Vec<_>>(), ["", "Ann", "Bob"]);
}

#[test]
fn a_damaged_list_of_players_loses_nobodys_progress() {
    let (disk, mut store) = alone("ann's", 1);
    let bob = store.add_player("Bob", "owl", 5, 1);
    earn(&mut store, bob, "bob's", 2);
    disk.put("parlour.shared.players", "{\"entr");
    assert_eq!(
        household(&mut disk.open()).into_iter().map(|story| story.1).collect::<Vec<_>>(),
        [["ann's"], ["bob's"]]
    );
}

#[test]
fn what_an_old_folder_writes_after_the_first_player_has_gone_is_the_next_players() {
    let (disk, mut store) = alone("ann's", 1);
    store.add_player("Bob", "owl", 5, 1);
    store.remove_player(Player::FIRST);
    rows(FIRST_RELEASE).iter().for_each(|(key, text)| disk.put(key, text));
    assert_eq!(games(&mut disk.open()).len(), 18);
}

#[test]
fn a_glance_at_the_stored_games_finds_exactly_those_in_progress() {
    let disk = TestDisk::holding(&rows(STORED));
    let mut store = disk.open();
    let tricky = Mode::TwoPlayer { red: r#""player":7,"stage":"over""#.to_owned(), black: "day".to_owned() };
    play(&mut store, GameRecord { mode: tricky, ..underway("tricky", "4") }, 5);
    let spaced = play(&mut store, underway("spaced", "4"), 6);
    let key = "parlour.game.connect-four.spaced";
    disk.put(key, &disk.get(key).unwrap().replace("\":", "\": "));
    let other = store.add_player("Bob", "owl", 5, 1);
    play(&mut store, GameRecord { player: other, ..underway("bob's", "4") }, 7);

    let read: Vec<_> = GameId::ALL.into_iter().flat_map(|game| store.games_underway(game)).collect();
    let glances = store.unfinished_games();
    assert!(read.contains(&spaced) && read.iter().any(|game| game.day.is_some()));
    assert_eq!(glances.len(), read.len());
    for glance in glances {
        let game = store.read_unfinished(&glance).unwrap();
        assert!(
            read.contains(&game) && (game.saved_at, game.day) == (glance.saved_at, glance.day),
            "{game:?}"
        );
    }
}

#[test]
fn removing_a_match_leaves_the_opponents_record_of_it() {
    let (mut ann, mut bob) = (new_store(), new_store());
    let own = play(&mut ann, friend_match("match", "4"), 1);
    let mut as_black = friend_match("match", "44");
    if let parlour_records::Mode::Friend(details) = &mut as_black.mode {
        details.side = parlour_core::connect_four::Colour::Black;
    }
    let removed = play(&mut bob, as_black, 2);
    bob.remove_game(&removed);
    merge_by_name(&mut ann, &backup(&mut bob, 1));
    assert_eq!(ann.friend_matches(), [own]);
}
