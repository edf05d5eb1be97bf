# The terminal that every picture is taken in.

Set Shell bash
Set FontFamily "DejaVu Sans Mono, D2Coding"
Set FontSize 18
Set LineHeight 1.0
Set Width 950
Set Height 560
Set Padding 14
Set Framerate 15
Set TypingSpeed 110ms
Set WaitTimeout 60s
Set Theme { "background": "#1e1e2e", "foreground": "#cdd6f4", "cursor": "#f5e0dc", "black": "#1e1e2e", "brightBlack": "#8a8fa8", "red": "#f38ba8", "brightRed": "#f38ba8", "green": "#a6e3a1", "brightGreen": "#a6e3a1", "yellow": "#f9e2af", "blue": "#89b4fa", "brightBlue": "#89b4fa", "magenta": "#cba6f7", "brightMagenta": "#f5c2e7", "cyan": "#94e2d5" }
