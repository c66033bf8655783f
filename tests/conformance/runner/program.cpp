#include "program.hpp"

#include "failure.hpp"
#include "support/paths.hpp"

#include <llvm/ADT/StringExtras.h>

namespace conformance {
namespace {

using support::Words;

std::set<std::string> goneWordsIn(llvm::StringRef bytes) {
    const auto isWordByte = [](char byte) { return llvm::isAlnum(byte) || byte == '_'; };
    std::set<std::string> words;
    while (!(bytes = bytes.drop_until(isWordByte)).empty()) {
        const llvm::StringRef word = bytes.take_while(isWordByte);
        if (word.contains("GONE")) words.insert(word.str());
        bytes = bytes.drop_front(word.size());
    }
    return words;
}

Words linesOf(llvm::StringRef text) {
    if (text.empty()) return {};
    text.consume_back("\n");
    const auto lines = llvm::split(text, '\n');
    return {lines.begin(), lines.end()};
}

} // namespace

support::Outcome runBriefly(Words command, const fs::path& folder) {
    command.insert(command.begin(), {"timeout", "--foreground", "120"});
    return support::run(command, folder);
}

Program buildAndRun(const fs::path& folder, const fs::path& binary) {
    const auto step = [&](std::string_view verb, const Words& command, const fs::path& directory) {
        const support::Outcome done = runBriefly(command, directory);
        require(done.status == 0, "the {} build does not {} (exit {}):\n{:.1500}", binary.filename().string(), verb,
                done.status, done.err);
        return done.out;
    };
    Words link{support::compiler(), "-pthread", "-rdynamic", "-o", binary};
    for (const Compile& compile : readDatabase(folder)) {
        link.push_back(fmt::format("{}.{}.o", binary.string(), link.size()));
        step("compile", compile.writingTo(link.back()), compile.directory);
    }
    step("link", link, binary.parent_path());
    return {linesOf(step("run", {binary}, binary.parent_path())), goneWordsIn(support::readFile(binary))};
}

} // namespace conformance
