//! What keys do, as the key bar and the help say it.

use super::Lang;

labels! {
    help: "Help", "도움말";
    back: "Back", "뒤로";
    close: "Close", "닫기";
    choose: "Choose", "선택";
    open: "Open", "열기";
    change: "Change", "바꾸기";
    scroll: "Scroll", "스크롤";
    page: "Page", "페이지";
    first_or_last: "First, last", "처음, 끝";
    move_around: "Move", "이동";
    next_field: "Next", "다음 칸";
    previous_field: "Previous", "이전 칸";
    yes: "Yes", "예";
    no: "No", "아니요";
    type_digit: "Type", "숫자 쓰기";
    erase: "Erase", "지우기";
    guess: "Guess", "입력";
    why: "Why", "자세히";
    memo: "Memo", "메모";
    hint: "Hint", "힌트";
    give_up: "Give up", "포기";
    mark_cell: "Mark", "표시";
    suppose: "Suppose", "가정";
    keep: "Keep", "확정";
    rub_out: "Rub out", "지우기";
    redo: "Redo", "다시 실행";
    mark_here: "Mark here", "이 칸에 표시";
    again: "Again", "한 번 더";
    resume: "Resume", "이어 하기";
    share: "Share", "공유";
    replay: "Replay", "다시 보기";
    start: "Start", "출발";
    add: "Add", "추가";
    speed: "Speed", "속도";
    remove: "Delete", "삭제";
    undo: "Undo", "되돌리기";
    play: "Play", "시작";
    edit: "Edit", "고치기";
    done: "Done", "확인";
    cancel: "Cancel", "취소";
}
