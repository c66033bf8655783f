#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <llvm/Support/Process.h>

namespace solstrip {

using llvm::sys::Process;

bool wantsColour(std::FILE* stream) {
    return Process::FileDescriptorHasColors(fileno(stream)) && Process::GetEnv("NO_COLOR").value_or("").empty();
}

Facts scanWithProgress(const Project& project, const Rules& rules, ScanOptions options) {
    if (!Process::StandardErrIsDisplayed()) return scan(project, rules, options);
    constexpr std::string_view clearLine = "\r\x1b[K";
    options.progress = [&](std::size_t done, const Source& latest) {
        fmt::print(stderr, "{}[{}/{}] {:.60}", clearLine, done, project.sources.size(),
                   latest.file.filename().string());
    };
    fmt::print(stderr, "[0/{}]", project.sources.size());
    Facts facts = scan(project, rules, options);
    fmt::print(stderr, "{}", clearLine);
    return facts;
}

} // namespace solstrip
