#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

using Words = std::vector<std::string>;

struct Outcome {
    int status = 0; ///< Negative when a signal ended the program.
    std::string out;
    std::string err;

    std::string said() const { return out + err; }
};

/// Runs a program from PATH in `folder`, with no input. Leading NAME=VALUE words set its environment.
Outcome run(const Words& command, const std::filesystem::path& folder = ".");

/// The same, for a step that has to work: throws with all that the program said unless it exits 0.
Outcome mustRun(const Words& command, const std::filesystem::path& folder = ".");

/// Throws in the same way.
Outcome succeeded(Outcome outcome, const std::string& step);

/// Without the line breaks and indents that CMake puts in a message.
std::string unwrapped(const std::string& message);

/// Splits a command line or a response file as GCC does; `joinCommand` is the inverse.
Words splitCommand(std::string_view line);
std::string joinCommand(const Words& command);

} // namespace support
