#pragma once

#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/session.hpp"
#include "demo/fuse/store/challenge.hpp"

#include <memory>
#include <optional>
#include <string>

namespace demo {

/// The garden behind a screen, and the bar above it. Screens that follow each other may share one.
class Background {
public:
    virtual ~Background() = default;

    /// Called when it comes into view, and then once a refresh.
    virtual void refresh() {}
    /// Called when it goes out of view.
    virtual void hide() {}
    virtual void click(Vec /*at*/) {}
    /// Whether the marks and hints of the garden are on show.
    virtual bool is_guided() const { return true; }
    /// It decides `style.calm` and `style.marks`.
    void draw(Canvas& canvas, FieldStyle style = {}) const;
    /// Draws the bar above the garden. Both kinds of bar are in scoreboard.cpp.
    virtual void draw_head(Canvas& canvas) const = 0;

    Session& session() const { return session_; }
    /// The garden's name, or else the best score of Score attack.
    std::string status() const;
    /// Fields for the line that is printed on exit.
    virtual std::string report() const { return {}; }

protected:
    explicit Background(Session& session) : session_{session} {}

    Session& session_;
    std::optional<Match> match_;
};

/// Behind the menus a bot plays round after round, in silence, under the tabs of the lessons.
class BotPlay final : public Background {
public:
    explicit BotPlay(Session& session) : Background{session} {}

    void refresh() override;
    void hide() override { match_.reset(); }
    void click(Vec at) override;
    void draw_head(Canvas& canvas) const override;
};

/// One try at a challenge, which the player makes or watches.
class Attempt final : public Background {
public:
    /// Sets out the challenge's garden, paused at its start.
    Attempt(Session& session, Challenge challenge);

    /// Begins again, from a seed, a garden or a replay.
    void start(const auto& setup) {
        const auto play = [this](const game::fuse::Happening& happening) {
            const auto [source, step] = sound_of(happening);
            session_.sound(source, step);
        };
        match_.emplace(session_.stage.source, session_.loop.smoothing(), setup, play);
    }

    bool is_guided() const override;
    void guide() const { session_.hinted.insert(challenge_.index); }

    const Challenge& challenge() const { return challenge_; }
    Match& match() { return *match_; }
    const game::fuse::World& world() const { return match_->world(); }

    void draw_head(Canvas& canvas) const override;
    std::string report() const override;

private:
    Challenge challenge_;
};

using BackgroundPtr = std::shared_ptr<Background>;
using AttemptPtr = std::shared_ptr<Attempt>;

} // namespace demo
