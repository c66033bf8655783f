#pragma once

#include "io/files.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace solstrip {

/// What an argument of a GCC or Clang command is for.
enum class Role {
    input,
    searchFolder,  ///< `-I` and its kin.
    forcedInclude, ///< `-include`.
    forcedMacros,  ///< `-imacros`.
    usePch,        ///< Clang's `-include-pch`.
    makePch,       ///< Clang's `-emit-pch`.
    language,      ///< `-x`.
    output,
    depfile,    ///< `-MF`.
    sideOutput, ///< Names another file to write, or a target in the depfile.
    buildOnly,  ///< Has no bearing on what the source means, or Clang does not know it.
    other,
};

/// An option with its value, or an input. An option behind `-Xclang` counts as that option.
struct Argument {
    Role role = Role::other;
    std::vector<std::string> words;
    std::string value; ///< Where the role has one, the last word ends with it.

    void setValue(const std::string& text);
    [[nodiscard]] bool namesOutput() const {
        return role == Role::output || role == Role::depfile || role == Role::sideOutput;
    }
};

/// Splits as a shell does.
std::vector<std::string> splitWords(std::string_view line);

std::vector<std::string> expandResponseFiles(std::span<const std::string> words, const fs::path& directory);

/// `command` starts with the compiler, which is the first Argument. Together they hold every word, in order.
std::vector<Argument> parseArguments(std::span<const std::string> command);

/// Turns `-I` into `-isystem` for these folders, and returns those that it did.
std::set<std::string> makeSystemFolders(std::vector<Argument>& arguments, const std::set<std::string>& folders);

std::vector<std::string> wordsOf(std::span<const Argument> arguments);

/// The value of the last argument in that role, which is the one that a compiler heeds; empty without one.
std::string lastValue(std::span<const Argument> arguments, Role role);

/// Whether the command makes a precompiled header.
bool precompiles(std::span<const Argument> arguments);

/// Whether the command's language, or else the file's extension, is C or C++.
bool compilesCOrCxx(std::span<const Argument> arguments, const fs::path& file);
bool compilesCxx(std::span<const Argument> arguments, const fs::path& file);

} // namespace solstrip
