#include "demo/fuse/audio/speaker.hpp"

#include "demo/fuse/audio/sounds.hpp"

#ifdef UPDATER_HAS_MIXER

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <map>

namespace demo {

struct Speaker::Mixer {
    struct Recording {
        std::vector<std::int16_t> samples;
        Mix_Chunk chunk{};
        /// When it last began, in SDL's milliseconds.
        Uint32 began = 0;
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

    void play(const Sound& sound) {
        // A wide chain pops many plants at once. In unison they would only clip.
        constexpr Uint32 unison_ms = 30;
        if (!open) {
            return;
        }
        const auto [entry, is_new] = recordings.try_emplace(sound);
        auto& [samples, chunk, began] = entry->second;
        if (is_new) {
            samples = synthesise(sound);
            chunk = {0, reinterpret_cast<Uint8*>(samples.data()),
                     static_cast<Uint32>(samples.size() * sizeof(std::int16_t)),
                     MIX_MAX_VOLUME * 3 / 4};
        }
        if (!samples.empty() && (is_new || SDL_GetTicks() - began >= unison_ms)) {
            began = SDL_GetTicks();
            // With every voice busy, the oldest gives way.
            const int voice = Mix_GroupAvailable(-1) < 0 ? Mix_GroupOldest(-1) : -1;
            Mix_PlayChannel(voice, &chunk, 0);
        }
    }

    void set_gain(float gain) const {
        if (open) {
            Mix_Volume(-1, static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME)));
        }
    }

    bool started = false;
    bool open = false;
    std::map<Sound, Recording> recordings;
};

} // namespace demo

#else

struct demo::Speaker::Mixer {
    void play(const Sound& /*sound*/) {}
    void set_gain(float /*gain*/) {}
};

#endif

namespace demo {

Speaker::Speaker() : mixer_{std::make_unique<Mixer>()} {}

Speaker::~Speaker() = default;

void Speaker::play(const game::fuse::Happening& happening) {
    mixer_->play(sound_of(happening));
}

void Speaker::play(Cue cue, int step) {
    mixer_->play({cue, step});
}

void Speaker::set_volume(int percent) {
    mixer_->set_gain(gain_of(percent));
}

} // namespace demo
