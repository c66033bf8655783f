#include "mirror_check.hpp"

#include "failure.hpp"
#include "program.hpp"

#include <algorithm>

namespace conformance {
namespace {

/// Whether a flag decides what is compiled, or how strictly.
bool isStrictness(const std::string& flag) {
    const Words prefixes{"-W", "-w", "-O", "-g", "-std", "-D"};
    return flag != "-Winvalid-pch" &&
           std::ranges::any_of(prefixes, [&](const std::string& prefix) { return flag.starts_with(prefix); });
}

Words expandResponseFile(const std::string& word, const fs::path& directory) {
    return word.starts_with('@') ? support::splitCommand(support::readFile(directory / word.substr(1))) : Words{word};
}

std::set<std::string> strictness(const fs::path& folder) {
    std::set<std::string> flags;
    for (const Compile& compile : readDatabase(folder))
        for (const std::string& word : compile.arguments)
            std::ranges::copy_if(expandResponseFile(word, compile.directory), std::inserter(flags, flags.end()),
                                 isStrictness);
    return flags;
}

void checkOutput(const Words& printed, const Words& wanted) {
    const auto [got, expected] = std::ranges::mismatch(printed, wanted);
    require(printed == wanted, "WRONG BEHAVIOUR: line {} of the output is '{}', expected '{}'",
            got - printed.begin() + 1, got == printed.end() ? "(the end)" : *got,
            expected == wanted.end() ? "(the end)" : *expected);
}

} // namespace

void checkMirror(const Project& project, const fs::path& mirror, const Words& keptLines) {
    const auto before = strictness(project.build());
    const auto after = strictness(mirror);
    require(std::ranges::includes(after, before) && !after.contains("-w"),
            "the mirror loosens the user's flags {} to {}", before, after);

    const Program stripped = buildAndRun(mirror, project.scratch / "stripped");
    checkOutput(stripped.lines, keptLines);
    require(stripped.goneWords.empty(), "still in the binary: {}", fmt::join(stripped.goneWords, " "));
}

} // namespace conformance
