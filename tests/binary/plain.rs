use serde_json::json;

use crate::home::{Home, Run};

#[test]
fn the_menu_dialogue() {
    let run = Home::new().run(
        "--plain --lang ko --secret 472",
        "9\n1\n742\n122\n159\n123\n472\n2\n3\n",
    );
    let menu = "환영합니다! 원하시는 번호를 입력해주세요\n1. 게임 시작하기  2. 게임 기록 보기  3. 종료하기\n";
    let expected = format!(
        "{menu}올바른 숫자를 입력해주세요!\n{menu}<게임을 시작합니다.>\n\
         숫자를 입력하세요\n1 Strike  2 Ball\n\
         숫자를 입력하세요\n올바르지 않은 입력값입니다. 같은 숫자(2)는 한 번만 쓸 수 있습니다.\n\
         숫자를 입력하세요\nNothing\n\
         숫자를 입력하세요\n0 Strike  1 Ball\n\
         숫자를 입력하세요\n정답입니다!\n\
         {menu}1번째 게임 : 시도 횟수 - 4\n{menu}"
    );
    assert_eq!((run.status, run.out, run.err), (0, expected, String::new()));
}

#[test]
fn the_baseball_dialogue() {
    let input = "12\n247\n472\nn01\nyyyyyyy\nnonono\nY\n103\nyEs\n402\nnO\n";
    let run = Home::new().run("baseball --plain --lang en --secret 472,103,402", input);
    let expected = "Play Baseball\n\
        Input guess number : Wrong Input: It needs 3 digits, not 2.\n\
        Input guess number : 0 Strikes, 3 Balls\n\
        Input guess number : 3 Strikes, 0 Balls\n\
        restart? : Wrong Input\nrestart? : Wrong Input\nrestart? : Wrong Input\n\
        restart? : Input guess number : 3 Strikes, 0 Balls\n\
        restart? : Input guess number : 3 Strikes, 0 Balls\n\
        restart? : Thank you for using this program\nEnd of the Game\n";
    assert_eq!((run.status, run.out.as_str()), (0, expected));
}

#[test]
fn the_racing_dialogue() {
    let run = Home::new().run(
        "race --plain --lang ko --rolls 4,3,9,0,1,5",
        "pobi,javaji\npobi,woni,jun\n0\n2\n",
    );
    let (names, rounds) = (
        "경주할 자동차 이름을 입력하세요.(이름은 쉼표(,) 기준으로 구분)\n",
        "시도할 횟수는 몇 회인가요?\n",
    );
    let expected = format!(
        "{names}[ERROR] 2번째 이름('javaji'): 5자를 넘습니다. 더 짧게 쓰세요.\n{names}\
         {rounds}[ERROR] 시도 횟수는 1 이상 10,000 이하여야 합니다.\n{rounds}\n\
         실행 결과\npobi : -\nwoni : \njun : -\n\npobi : -\nwoni : \njun : --\n\n최종 우승자 : jun\n"
    );
    assert_eq!((run.status, run.out), (0, expected));
    assert_eq!(Home::new().run("race pobi", "").status, 2);
}

#[test]
fn a_game_left_after_a_guess_is_given_up_and_only_then_is_its_seed_shown() {
    let home = Home::new();
    assert_eq!(
        (home.run("baseball", "0\n").err.as_str(), home.database().exists()),
        ("", false)
    );
    let run = home.run("baseball --digits 5", "12345\n");
    let game = &home.games()[0];
    assert!(run.out.ends_with("End of the Game\n") && game["outcome"] != "unfinished");
    assert_eq!(run.err, format!("Seed: {}\n", game["seed"].as_str().unwrap()));
}

#[test]
fn a_daily_stays_unfinished_and_resumes() {
    let home = Home::new();
    home.run("baseball --daily 2024-02-29", "123\n");
    let game = &home.games()[0];
    assert_eq!(
        (&game["outcome"], &game["secret"], &game["daily"]),
        (&json!("unfinished"), &json!(null), &json!("2024-02-29"))
    );
    assert!(home.run("baseball --daily 2024-02-29", "456\n").out.contains("123 : "));
    assert_eq!(home.games()[0]["guesses"], json!(["123", "456"]));
}

#[test]
fn a_line_that_is_too_long_or_not_text_is_refused_and_the_game_goes_on() {
    let input = [&vec![b'1'; 3 << 20][..], b"\n\xff\xfe\n\x1b[2J\n472\r\n"].concat();
    let run = Home::new().run("baseball --secret 472", input);
    assert!(
        run.out.contains("64 KiB") && run.out.contains("UTF-8") && run.out.contains("3 Strikes"),
        "{run:?}"
    );
    assert_eq!(
        (run.out.matches("Wrong Input").count(), run.out.contains('\x1b')),
        (3, false)
    );
}

#[test]
fn a_draw_tells_its_count_stake_and_sudden_death_and_ends_with_those_picked() {
    let home = Home::new();
    let run = home.run(
        "draw --pick last --count 2 --rounds 1 --seed tie",
        "이름\n가\n나\n다\n라\n마\n",
    );
    let winners = &home.json("records races --json")["races"][0]["winners"];
    assert!(
        run.out
            .starts_with("Read 5 names below the heading in row 1. The last 2 cars are picked.\n")
    );
    assert!(run.out.contains("Sudden death, round 1"), "{run:?}");
    assert!(run.out.ends_with(&format!(
        "\n{}\n{}\n",
        winners[0].as_str().unwrap(),
        winners[1].as_str().unwrap()
    )));
}

#[test]
fn the_language_follows_the_flag_and_then_the_locale() {
    let cases = [
        (
            "",
            vec![("LC_ALL", "ko_KR.UTF-8"), ("LANGUAGE", "en"), ("LANG", "en_US.UTF-8")],
            true,
        ),
        (
            "",
            vec![("LC_ALL", "C"), ("LANGUAGE", "ko"), ("LANG", "ko_KR.UTF-8")],
            false,
        ),
        (
            "",
            vec![("LC_ALL", ""), ("LC_MESSAGES", ""), ("LANG", "ko_KR.UTF-8")],
            true,
        ),
        ("", vec![("LC_ALL", "kok_IN")], false),
        ("--lang=ko", vec![], true),
        ("--lang en", vec![("LC_ALL", "ko_KR.UTF-8")], false),
    ];
    let home = Home::new();
    for (flag, variables, is_korean) in cases {
        let mut command = home.command(&format!("race --help {flag}"));
        command.envs(variables.clone());
        let help = Run::of(command, "").out;
        assert_eq!(
            (help.contains("사용법"), help.is_ascii()),
            (is_korean, !is_korean),
            "{flag} {variables:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    use std::process::Stdio;
    let home = Home::new();
    for arguments in [
        "race a,b --rounds 3000 --seed x",
        "solve --digits 4 --zero never --tree",
        "completions bash",
    ] {
        let mut child = home
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}
