#include "demo/fuse/speaker.hpp"

#ifdef UPDATER_HAS_MIXER

#include "demo/fuse/sounds.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <map>

namespace demo {

struct Speaker::Mixer {
    struct Sound {
        std::vector<std::int16_t> samples;
        Mix_Chunk chunk{};
    };

    Mixer() {
        constexpr int buffer_samples = 512;
        constexpr int voices = 24;
        started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        open = started &&
               Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0;
        if (open) {
            Mix_AllocateChannels(voices);
        }
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        if (open) {
            Mix_CloseAudio();
        }
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    void play(const game::fuse::Happening& happening) {
        if (!open) {
            return;
        }
        const int link = std::min(happening.depth, highest_link);
        const auto [entry, is_new] = sounds.try_emplace({happening.kind, link});
        Sound& sound = entry->second;
        if (is_new) {
            sound.samples = synthesise(happening.kind, link);
            sound.chunk = {0, reinterpret_cast<Uint8*>(sound.samples.data()),
                           static_cast<Uint32>(sound.samples.size() * sizeof(std::int16_t)),
                           MIX_MAX_VOLUME * 3 / 4};
        }
        if (!sound.samples.empty()) {
            Mix_PlayChannel(-1, &sound.chunk, 0);
        }
    }

    bool started = false;
    bool open = false;
    std::map<std::pair<game::fuse::Happening::Kind, int>, Sound> sounds;
};

} // namespace demo

#else

struct demo::Speaker::Mixer {
    void play(const game::fuse::Happening& /*happening*/) {}
};

#endif

namespace demo {

Speaker::Speaker() : mixer_{std::make_unique<Mixer>()} {}

Speaker::~Speaker() = default;

void Speaker::play(const game::fuse::Happening& happening) {
    mixer_->play(happening);
}

} // namespace demo
