use std::fs;

use crate::home::Home;
use crate::pty::Pty;

const DRAW: &str = "draw 김민수,jun,🎉 --rounds 1 --seed s";

/// The files that are neither the records nor their journal.
fn files(home: &Home) -> Vec<String> {
    let names = fs::read_dir(home.0.path()).unwrap();
    let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with("homestretch.db")).collect();
    names.sort();
    names
}

fn content(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.0.path().join(name)).unwrap()
}

fn races(home: &Home) -> usize {
    home.json("records --json")["races"].as_array().unwrap().len()
}

#[test]
fn a_picture_changes_nothing_that_is_printed() {
    for command in [
        DRAW,
        "race a,b --rounds 2 --rolls 1,5,6,7",
        "draw a,b,c,d --groups 2 --key k --word w",
    ] {
        let (bare, home) = (Home::new().run(command, ""), Home::new());
        let run = home.run(&format!("{command} --picture card.PNG"), "");
        assert_eq!((run.status, run.out, run.err), (0, bare.out, bare.err));
        assert!(content(&home, "card.PNG").starts_with(b"\x89PNG"));
    }
}

#[test]
fn the_same_draw_gives_the_same_film() {
    let home = Home::new();
    let run = home.json(&format!("{DRAW} --json --picture a.gif"));
    assert_eq!(run["winners"], home.json(&format!("{DRAW} --json"))["winners"]);
    home.run(&format!("{DRAW} --ascii --no-save --picture b.gif"), "");
    assert!(content(&home, "a.gif").starts_with(b"GIF89a") && content(&home, "a.gif") == content(&home, "b.gif"));
    assert_eq!(files(&home), ["a.gif", "b.gif"]);
}

#[test]
fn a_path_that_cannot_be_a_picture_is_refused_before_the_draw() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("folder.png")).unwrap();
    for (path, cause) in [
        ("a.jpg", "must end in .png"),
        ("png", "must end in .png"),
        ("missing/a.png", "no such file or folder"),
        ("folder.png", "Cannot write"),
    ] {
        let run = home.run(&format!("{DRAW} --picture {path}"), "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{run:?}"
        );
    }
    assert_eq!(home.run("draw alone --picture a.png", "").status, 2);
    assert_eq!((races(&home), files(&home)), (0, vec!["folder.png".to_owned()]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_draw_outlives_a_picture_that_the_disk_has_no_room_for() {
    let home = Home::new();
    std::os::unix::fs::symlink("/dev/full", home.0.path().join("full.png")).unwrap();
    let run = home.run(&format!("{DRAW} --picture full.png"), "");
    assert!(run.status == 1 && run.err.contains("the disk is full"), "{run:?}");
    assert!(run.out.contains("Picked") && races(&home) == 1);
}

#[test]
fn the_full_screen_writes_the_picture_that_a_command_asks_for() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("draw a,b --picture asked.png"));
    pty.until("the picture", |_| home.0.path().join("asked.png").exists());
    assert!(content(&home, "asked.png").starts_with(b"\x89PNG") && races(&home) == 1);
}

mod full_screen {
    use super::*;

    #[test]
    fn keys_save_the_card_and_the_film() {
        let home = Home::new();
        let mut pty = Pty::start(home.command("race a,b --rounds 1"));
        pty.see("Get ready").send("\r").see("Image/GIF");
        pty.send("i").see(".png").send("g").see(".gif");
        let mut starts: Vec<_> = files(&home)
            .iter()
            .map(|name| content(&home, name)[..4].to_vec())
            .collect();
        starts.sort();
        assert_eq!(starts, [b"GIF8", b"\x89PNG"]);
    }

    #[test]
    fn a_film_that_is_given_up_leaves_no_file() {
        let home = Home::new();
        let mut pty = Pty::start(home.command("draw a,b,c,d,e,f,g,h,i,j,k,l,m,n --pick order --rounds 100"));
        pty.see("Get ready").send("\r").see("Image/GIF");
        pty.send("g").see("Esc Cancel").send("\x1b").see("Image/GIF");
        assert_eq!(pty.send("\x03").status(), Some(0));
        assert!(files(&home).is_empty());
    }
}
