# Records assets/demo.gif from the real program. From the repository's root:
#   cargo build --release && vhs assets/demo.tape

Output assets/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 18
Set Width 950
Set Height 560
Set Padding 14
Set Framerate 25
Set TypingSpeed 110ms
Set Theme { "background": "#1e1e2e", "foreground": "#cdd6f4", "cursor": "#f5e0dc", "black": "#1e1e2e", "brightBlack": "#8a8fa8", "red": "#f38ba8", "brightRed": "#f38ba8", "green": "#a6e3a1", "brightGreen": "#a6e3a1", "yellow": "#f9e2af", "blue": "#89b4fa", "brightBlue": "#89b4fa", "magenta": "#cba6f7", "brightMagenta": "#f5c2e7", "cyan": "#94e2d5" }

Hide
Type@1ms "clear; target/release/homestretch --no-save --lang en --secret 713"
Enter
Wait+Screen /Baseball/
Show
Sleep 1.8s

Type "1"
Sleep 700ms
Type "123" Enter Sleep 700ms
Type "145" Enter Sleep 700ms
Type "671" Enter Sleep 700ms
Type "216" Enter Sleep 700ms
Type "713" Sleep 300ms Enter
Sleep 4.5s

Escape Sleep 500ms
Type "3" Sleep 400ms
Type@60ms "pobi, woni, jun, crong" Enter
Type "8" Sleep 300ms Enter
Sleep 9.5s
