#include "demo/fuse/audio/sounds.hpp"

#include "demo/paint/geometry.hpp"
#include "game/random.hpp"

#include <array>

namespace demo {
namespace {

using game::fuse::Pickup;
using game::fuse::Plant;
using Kind = game::fuse::Happening::Kind;

/// A note that slides and dies away, with some rumble mixed in.
struct Note {
    float from_hz;
    float to_hz;
    float seconds;
    float volume;
    float noise = 0;
    float delay = 0;
};

/// A pentatonic scale, so that any links that sound together agree.
float pitch_of(int link) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int step = std::clamp(link, 1, highest_link) - 1;
    const int rise = 12 * (step / 5) + semitones.at(static_cast<std::size_t>(step % 5));
    return 196 * std::exp2(real(rise) / 12);
}

std::vector<Note> arpeggio(std::initializer_list<float> pitches, float gap, float last = 0.3F) {
    std::vector<Note> notes;
    for (const float hz : pitches) {
        notes.push_back({hz, hz, 0.3F, 0.2F, 0, gap * real(notes.size())});
    }
    notes.back().seconds = last;
    return notes;
}

std::vector<Note> notes_of(Kind kind, int link) {
    const float pitch = pitch_of(link);
    switch (kind) {
    case Kind::drop:
        return {{320, 160, 0.08F, 0.3F}};
    case Kind::blast:
        return {{pitch / 2, pitch / 6, 0.55F, 0.6F, 0.65F}};
    case Kind::petals:
        return {{1500, 1100, 0.07F, 0.06F, 0.4F}};
    case Kind::squash:
        return {{700, 120, 0.15F, 0.25F, 0.3F}};
    case Kind::nibble:
        return {{900, 700, 0.04F, 0.1F, 0.5F}, {900, 700, 0.04F, 0.1F, 0.5F, 0.08F}};
    case Kind::kick:
        return {{140, 520, 0.16F, 0.3F}};
    case Kind::hurt:
        return {{392, 130, 0.4F, 0.3F}, {370, 123, 0.4F, 0.2F}};
    case Kind::bubble:
        return {{260, 900, 0.3F, 0.25F}};
    case Kind::hit_stop:
        return {{70, 40, 0.35F, 0.5F, 0.2F},
                {pitch, pitch, 0.6F, 0.1F},
                {pitch * 1.5F, pitch * 1.5F, 0.6F, 0.08F}};
    case Kind::score:
        return arpeggio({pitch, pitch * 1.25F, pitch * 1.5F}, 0.06F);
    case Kind::wave:
        return arpeggio({220, 208, 196}, 0.13F);
    case Kind::tick:
        return {{1175, 1175, 0.06F, 0.2F}};
    default:
        return {};
    }
}

std::vector<Note> notes_of(Plant plant, int link) {
    const float pitch = pitch_of(link);
    switch (plant) {
    case Plant::snapdragon:
        return {{pitch * 2, pitch / 2, 0.3F, 0.25F, 0.55F}};
    case Plant::gourd:
        return {{130, 45, 0.45F, 0.5F, 0.35F}, {pitch, pitch, 0.2F, 0.15F}};
    case Plant::puffball:
        return {{pitch, pitch, 0.16F, 0.22F, 0.15F}};
    case Plant::none:
    case Plant::daisy:
        break;
    }
    return {};
}

std::vector<Note> notes_of(Pickup pickup, int /*step*/) {
    switch (pickup) {
    case Pickup::bomb:
        return arpeggio({392, 784}, 0.07F);
    case Pickup::reach:
        return arpeggio({392, 587, 880}, 0.06F);
    default:
        return arpeggio({1175, 880, 1175, 1568}, 0.06F);
    }
}

std::vector<Note> notes_of(Cue cue, int step) {
    const float chime = pitch_of(10 + step);
    switch (cue) {
    case Cue::move:
        return {{660, 660, 0.05F, 0.14F}};
    case Cue::choose:
        return {{587, 587, 0.07F, 0.18F}, {880, 880, 0.16F, 0.18F, 0, 0.06F}};
    case Cue::back:
        return {{587, 587, 0.07F, 0.16F}, {392, 392, 0.14F, 0.16F, 0, 0.06F}};
    case Cue::refuse:
        return {{165, 147, 0.09F, 0.3F, 0.1F}, {165, 139, 0.14F, 0.3F, 0.1F, 0.11F}};
    case Cue::count:
        return {{392, 392, 0.2F, 0.25F}};
    case Cue::go:
        return {{784, 784, 0.45F, 0.22F}, {1175, 1175, 0.45F, 0.1F}};
    case Cue::win:
        return arpeggio({392, 494, 587, 784, 587, 784}, 0.11F, 0.9F);
    case Cue::lose:
        return arpeggio({392, 349, 311, 262}, 0.2F, 0.8F);
    case Cue::star:
        return {{chime, chime, 0.5F, 0.2F}, {chime * 2, chime * 2, 0.35F, 0.08F, 0, 0.04F}};
    }
    return {};
}

void mix_in(const Note& note, std::vector<float>& mix) {
    constexpr float attack_samples = 100; // A sudden start would click.
    const auto first = static_cast<std::size_t>(note.delay * sample_rate);
    const auto length = static_cast<std::size_t>(note.seconds * sample_rate);
    mix.resize(std::max(mix.size(), first + length));
    game::Random random{1};
    float turns = 0;
    float rumble = 0;
    for (std::size_t index = 0; index < length; ++index) {
        const float progress = real(index) / real(length);
        turns += std::lerp(note.from_hz, note.to_hz, progress) / sample_rate;
        rumble += (real(random.between(-1000, 1000)) / 250 - rumble) * 0.06F;
        const float tone = 0.8F * heading(turns).y + 0.2F * heading(2 * turns).y;
        const float envelope =
            std::min(real(index) / attack_samples, 1.0F) * (1 - ease_out(progress));
        mix[first + index] += note.volume * envelope * std::lerp(tone, rumble, note.noise);
    }
}

} // namespace

Sound sound_of(const game::fuse::Happening& happening) {
    const int step = std::clamp(happening.depth, 1, highest_link);
    if (happening.kind == Kind::pop) {
        return {happening.plant, step};
    }
    if (happening.kind == Kind::pickup) {
        return {happening.pickup};
    }
    return {happening.kind, step};
}

float gain_of(int percent) {
    const float part = real(std::clamp(percent, 0, 100)) / 100;
    return part * std::sqrt(part);
}

std::vector<std::int16_t> synthesise(const Sound& sound) {
    const auto notes = [&](auto source) { return notes_of(source, sound.step); };
    std::vector<float> mix;
    for (const Note& note : std::visit(notes, sound.source)) {
        mix_in(note, mix);
    }
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](float level) {
        return static_cast<std::int16_t>(std::clamp(level, -1.0F, 1.0F) * INT16_MAX);
    });
    return samples;
}

} // namespace demo
