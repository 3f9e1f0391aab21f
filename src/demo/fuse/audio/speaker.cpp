#include "demo/fuse/audio/speaker.hpp"

#ifdef UPDATER_HAS_MIXER

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <map>

class demo::Speaker::Mixer {
public:
    Mixer() {
        constexpr int buffer_samples = 512;
        constexpr int voices = 24;
        open_ = started_ &&
                Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0;
        if (open_) {
            Mix_AllocateChannels(voices);
        }
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        if (open_) {
            Mix_CloseAudio();
        }
        if (started_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    void play(const Sound& sound, float gain) {
        // A wide chain pops many plants at once. In unison they would only clip.
        constexpr Uint32 unison_ms = 30;
        if (!open_) {
            return;
        }
        const auto [entry, is_new] = recordings_.try_emplace(sound);
        auto& [samples, chunk, began] = entry->second;
        if (is_new) {
            samples = synthesise(sound);
            chunk = {0, reinterpret_cast<Uint8*>(samples.data()),
                     static_cast<Uint32>(samples.size() * sizeof(std::int16_t)),
                     MIX_MAX_VOLUME * 3 / 4};
        }
        if (!samples.empty() && (is_new || SDL_GetTicks() - began >= unison_ms)) {
            began = SDL_GetTicks();
            Mix_Volume(-1, static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME)));
            // With every voice busy, the oldest gives way.
            const int voice = Mix_GroupAvailable(-1) < 0 ? Mix_GroupOldest(-1) : -1;
            Mix_PlayChannel(voice, &chunk, 0);
        }
    }

private:
    struct Recording {
        std::vector<std::int16_t> samples;
        Mix_Chunk chunk{};
        /// When it last began, in SDL's milliseconds.
        Uint32 began = 0;
    };

    bool started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    bool open_ = false;
    std::map<Sound, Recording> recordings_;
};

#else

class demo::Speaker::Mixer {
public:
    void play(const Sound& /*sound*/, float /*gain*/) {}
};

#endif

namespace demo {

Speaker::Speaker(bool use_device) : mixer_{use_device ? std::make_unique<Mixer>() : nullptr} {}

Speaker::~Speaker() = default;

void Speaker::play(const Sound& sound, int volume) {
    if (mixer_ && volume > 0) {
        mixer_->play(sound, gain_of(volume));
    }
}

} // namespace demo
