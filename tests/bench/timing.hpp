#pragma once

#include "support/command.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Program.h>

#include <chrono>
#include <functional>

using support::Words;

/// Returns the peak of its memory in megabytes.
inline std::uint64_t run(const Words& command) {
    const auto program = llvm::sys::findProgramByName(command.front());
    const std::vector<llvm::StringRef> words(command.begin(), command.end());
    std::optional<llvm::sys::ProcessStatistics> used;
    if (!program || llvm::sys::ExecuteAndWait(*program, words, {}, {std::nullopt, "", std::nullopt}, 0, 0, nullptr,
                                              nullptr, &used) != 0) {
        throw std::runtime_error("this failed: " + llvm::join(command, " "));
    }
    return used->PeakMemory / 1024;
}

inline double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}
