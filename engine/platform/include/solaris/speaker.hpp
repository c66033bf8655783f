#pragma once

#include <solaris/owned.hpp>
#include <solaris/state_stack.hpp>

#include <SDL_mixer.h>

#include <filesystem>
#include <map>
#include <set>

namespace solaris {

/// Plays `NAME.ogg` or `NAME.wav` from a folder. With no sound device it is silent.
class Speaker final : public Audio {
public:
    explicit Speaker(std::filesystem::path folder);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() override;

    void playMusic(const std::string& name) override;
    void playSound(const std::string& name) override;

private:
    /// Null without a device. A file that is missing or unreadable is warned of, once.
    template <class Load> auto open(const std::string& name, const Load& load) -> decltype(load(""));

    std::filesystem::path folder_;
    bool hasDevice_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
    std::map<std::string, Owned<Mix_Chunk, Mix_FreeChunk>> sounds_;
    std::set<std::string> warned_;
};

} // namespace solaris
