#pragma once

#include "fixture.hpp"
#include "support/scratch.hpp"

namespace test {

/// A world over a folder of maps.
struct FolderFixture {
    FolderFixture() { journal().clear(); }

    /// `text` starts on line 2.
    void write(const std::string& name, const std::string& text) const {
        folder.write(name + ".toml", "format = 1\n" + text);
    }

    solaris::WorldSettings settings() {
        return {.content = content, .warn = [this](std::string_view text) { warnings.emplace_back(text); }};
    }

    /// The message that `work` throws, without the folder.
    std::string errorOf(const std::function<void()>& work) const {
        try {
            work();
        } catch (const solaris::Error& error) {
            return withoutFolder(error.what());
        }
        return "no error";
    }

    std::string withoutFolder(std::string text) const {
        const std::string prefix = folder.path() / "";
        for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix))
            text.erase(at, prefix.size());
        return text;
    }

    support::Scratch folder;
    std::shared_ptr<solaris::MapFolder> content = std::make_shared<solaris::MapFolder>(folder.path());
    Lines warnings;
    solaris::World world{settings()};
};

/// Counts up by `step` at each tick.
class Counter : public solaris::GameBehaviour {
public:
    SOL_PROPERTY int count = 0;
    SOL_PROPERTY int step = 1;
    SOL_PROPERTY std::string text;

    void onUpdate(float /*dt*/) override { count += step; }
    void onCleanUp() override {}
};

} // namespace test
