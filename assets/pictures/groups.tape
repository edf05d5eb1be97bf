# See demo.tape.

Output target/groups.gif
Source assets/pictures/look.tape

Type@1ms "clear; target/release/homestretch --no-save --lang ko draw --file tests/fixtures/roster.xlsx --sheet 2 --groups 7 --seed 1"
Enter Sleep 1s
Enter Sleep 500ms
Enter
Wait+Screen /4조 [^· ]+ +[^· ]/
Screenshot assets/pictures/groups.png
Sleep 200ms
