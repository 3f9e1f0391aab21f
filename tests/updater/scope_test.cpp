#include "support/catch.hpp"
#include "support/rig.hpp"

#include <memory>
#include <optional>

using namespace updater;
using support::Rig;

TEST_CASE("a scope removes what it scheduled when it dies") {
    Rig rig;
    rig.loop.add(rig.writer('A'));
    {
        Scope scope{rig.loop};
        scope.add(rig.writer('B'));
        scope.every(Frames{1}, rig.writer('T'));
        CHECK(rig.next_log() == "TAB");
        scope.defer(rig.writer('D'));
    }
    CHECK(rig.next_log() == "A");
    CHECK(rig.loop.size() == 1);
}

TEST_CASE("a member scope ties a method to its object, even one that deletes itself") {
    struct Mayfly {
        Mayfly(Rig& host, std::unique_ptr<Mayfly>& slot) : rig{host}, self{slot}, scope{host.loop} {
            scope.add(&Mayfly::update, this);
            scope.add(rig.writer('x'));
        }
        void update() {
            rig.log += 'M';
            self.reset();
        }
        Rig& rig;
        std::unique_ptr<Mayfly>& self;
        Scope scope;
    };
    Rig rig;
    std::unique_ptr<Mayfly> mayfly;
    mayfly = std::make_unique<Mayfly>(rig, mayfly);
    CHECK(rig.next_log() == "M");
    CHECK(rig.next_log().empty());
}

TEST_CASE("moving a scope moves what it owns, and assignment removes what it had") {
    Rig rig;
    Scope first{rig.loop};
    first.add(rig.writer('A'));
    Scope second{rig.loop};
    second.add(rig.writer('B'));
    second = std::move(first);
    const Scope third{std::move(second)};
    CHECK(rig.next_log() == "A");
}

TEST_CASE("a scope may outlive its updater") {
    std::optional<Rig> rig{std::in_place};
    Scope scope{rig->loop};
    const auto token = std::make_shared<int>();
    scope.add([token] {});
    rig.reset();
    scope.hold();
    CHECK(scope.add([token] {}) == Handle{});
    CHECK(scope.after(1s, [token] {}) == Handle{});
    scope.release();
    CHECK(token.use_count() == 1);
}

TEST_CASE("a held scope goes on in its old order, with the time it had left") {
    Rig rig;
    Scope scope{rig.loop};
    rig.loop.add(rig.writer('a'));
    scope.add(rig.writer('B'));
    rig.loop.add(rig.writer('c'));
    const Handle timer = scope.after(50ms, rig.writer('T'));
    scope.hold();
    scope.add(rig.writer('D'));
    scope.after(Frames{2}, rig.writer('F'));
    rig.refresh(3);
    CHECK(std::exchange(rig.log, {}) == "acacac");
    CHECK(rig.loop.remaining(timer) == 50ms);
    scope.release();
    CHECK(rig.next_log() == "aBcD");
    CHECK(rig.next_log() == "FaBcD");
    CHECK(rig.next_log() == "TaBcD");
}

TEST_CASE("holds are counted, and a release too many does nothing") {
    Rig rig;
    Scope scope{rig.loop};
    scope.add(rig.writer('A'));
    scope.release();
    scope.hold();
    scope.hold();
    scope.release();
    CHECK(scope.held());
    CHECK(rig.next_log().empty());
    scope.release();
    CHECK(rig.next_log() == "A");
}

TEST_CASE("a hold acts at once, and a release from the next frame") {
    Rig rig;
    Scope scope{rig.loop};
    scope.add(rig.writer('A'));
    rig.loop.after(Frames{1}, &Scope::hold, &scope);
    rig.loop.after(Frames{2}, [&] {
        scope.release();
        scope.hold();
    });
    rig.loop.after(Frames{3}, &Scope::release, &scope);
    rig.refresh(3);
    CHECK(rig.log.empty());
    CHECK(rig.next_log() == "A");
}

TEST_CASE("clear empties a scope, which can then be used again") {
    Rig rig;
    Scope scope{rig.loop};
    scope.add(rig.writer('A'));
    scope.clear();
    scope.add(rig.writer('B'));
    CHECK(rig.next_log() == "B");
}

