#pragma once

#include <solaris/mode.hpp>
#include <solstrip/annotations.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace solaris {

inline constexpr int badUsage = 2;

struct Options {
    bool isHeadless = false;
    std::optional<std::uint64_t> ticks;
    std::string map = "main";
    std::uint64_t seed = 1;
    std::string record;
    std::string replay;
    SOL_EDITOR_ONLY Mode mode = Mode::play;
    SOL_EDITOR_ONLY std::vector<std::string> commands;
};

/// The options, or the status to exit with now that help or an error has been printed.
std::variant<Options, int> parseOptions(int argc, const char* const* argv);

} // namespace solaris
