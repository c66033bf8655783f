#include "support/command.hpp"

#include "support/scratch.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/StringSaver.h>

namespace support {

Outcome run(const Words& command, const fs::path& folder) {
    const Scratch capture;
    const std::string out = capture / "out";
    const std::string err = capture / "err";

    // LLVM cannot start a program in another folder, and changing our own would disturb other threads.
    std::vector<llvm::StringRef> argv{"env", "-C", folder.native()};
    argv.insert(argv.end(), command.begin(), command.end());
    const int status = llvm::sys::ExecuteAndWait("/usr/bin/env", argv, std::nullopt, {{""}, {out}, {err}});
    return {status, readFile(out), readFile(err)};
}

Outcome mustRun(const Words& command, const fs::path& folder) {
    return succeeded(run(command, folder), joinCommand(command));
}

Outcome succeeded(Outcome outcome, const std::string& step) {
    if (outcome.status != 0)
        throw std::runtime_error(step + "\nexits " + std::to_string(outcome.status) + ":\n" + outcome.said());
    return outcome;
}

std::string unwrapped(const std::string& message) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(message, words);
    return llvm::join(words, " ");
}

Words splitCommand(std::string_view line) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    llvm::SmallVector<const char*> words;
    llvm::cl::TokenizeGNUCommandLine(line, saver, words);
    return {words.begin(), words.end()};
}

std::string joinCommand(const Words& command) {
    std::string line;
    llvm::raw_string_ostream out(line);
    for (const std::string& word : command) {
        if (!line.empty()) out << ' ';
        llvm::sys::printArg(out, word, /*Quote=*/word.empty() || word.find('\'') != std::string::npos);
    }
    return line;
}

} // namespace support
