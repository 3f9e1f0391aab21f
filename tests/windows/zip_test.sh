#!/usr/bin/env bash
# Unpacks the Windows demo into a folder with a non-ASCII name, and runs one test on it under Wine.
#
#     zip_test.sh ZIP TEST
set -Eeuo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
WORK=$(mktemp -d)
readonly SOURCE WORK ZIP=$1 TEST=$2 DATA='Spielstände 保存'
trap 'jobs -p | xargs -r kill; rm -rf "$WORK"' EXIT
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 # Emulated Direct3D is slower.
unset WINEPATH # Only the DLLs in the zip may be found.

mkdir "$WORK/Jörð Игры 游戏"
cd "$WORK"/*
cmake -E tar xf "$ZIP"
cd updater-demo-*-windows

# expect TEXT PATTERN
expect() {
    [[ $1 =~ $2 ]] || { echo "expected $2 in: $1" >&2 && return 1; }
}

# shows PATTERN [SECONDS]: waits for a window with such a title, and puts its ID into `window`.
shows() {
    window=$(timeout "${2:-60}" xdotool search --sync --onlyvisible --name "$1")
}

# in_console COMMAND: runs it in a Windows command prompt, and prints what the terminal shows.
in_console() {
    script --quiet --command "stty cols 200 rows 100; wine cmd /c $1" /dev/null |
        sed 's/\x1b\[[0-9]*C/ /g; s/\x1b\[[0-9;?]*[A-Za-z]//g'
}

contents() {
    ls SDL2{,_ttf,_image,_mixer}.dll libcsv.dll example.replay \
        licenses/{libsdl2{,-ttf,-image,-mixer},freetype,harfbuzz,fmtlib,cli11}.txt \
        licenses/{rapidjson,fast-float,libcsv}.txt \
        licenses/{font-license,code-font-license,mingw-w64,gcc-runtime}.txt
    expect "$(x86_64-w64-mingw32-objdump -p updater-demo.exe)" 'Subsystem[^(]*\(Windows GUI\)'
    expect "$(wrestool --list updater-demo.exe)" 'type=group_icon'
}

terminal() {
    printf '0\n16.667\n33.333\n' >'Zeiten ü.txt'
    expect "$(in_console 'updater-demo --help')" 'Usage: updater-demo'
    expect "$(in_console 'updater-demo pace wëst --fps 60')" 'updater-demo: .*wëst'
    expect "$(in_console 'updater-demo pace "Zeiten ü.txt" --fps 60')" '33\.333'
    expect "$(wine updater-demo.exe pace - --fps 60 <'Zeiten ü.txt')" '33\.333'
}

no_terminal() {
    wine start updater-demo.exe --replay missing.replay <&- >&- 2>&-
    shows '^Updater Demo$'
    xdotool windowfocus --sync "$window" key Return
}

replays() {
    local file score_and_hash
    for file in "$SOURCE"/tests/released/0.1/*.replay; do
        cp "$file" 'Wiederholung é.replay'
        score_and_hash=$(basename "$file" .replay)
        expect "$(wine updater-demo.exe --headless --replay 'Wiederholung é.replay' \
            --data-dir "$DATA")" "score=${score_and_hash/-/ .*hash=}"
    done
}

score() {
    wine updater-demo.exe --scene fuse --seed 1 --size 640x360 --data-dir "$DATA" &
    shows 'title - best 0$'
    xdotool windowfocus --sync "$window" key Down Return Return
    shows playing
    xdotool keydown a sleep 0.3 keyup a
    for _ in {1..60}; do # Standing on the bombs uses the time up sooner.
        xdotool key space
        if shows results 1; then break; fi
    done
    shows results
    wine taskkill /im updater-demo.exe # This asks the window to close.
    wait $!
    local -r saved=$(find "$DATA" -name '*.replay' -exec sed -n 's/^score \([1-9][0-9]*\)/\1/p' {} +)
    wine updater-demo.exe --scene fuse --size 640x360 --data-dir "$DATA" &
    shows "title - best ${saved:?no score was saved}\$"
    xdotool windowfocus --sync "$window" key Escape
    wait $!
}

set_dpi() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
}

scaling() {
    expect "$(xdotool getdisplaygeometry)" '1920 1080'
    set_dpi 144
    wine updater-demo.exe --size 1280x720 &
    shows Race
    sleep 2
    set_dpi 96
    local X Y WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | tee /dev/stderr)"
    ((WIDTH > 1700 && HEIGHT < 1060 && X + WIDTH <= 1920 && Y + HEIGHT <= 1080))
}

pace() {
    wine updater-demo.exe --no-vsync --size 320x180 --fps 60 --frames 600 --record-trace trace
    tr -d '\r' <trace | awk '/^[0-9]/ { if (seen++) print $1 - last; last = $1 }' | sort -n | awk '
        { gap[NR] = $1; sum += $1 }
        END {
            rate = 1000 * NR / sum
            printf "%.2f pictures a second; gaps at the 5th, 50th and 95th percentile: ", rate
            printf "%.2f, %.2f and %.2f ms\n", gap[int(NR * .05)], gap[int(NR / 2)], gap[int(NR * .95)]
            exit !(rate > 57 && rate < 61)
        }'
}

"$TEST"