TEST_CASE("a child scope is held while its parent is, or by holds of its own") {
    Rig rig;
    Scope world{rig.loop};
    Scope actor = world.child();
    actor.add(rig.writer('A'));
    world.hold();
    Scope latecomer = actor.child();
    latecomer.add(rig.writer('L'));
    actor.release();
    CHECK(latecomer.held());
    CHECK(rig.next_log().empty());
    latecomer.hold();
    world.release();
    CHECK(rig.next_log() == "A");
    latecomer.release();
    CHECK(rig.next_log() == "AL");
}

TEST_CASE("a child scope is cleared with its parent, and either may die first") {
    Rig rig;
    std::optional<Scope> world{rig.loop};
    Scope actor = world->child();
    actor.add(rig.writer('A'));
    world->child().add(rig.writer('x'));
    world->add([owned = world->child()] {});
    CHECK(rig.next_log() == "A");
    world->hold();
    world.reset();
    CHECK(rig.loop.size() == 0);
    actor.add(rig.writer('B'));
    CHECK(rig.next_log() == "B");
}

TEST_CASE("a scope looks up, reschedules and removes by handle, as the updater does") {
    Rig rig;
    Scope scope{rig.loop};
    const Handle timer = scope.after(1s, rig.writer('t'));
    CHECK(scope.contains(timer));
    CHECK(scope.remaining(timer) == 1s);
    CHECK(scope.reschedule(timer, Frames{1}));
    CHECK(rig.next_log() == "t");
    CHECK_FALSE(scope.contains(timer));

    const Handle function = rig.loop.add(rig.writer('f'));
    CHECK(scope.remove(function));
    CHECK_FALSE(scope.remove(function));
}

TEST_CASE("a member scope is a scope, which nothing can move or take over") {
    STATIC_REQUIRE_FALSE(std::is_move_constructible_v<MemberScope>);
    STATIC_REQUIRE_FALSE(std::is_move_assignable_v<MemberScope>);
    STATIC_REQUIRE_FALSE(std::is_constructible_v<Scope, MemberScope>);
    STATIC_REQUIRE_FALSE(std::is_assignable_v<Scope&, MemberScope>);

    Rig rig;
    MemberScope world{rig.loop};
    world.add(rig.writer('w'));
    {
        MemberScope actor = world.child();
        actor.add(rig.writer('a'));
        CHECK(rig.next_log() == "wa");
        world.hold();
        CHECK(actor.held());
        world.release();
    }
    CHECK(rig.next_log() == "w");
}

TEST_CASE("a function that takes any schedule can make a scope within it") {
    Rig rig;
    Scope world{rig.loop};
    Schedule& outer = GENERATE(false, true) ? static_cast<Schedule&>(world) : rig.loop;
    Scope child = outer.child();
    Scope made{outer};
    MemberScope member{outer};
    world.hold();
    const bool is_in_world = &outer == &world;
    CHECK(child.held() == is_in_world);
    CHECK(made.held() == is_in_world);
    CHECK(member.held() == is_in_world);
}

TEST_CASE("a timed hold ends by itself, though its scope is moved, cleared or destroyed") {
    Rig rig;
    auto first = std::make_unique<Scope>(rig.loop);
    first->hold_for(Frames{3});
    first->hold_for(Frames{2});
    auto moved = std::make_unique<Scope>(std::move(*first));
    first.reset();
    moved->clear();
    moved->release();
    rig.refresh(2);
    CHECK(moved->held());
    rig.refresh();
    CHECK_FALSE(moved->held());

    moved->hold_for(70ms);
    moved.reset();
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("a timed hold costs every function and timer the same frames, wherever it is made") {
    Rig rig;
    Scope scope{rig.loop};
    int calls = 0;
    int ticks = 0;
    scope.add([&] { ++calls; });
    scope.every(Frames{1}, [&] { ++ticks; });
    const auto hit = [&] {
        scope.hold_for(Frames{4});
        scope.hold_for(0s);
    };
    rig.loop.after(70ms, hit);
    rig.loop.after(Frames{20}, [&] { rig.loop.defer(hit); });
    rig.refresh(30);
    hit();
    rig.refresh(10);
    CHECK(calls == 28);
    CHECK(ticks == 28);
}
