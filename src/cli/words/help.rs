//! The help of each command, and its errors.

use crate::domain::baseball::CodeError;
use crate::text::{Lang, quoted};

labels! {
    about_program:
        "Number Baseball and Racing Cars in the terminal.",
        "터미널에서 즐기는 숫자 야구와 자동차 경주.";
    usage_heading: "Usage", "사용법";
    commands_heading: "Commands", "명령";
    arguments_heading: "Arguments", "인자";
    options_heading: "Options", "옵션";
    common_heading: "Options for every command", "공통 옵션";
    menu_options_heading: "Options for Baseball from the menu", "메뉴에서 하는 숫자 야구의 옵션";
    list_options_heading: "Reading a file", "파일 읽기";
    replay_options_heading: "Replays and sealed draws", "재현과 봉인 추첨";
    example_menu: "Open the menu", "메뉴 열기";
    example_daily: "Play today's number", "오늘의 숫자 풀기";
    example_host: "Duel a friend on your network", "친구와 실시간 대결";
    example_coffee: "Settle who buys coffee", "커피 내기";
    example_groups: "Put a class into groups", "조 편성";
    example_plain: "Talk as a classroom program does", "과제처럼 한 줄씩 입출력";
    examples_heading: "Examples", "예시";
    command_baseball: "Play Number Baseball", "숫자 야구를 합니다";
    command_puzzle: "Solve a puzzle: a few clues that only one number fits", "단서에 맞는 단 하나의 수를 찾는 퍼즐을 풉니다";
    option_level: "How hard (default: by your rating, or 1 with --seed or --json)", "난이도 (기본값: 레이팅에 따름, --seed나 --json에서는 1)";
    option_daily_puzzle: "Play today's puzzle, or a past date's", "오늘 또는 지난 날짜의 퍼즐을 풉니다";
    command_duel: "Duel the computer or a friend at Number Baseball", "컴퓨터나 친구와 숫자 야구로 대결합니다";
    option_host: "Host a live duel, and show the code for a friend on your network", "실시간 대결 방을 만들고, 같은 네트워크의 친구에게 줄 코드를 보여 줍니다";
    option_join: "Join the live duel that has this code", "이 코드의 실시간 대결에 참가합니다";
    option_address: "Where to listen (port 0 takes a free one), or where to connect", "방장이 열 주소(포트 0은 자동 선택) 또는 참가자가 접속할 주소";
    option_new: "With --host, claim or give up an interrupted duel, and get a new code", "--host와 함께 쓰면 중단된 대결을 승리 선언이나 기권으로 끝내고 새 코드를 받습니다";
    option_name: "The name that a live rival sees", "실시간 대결에서 상대에게 보일 이름";
    option_against: "The rival (default: a form, or regular in plain mode)", "상대 (기본값: 화면에서 선택, --plain에서는 regular)";
    option_challenge: "Play the game that a friend sent", "친구가 보낸 도전 코드로 게임을 합니다";
    command_race: "Race cars", "자동차 경주를 합니다";
    command_draw: "Pick names, an order or groups by a fair race", "공정한 경주로 사람이나 순서를 뽑고 조를 짭니다";
    command_explain: "Say what follows from the clues, step by step", "단서에서 알 수 있는 것을 한 단계씩 설명합니다";
    command_import: "Add the records of another homestretch.db to these", "다른 homestretch.db의 기록을 이 컴퓨터의 기록에 합칩니다";
    option_import_path: "The other file, which is not changed. It may be damaged, or from an older release", "가져올 파일(바뀌지 않음). 손상되었거나 이전 버전에서 만든 파일도 됩니다";
    option_output: "Write to this file, in UTF-8", "이 파일에 UTF-8로 씁니다";
    where_records_are:
        "Each computer keeps its homestretch.db in HOMESTRETCH_DATA_DIR if that is set, and otherwise in:",
        "homestretch.db는 HOMESTRETCH_DATA_DIR에 지정한 폴더에 있고, 지정하지 않았다면 다음 폴더에 있습니다:";
    command_records: "Print or export the records", "기록을 출력하거나 내보냅니다";
    command_solve: "Find the best next guess", "최선의 다음 수를 찾습니다";
    command_review: "Show where a game lost guesses", "게임을 복기합니다";
    command_completions: "Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다";
    command_man: "Print the man page", "man 페이지를 출력합니다";
    option_help: "Print this help", "이 도움말을 출력합니다";
    option_version: "Print the version", "버전을 출력합니다";
    option_lang: "Language (default: the saved choice, then the system's)", "언어 (기본값: 저장된 설정, 없으면 시스템 언어)";
    option_plain: "Talk one line at a time, as the classroom programs do", "과제 프로그램처럼 한 줄씩 대화합니다";
    option_ascii: "Draw with ASCII characters only", "ASCII 문자만으로 그립니다";
    option_no_save: "Touch no file; records last until exit", "파일을 읽거나 쓰지 않습니다 (기록은 종료하면 사라집니다)";
    option_digits: "Length of the number (default: 3)", "정답의 자릿수 (기본값: 3)";
    option_zero: "Where a 0 may stand (default: not-first)", "0을 쓸 수 있는 자리 (기본값: not-first)";
    option_seed: "Any word; the same word gives the same game", "아무 단어. 같은 단어면 같은 게임이 나옵니다";
    option_secrets: "The hidden numbers of the next games", "정답을 직접 지정합니다 (여러 판은 쉼표로)";
    option_secret: "The game's hidden number", "그 게임의 정답";
    option_daily: "Play today's number, or a past date's", "오늘 또는 지난 날짜의 숫자를 풉니다";
    option_car_names: "Names of up to 5 characters, between commas", "쉼표로 구분한 5자 이하의 이름";
    option_draw_names: "At least 2 names, between commas", "쉼표로 구분한 2명 이상의 이름";
    option_rounds: "From 1 to 10,000", "1 이상 10,000 이하";
    option_draw_rounds: "From 1 to 10,000 (default: 10)", "1 이상 10,000 이하 (기본값: 10)";
    option_rolls: "Fixed dice, round by round in entry order", "주사위 값을 라운드별로, 이름 순서대로 지정합니다";
    option_escaped: "Read \\uXXXX as a character; shared commands use it", "\\uXXXX 표기를 글자로 읽습니다(공유된 명령어용)";
    option_json: "Print JSON and exit", "JSON을 출력하고 끝냅니다";
    option_picture: "Also write the result as a card (.png), or the whole race as a film (.gif)", "결과 카드(.png)나 경주 전체(.gif)를 파일로도 저장합니다";
    option_csv: "Print one table as CSV", "표 하나를 CSV로 출력합니다";
    option_shared_list: "Read the names from a list that was shared", "공유받은 명단 파일에서 이름을 읽습니다";
    option_file: "Read names from a text, CSV or Excel file; - is standard input", "텍스트, CSV, 엑셀 파일에서 이름을 읽습니다. -는 표준 입력";
    option_column: "The column of names, by heading or number; several are joined", "이름이 있는 열의 머리글이나 번호. 여러 개면 이어 붙입니다";
    option_where: "Only the rows with that value; repeat it for more values or headings", "그 값이 있는 행만 읽습니다. 값이나 열마다 되풀이해 쓸 수 있습니다";
    option_namesakes: "The column that tells people of the same name apart", "동명이인을 구분할 열의 머리글이나 번호";
    condition_needs_both: "give a heading and a value, as in Status=Attending", "참석=예처럼 머리글과 값을 함께 쓰세요";
    option_sheet: "The workbook's sheet, by name or number", "읽을 시트의 이름이나 번호";
    option_repeats: "Keep one of each repeated name, or keep all and number them", "같은 이름을 하나로 합치거나(merge) 번호를 붙여 구분합니다(number)";
    option_doubts: "Keep or drop the rows that may not be names", "참가자가 아닐 수 있는 행을 모두 넣거나(keep) 뺍니다(drop)";
    option_team: "Draw among a saved team, and add to its tally", "저장한 팀에서 뽑고 당첨 횟수에 더합니다";
    option_without: "Leave these out, such as today's absentees", "오늘 빠지는 사람";
    option_no_repeat: "Leave out those already picked, until everyone has had a turn", "모두 한 번씩 뽑힐 때까지 이미 뽑힌 사람을 뺍니다";
    option_group_size: "Make groups of at most N people", "한 조가 N명을 넘지 않게 조를 나눕니다";
    command_seal: "Seal a draw: print a seal to publish, and a key to keep", "추첨을 봉인합니다. 공개할 봉인과 간직할 열쇠를 출력합니다";
    option_key: "The key of a sealed draw", "봉인한 추첨의 열쇠";
    option_word: "The word that someone else gave once the seal was public", "봉인을 공개한 뒤 다른 사람이 정해 준 단어";
    option_seal: "Draw only if the names, the options and the key match this seal", "명단, 옵션, 열쇠가 이 봉인과 맞을 때만 추첨합니다";
    option_owed: "Pick these outright, as a draw without repeats did", "돌아가며 뽑기에서 남은 차례였던 사람을 바로 뽑습니다";
    option_strike: "Replace these absent winners with the next in the order", "자리에 없는 당첨자를 빼고 다음 순위로 채웁니다";
    option_groups: "Make N groups", "전체 순서대로 N개 조로 나눕니다";
    option_title: "What is at stake, such as coffee", "무엇을 정하는지 (예: 커피)";
    command_team: "List, save or delete teams, or see who was picked most", "팀을 저장하거나 지우고, 누가 많이 뽑혔는지 봅니다";
    option_team_name: "The team; without it, all are listed", "팀 이름. 없으면 모든 팀을 보여 줍니다";
    option_replace: "Save over a team of that name, even if it loses members", "빠지는 사람이 있어도 같은 이름의 팀을 덮어씁니다";
    option_delete: "Delete the team; its draws stay in the records", "팀을 지웁니다. 추첨 기록은 남습니다";
    option_tally_title: "Count only the draws with this title", "이 제목의 추첨만 셉니다";
    option_since: "Count only the draws from this date", "이 날짜부터의 추첨만 셉니다";
    option_pick: "Who is picked (default: first)", "뽑을 대상 (기본값: first)";
    option_count: "How many are picked (default: 1)", "뽑을 인원 (기본값: 1)";
    option_table: "Only this table", "이 표만 출력합니다";
    option_clues: "Such as 123:1s2b, 123:2b, 123:1:2 or 123:out", "예: 123:1s2b, 123:2b, 123:1:2, 123:낫싱";
    option_guesses: "The guesses, in the order played", "부른 수를 순서대로";
    option_tree: "Print the guesses that it would play for each candidate", "후보마다 어떤 수를 차례로 부를지 출력합니다";
    option_time_limit: "Stop with the best so far (default: 2; 0 for none)", "이 시간이 지나면 그때까지의 최선을 냅니다 (기본값: 2, 0은 무제한)";
    option_from_scratch: "Use no opening book, and no time limit by default", "미리 계산한 자료 없이 풉니다. 기본 시간제한도 없습니다";
    option_shell: "bash, elvish, fish, powershell or zsh", "bash, elvish, fish, powershell, zsh 중 하나";
    draw_needs_names: "No names were given; pass NAMES, --team NAME, --file PATH, or --file - for a pipe.", "이름이 없습니다. NAMES, --team, --file 중 하나를 지정하세요. 파이프는 --file -로 읽습니다.";
    not_utf8: "An argument is not valid UTF-8; check the terminal's encoding.", "UTF-8이 아닌 인자가 있습니다. 터미널 인코딩을 확인하세요.";
    bad_command_line: "The command line cannot be understood; see --help.", "명령을 이해할 수 없습니다. --help를 참고하세요.";
    bad_time_limit: "--time-limit takes seconds, such as 2 or 0.5; 0 means none.", "--time-limit에는 2나 0.5처럼 초를 쓰세요. 0은 무제한입니다.";
    daily_has_fixed_rules:
        "The daily number has 3 digits and no leading 0; leave out --digits and --zero.",
        "오늘의 숫자는 첫 자리가 0이 아닌 3자리입니다. --digits와 --zero를 빼세요.";
}

