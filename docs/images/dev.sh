# shellcheck shell=bash
# ./dev pictures: makes the pictures in this folder, and the icon for Windows.
# `dev` reads this file, and lends it its functions.

need "${BENCH[@]}" imagemagick gifsicle librsvg2-bin icoutils
build_demo
configure bench
build bench updater-pacing-plot
cd "$ROOT" || exit
build-bench/updater-pacing-plot >docs/images/pacing.svg

readonly stills=build/stills
rm -rf "$stills"
mkdir "$stills"
printf 'fuse-settings 2\ncalm on\nend\n' >"$stills/settings.txt" # shake would double the size
for frame in $(seq 240 5 480); do
    build/updater-demo --headless --replay assets/example.replay --data-dir "$stills" \
        --size 640x360 --frames "$frame" --screenshot "$stills/$frame.png" >/dev/null
done
convert -delay 8 "$stills"/*.png +dither -colors 96 +remap gif:- |
    gifsicle -O3 --lossy=30 --colors 128 >docs/images/fuse.gif

build_tests updater-blast-stills
rm "$stills"/*
(cd "$stills" && "$ROOT/build/updater-blast-stills")
# One palette for all the pictures makes the file less than half as large.
convert "$stills"/0?0.png -append +dither -colors 160 -unique-colors "$stills/palette.gif"
convert -delay 16 "$stills"/*.png +dither -remap "$stills/palette.gif" gif:- |
    gifsicle -O3 --lossy=30 >docs/images/blast.gif

for size in 16 32 48 256; do
    rsvg-convert --width "$size" assets/updater-demo.svg >"$stills/icon-$size.png"
done
icotool --create "$stills"/icon-{16,32,48}.png --raw "$stills/icon-256.png" \
    >assets/windows/updater-demo.ico
