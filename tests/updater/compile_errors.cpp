// Each block must fail to compile. CMakeLists.txt picks one and checks the message.

#include <updater/updater.hpp>

#include <string>
#include <vector>

#ifdef METHOD_WITHOUT_OBJECT
struct Game {
    void update() {}
};
void misuse(updater::Updater& loop) {
    loop.add(&Game::update);
}
#endif

#ifdef WRONG_ARGUMENT
void misuse(updater::Updater& loop) {
    loop.add([](float /*dt*/) {});
}
#endif

#ifdef METHOD_TAKES_FLOAT
struct Game {
    void update(float /*dt*/) {}
};
void misuse(updater::Updater& loop, Game& game) {
    loop.add(&Game::update, &game);
}
#endif

#ifdef WRONG_LISTENER
void misuse(updater::Updater& loop, const updater::Signal<int>& hit) {
    loop.on(hit, [](const std::string& /*name*/) {});
}
#endif

#ifdef SCRIPT_AS_FUNCTION
void misuse(updater::Updater& loop) {
    loop.add([]() -> updater::Script { co_return; });
}
#endif

#ifdef OWNING_LAMBDA_IN_AWAIT
updater::Script misuse(std::string name) {
    co_await updater::until([name] { return name.empty(); });
}
#endif

#ifdef OWNING_LAMBDA_IN_DURING
updater::Script misuse(std::string name) {
    co_await updater::during(updater::Frames{2}, [name](double /*progress*/) {});
}
#endif

#ifdef OWNING_LAMBDA_IN_RACE
updater::Script misuse(std::string name) {
    co_await updater::first_of(updater::all_of(updater::until([name] { return name.empty(); })));
}
#endif

#ifdef WALKERS_IN_A_VECTOR
struct Walker {
    explicit Walker(updater::Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
    void step() {}
    updater::MemberScope scope;
};
void misuse(updater::Updater& loop, std::vector<Walker>& walkers) {
    walkers.emplace_back(loop);
}
#endif

#ifdef CANNOT_BLEND
std::string misuse(const updater::Interpolated<std::string>& name) {
    return name.drawn();
}
#endif
