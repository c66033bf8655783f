#include "io/process.hpp"

#include "io/error.hpp"

#include <llvm/Support/Program.h>
#include <llvm/Support/raw_ostream.h>

#include <optional>
#include <vector>

namespace solstrip {

int runProcess(std::span<const std::string> command, const fs::path& log) {
    const auto program = llvm::sys::findProgramByName(command.front());
    if (!program) throw Error("cannot find the program '{}'; install it, or add it to PATH", command.front());
    const std::vector<llvm::StringRef> words(command.begin(), command.end());
    std::vector<std::optional<llvm::StringRef>> streams;
    if (!log.empty()) {
        writeFile(log, "");
        streams = {std::nullopt, log.native(), log.native()};
    }
    std::string failure;
    const int status = llvm::sys::ExecuteAndWait(*program, words, std::nullopt, streams, 0, 0, &failure);
    if (status < 0) throw Error("running {} failed: {}", *program, failure);
    return status;
}

std::string shellWord(const std::string& word) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    // By itself LLVM quotes only for a space, a double quote, a backslash or a dollar.
    llvm::sys::printArg(stream, word, word.find_first_of("'()[]{}<>&|;*?#~") != std::string::npos);
    return text;
}

} // namespace solstrip
