#include "demo/fuse/input/devices.hpp"
#include "support/catch.hpp"

using namespace demo;

namespace {

constexpr Control stick_right = Control::axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
constexpr Control stick_left = Control::axis(SDL_CONTROLLER_AXIS_LEFTX, -1);

SDL_Event lean(SDL_JoystickID pad, Sint16 value) {
    SDL_Event event{};
    event.type = SDL_CONTROLLERAXISMOTION;
    event.caxis.which = pad;
    event.caxis.axis = SDL_CONTROLLER_AXIS_LEFTX;
    event.caxis.value = value;
    return event;
}

} // namespace

TEST_CASE("an idle pad does not let go of another pad's stick") {
    Devices devices{false};
    devices.handle(lean(1, 32'767));
    devices.handle(lean(2, 600));
    CHECK(devices.held(stick_right));
    devices.handle(lean(1, 600));
    CHECK_FALSE(devices.held(stick_right));
}

TEST_CASE("a stick that trembles presses once, and one that is flicked across changes sides") {
    Devices devices{false};
    int presses = 0;
    for (const int value : {13'500, 12'500, 13'500, 11'000, 14'000}) {
        presses += devices.handle(lean(0, static_cast<Sint16>(value))) ? 1 : 0;
    }
    CHECK(presses == 1);
    devices.handle(lean(0, -32'768));
    CHECK(devices.held(stick_left));
    CHECK_FALSE(devices.held(stick_right));
}

TEST_CASE("a pad that is unplugged holds nothing") {
    Devices devices{false};
    devices.handle(lean(3, 32'767));
    SDL_Event event{};
    event.type = SDL_CONTROLLERDEVICEREMOVED;
    event.cdevice.which = 3;
    devices.handle(event);
    CHECK_FALSE(devices.held(stick_right));
}
