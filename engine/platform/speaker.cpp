#include <solaris/speaker.hpp>

#include <fmt/format.h>

namespace solaris {

Speaker::Speaker(std::filesystem::path folder)
    : folder_(std::move(folder)), hasDevice_(Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, 1024) == 0) {}

Speaker::~Speaker() {
    music_.reset();
    sounds_.clear();
    if (hasDevice_) Mix_CloseAudio();
    Mix_Quit();
}

template <class Load> auto Speaker::open(const std::string& name, const Load& load) -> decltype(load("")) {
    std::string problem =
        fmt::format("there is no {0}.ogg or {0}.wav in {1}; list it among the game's ASSETS", name, folder_.string());
    for (const char* const extension : {".ogg", ".wav"}) {
        const std::filesystem::path file = folder_ / (name + extension);
        if (std::error_code unreadable; !exists(file, unreadable)) continue;
        if (!hasDevice_) return nullptr;
        if (auto* const loaded = load(file.c_str())) return loaded;
        problem = fmt::format("cannot play {}: {}; save it again as WAV or Ogg Vorbis", file.string(), Mix_GetError());
    }
    if (warned_.insert(name).second) fmt::print(stderr, "warning: {}\n", problem);
    return nullptr;
}

void Speaker::playMusic(const std::string& name) {
    constexpr int forEver = -1;
    constexpr int fadeMilliseconds = 600;
    music_.reset(name.empty() ? nullptr : open(name, Mix_LoadMUS));
    if (music_) Mix_FadeInMusic(music_.get(), forEver, fadeMilliseconds);
}

void Speaker::playSound(const std::string& name) {
    const auto [sound, isNew] = sounds_.try_emplace(name);
    if (isNew) sound->second.reset(open(name, [](const char* file) { return Mix_LoadWAV(file); }));
    if (sound->second) Mix_PlayChannel(-1, sound->second.get(), 0);
}

} // namespace solaris
