#!/usr/bin/env bash
# Plays the game of compositor.cpp on a virtual monitor of Mutter's. It needs an idle machine.
#
#     dbus-run-session mutter.sh GAME HZ
set -euo pipefail

XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
trap 'jobs -p | xargs -r kill; wait; rm -rf "$XDG_RUNTIME_DIR"' EXIT

# Without a GPU, Mutter would stall for 380 ms every few seconds if it really drew.
LP_NO_RAST=true mutter --headless --wayland --no-x11 --sm-disable --wayland-display wayland-test \
    --virtual-monitor "320x240@$2" >"$XDG_RUNTIME_DIR/log" 2>&1 &
timeout 20 sh -c "until [ -S $XDG_RUNTIME_DIR/wayland-test ]; do sleep 0.1; done" ||
    { cat "$XDG_RUNTIME_DIR/log" && exit 1; }
sleep 2 # Its monitor comes after its socket.

WAYLAND_DISPLAY=wayland-test SDL_VIDEODRIVER=wayland "$1"