sentences! {
    missing_value(option: &str): "{option} needs a value; see --help.", "{option} 옵션에 값이 필요합니다. --help를 참고하세요.";
    repeated_option(option: &str): "{option} is given twice; keep one.", "{option} 옵션이 두 번 나왔습니다. 하나만 쓰세요.";
    conflicting_options(first: &str, second: &str):
        "{first} cannot be used with {second}; choose one.", "{first}, {second}: 함께 쓸 수 없습니다. 하나만 고르세요.";
    option_before_command(option: &str, command: &str):
        "{option} stands before the command '{command}'; put it after.", "{option} 옵션은 '{command}' 명령 뒤에 쓰세요.";
    guess_after_win(number: usize):
        "Guess {number} comes after the winning guess; end the list at the win.",
        "{number}번째 수는 정답을 맞힌 뒤에 나옵니다. 정답까지만 쓰세요.";
}

impl Lang {
    pub fn unknown_argument(self, argument: &str, suggestion: Option<&str>) -> String {
        let argument = quoted(argument);
        match suggestion {
            Some(meant) => say!(
                self,
                "{argument} is not known; did you mean '{meant}'?",
                "{argument}: 알 수 없는 인자입니다. 혹시 '{meant}'인가요?"
            ),
            None => say!(
                self,
                "{argument} is not expected here; see --help.",
                "{argument}: 여기에 쓸 수 없는 인자입니다. --help를 참고하세요."
            ),
        }
    }

    pub fn invalid_value(self, value: &str, option: &str, allowed: &str) -> String {
        let value = quoted(value);
        say!(
            self,
            "{value} is not valid for {option}; use one of {allowed}.",
            "{value}: {option}에 쓸 수 없는 값입니다. {allowed} 중에서 고르세요."
        )
    }

    pub fn bad_secret(self, text: &str, error: CodeError) -> String {
        format!("--secret {}: {}", quoted(text), self.code_error(error))
    }

    pub fn bad_guess(self, number: usize, text: &str, error: CodeError) -> String {
        let (text, reason) = (quoted(text), self.code_error(error));
        say!(
            self,
            "Guess {number} ({text}): {reason}",
            "{number}번째 수({text}): {reason}"
        )
    }

    pub fn bad_escape(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "{text} is not escaped text; with --escaped, write a quote as \\u0022 and a backslash as \\u005c.",
            "{text}의 표기가 잘못되었습니다. --escaped를 쓸 때는 큰따옴표를 \\u0022, 역슬래시를 \\u005c로 적으세요."
        )
    }
}
