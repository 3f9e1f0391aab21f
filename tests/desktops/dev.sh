# shellcheck shell=bash
# ./dev desktops: checks that the demo keeps time on other desktops, and measures it on Mutter.
# `dev` reads this file, and lends it its functions.

need xvfb xauth xdotool weston libdecor-0-plugin-1-cairo libegl1 libgl1-mesa-dri mutter dbus \
    libwayland-dev wayland-protocols
conda_forge sdl2 'sdl2>=2.32.50' # These versions are sdl2-compat.
build_demo
for libraries in "" "$ROOT/build-tools/sdl2/lib"; do
    echo "With the SDL2 in ${libraries:-the system}:"
    xvfb-run --auto-servernum --server-args=-noreset \
        "$ROOT/tests/desktops/keeps_time.sh" "$ROOT/build/updater-demo" "$libraries"
done

build_tests compositor-game
printf '| On Mutter | Stutters a minute | Misses a minute | Latency, ms |\n| --- | --- | --- | --- |\n'
for hz in 60 144; do
    dbus-run-session "$ROOT/tests/desktops/mutter.sh" "$ROOT/build/compositor-game" $hz
done
