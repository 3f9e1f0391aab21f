# shellcheck shell=bash
# ./dev windows: makes the demo's .zip for Windows, and runs the tests under Wine.
# `dev` reads this file, and lends it its functions.

need "${TOOLS[@]}" g++-mingw-w64-x86-64-posix dpkg-dev fonts-inter wine wine64 xvfb xauth \
    xdotool icoutils libfast-float-dev fonts-dejavu-core
for library in libsdl2 freetype harfbuzz libsdl2-{ttf,image,mixer} fmtlib cli11 \
    rapidjson libcsv catch2; do
    "$ROOT/cmake/windows/build-library" "$ROOT/build-tools/windows" "$library"
done
WINEPREFIX=$(folder windows)/wine
export WINEPREFIX WINEDEBUG=-all WINEPATH=$ROOT/build-tools/windows/bin
configure windows
build windows
cpack --config "$(folder windows)/CPackConfig.cmake" -B "$(folder windows)"
# Wine is kept running, since starting it for each test would take seconds every time.
wineserver --wait
trap 'wineserver --kill' EXIT
xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
    sh -c 'wineserver --persistent && wineboot >/dev/null 2>&1 && exec "$@"' sh \
    ctest --test-dir "$(folder windows)" --output-on-failure --no-tests=error "$@"
