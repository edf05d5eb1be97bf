# Records the README's pictures from the real program. From the repository's root:
#   cargo build --release && vhs assets/pictures/demo.tape && vhs assets/pictures/groups.tape
#   gifsicle -b -O3 --lossy=60 assets/pictures/demo.gif

Output assets/pictures/demo.gif
Source assets/pictures/look.tape

Hide
Type@1ms "clear; hs() { target/release/homestretch --no-save --lang en $@; }; hs draw pobi,woni,jun,crong,honux --pick last --title coffee --seed s12"
Enter
Wait+Screen /PHOTO FINISH/
Show
Wait+Screen /Result/
Sleep 2.5s

Hide
Ctrl+C
Sleep 300ms
Type@1ms "clear; hs duel --against ace --seed b"
Enter
Sleep 500ms
Type "472" Enter
Wait+Screen /Your turn/
Show
Sleep 500ms
Type "123" Enter Sleep 2.2s
Type "456" Enter Sleep 2.2s
Type "178" Enter Sleep 2.4s
Screenshot assets/pictures/duel.png
Sleep 200ms
Type "927" Enter
Wait+Screen /Rematch/
Sleep 2.5s
Left Sleep 3s
Down Down Right Sleep 3.5s
Screenshot assets/pictures/coach.png
Sleep 200ms
